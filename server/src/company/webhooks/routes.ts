import { Count } from '@kladde/shared/base/values';
import { eventTypes } from '@kladde/shared/company/webhooks/events';
import { MAX_WEBHOOKS, Webhook, WebhookWithSecret } from '@kladde/shared/company/webhooks/records';
import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { idTaken, notFound, Refusal } from '@kladde/sync-protocol/refusal';
import { because } from '@kladde/sync-protocol/validation';
import * as v from 'valibot';
import type { Trx } from '../../base/database/schema';
import { ListQuery, matching, paginate } from '../api/pagination';
import { ById, columnsOf, defineResource, listRoute, readRoute } from '../api/resource';
import { defineRoute, type Route, type RouteCall } from '../api/route';
import { changeAccess, difference, type Note } from '../audit/access-log';
import { CredentialName, newCredentialFields, newCredentialId } from '../tokens/new-credential';
import { noteWhetherAnyIsActive, pendingJobs } from './deliveries';
import { newSecret } from './signature';
import { requireAllowedTarget, Target } from './target';

const phrases = {
  noEvents: { de: 'Bitte wählen Sie mindestens ein Ereignis.', en: 'Please choose at least one event.' },
  tooMany: {
    de: 'Mehr als {limit} Webhooks sind nicht möglich.',
    en: 'There can be no more than {limit} webhooks.',
  },
  stale: {
    de: 'Jemand anderes hat diesen Webhook inzwischen geändert.',
    en: 'Someone else has changed this webhook in the meantime.',
  },
} satisfies Record<string, Phrase>;

const right = 'settings.manage';
const columns = columnsOf(Webhook);

function findWebhook(trx: Trx, id: string): Promise<Webhook | undefined> {
  return trx.selectFrom('webhooks').select(columns).where('id', '=', id).executeTakeFirst();
}

/** Some receivers have their key in the path, so the audit log gets the origin only. */
function audited({ name, url, events, active }: Webhook): Record<string, unknown> {
  return { name, address: new URL(url).origin, events, active };
}

/** Keeps the tenant's flag true to its webhooks. */
async function changeWebhooks<Result>(
  { services, caller }: RouteCall,
  work: (trx: Trx, note: Note) => Promise<Result>,
): Promise<Result> {
  const changed = await changeAccess(services, caller, async (trx, note) => {
    const result = await work(trx, note);
    await noteWhetherAnyIsActive(trx);
    return result;
  });
  services.jobs.wake();
  return changed;
}

export function webhookRoutes(): Route[] {
  const events = v.array(v.picklist(eventTypes()));
  const Events = v.pipe(events, v.minLength(1, because(phrases.noEvents)), v.maxLength(eventTypes().length));
  const Item = v.object({ ...Webhook.entries, events });
  const ItemWithSecret = v.object({ ...WebhookWithSecret.entries, events });
  const webhooks = defineResource({
    path: '/webhooks',
    noun: 'a webhook',
    right,
    item: Item,
    find: ({ trx }, id) => findWebhook(trx, id),
  });
  return [
    listRoute({
      path: webhooks.path,
      summary: 'List the webhooks by name',
      right,
      query: ListQuery,
      item: Item,
      page({ trx }, query) {
        const found = trx
          .selectFrom('webhooks')
          .select(columns)
          .where(matching(query.q, ['name', 'url']));
        return paginate(found, query, { field: 'name', kind: 'text' });
      },
    }),
    readRoute(webhooks),
    defineRoute({
      method: 'POST',
      path: '/webhooks',
      summary: 'Create a webhook. Only this answer shows its secret',
      right,
      body: v.object({
        ...newCredentialFields,
        url: Target,
        events: Events,
        active: v.optional(v.boolean(), true),
      }),
      status: 201,
      response: ItemWithSecret,
      handler: (call) =>
        changeWebhooks(call, async (trx, note) => {
          const { services, body } = call;
          const { name, url, events, active } = body;
          requireAllowedTarget(services.settings, url);
          const id = newCredentialId(body);
          const others = await trx.selectFrom('webhooks').select('id').execute();
          if (others.some((other) => other.id === id)) throw idTaken();
          if (others.length >= MAX_WEBHOOKS)
            throw new Refusal('blocked', fill(phrases.tooMany, { limit: MAX_WEBHOOKS }));
          const createdAt = services.clock.now().toISOString();
          const webhook = { id, version: 1, name, url, events, active, createdAt, secret: newSecret() };
          await trx.insertInto('webhooks').values(webhook).execute();
          note({ action: 'webhook.create', entity: 'webhook', entityId: id, after: audited(webhook) });
          return webhook;
        }),
    }),
    defineRoute({
      method: 'PATCH',
      path: '/webhooks/:id',
      summary: 'Change, pause or resume a webhook',
      right,
      params: ById,
      body: v.object({
        baseVersion: Count,
        name: v.optional(CredentialName),
        url: v.optional(Target),
        events: v.optional(Events),
        active: v.optional(v.boolean()),
      }),
      response: Item,
      handler: (call) =>
        changeWebhooks(call, async (trx, note) => {
          const { id } = call.params;
          const { baseVersion, ...fields } = call.body;
          const before = await findWebhook(trx, id);
          if (!before) throw notFound();
          if (before.version !== baseVersion) throw new Refusal('conflict', phrases.stale);
          const after = { ...before, ...fields, version: baseVersion + 1 };
          if (after.url !== before.url) requireAllowedTarget(call.services.settings, after.url);
          await trx.updateTable('webhooks').set(after).where('id', '=', id).execute();
          const { jobs, clock } = call.services;
          if (after.active && !before.active)
            await jobs.enqueue(trx, call.caller.tenantId, await pendingJobs(trx, clock.now()));
          note({
            action: 'webhook.update',
            entity: 'webhook',
            entityId: id,
            ...difference(audited(before), audited(after)),
          });
          return after;
        }),
    }),
    defineRoute({
      method: 'POST',
      path: '/webhooks/:id/secret',
      summary: 'Replace the secret of a webhook. Only this answer shows the new one',
      right,
      params: ById,
      body: v.object({}),
      response: ItemWithSecret,
      handler: ({ services, caller, params: { id } }) =>
        changeAccess(services, caller, async (trx, note) => {
          const renewal = trx.updateTable('webhooks').set({ secret: newSecret() }).where('id', '=', id);
          const webhook = await renewal.returning(columnsOf(WebhookWithSecret)).executeTakeFirst();
          if (!webhook) throw notFound();
          note({
            action: 'webhook.renewSecret',
            entity: 'webhook',
            entityId: id,
            after: { name: webhook.name },
          });
          return webhook;
        }),
    }),
    defineRoute({
      method: 'DELETE',
      path: '/webhooks/:id',
      summary: 'Delete a webhook, with its log and what it has yet to deliver',
      right,
      params: ById,
      response: ById,
      handler: (call) =>
        changeWebhooks(call, async (trx, note) => {
          const { id } = call.params;
          const removed = await trx
            .deleteFrom('webhooks')
            .where('id', '=', id)
            .returning(columns)
            .executeTakeFirst();
          if (!removed) throw notFound();
          note({ action: 'webhook.remove', entity: 'webhook', entityId: id, before: audited(removed) });
          return { id };
        }),
    }),
  ];
}
