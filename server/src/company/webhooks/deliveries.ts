import { randomUUID } from 'node:crypto';
import type { WebhookEvent } from '@kladde/shared/company/webhooks/events';
import { deriveId } from '@kladde/sync-protocol/ids';
import { type Kysely, type SelectQueryBuilder, sql } from 'kysely';
import { insertAll } from '../../base/database/insert-all';
import type { Schema, Trx } from '../../base/database/schema';
import type { NewJob } from '../../base/jobs/queue';
import { closedTenants } from '../people/demo-state';

/** One attempt of a delivery. Its data is `{ id, webhookId, dueAt }`. */
export const DELIVER_JOB = 'webhook.deliver';
/** Fails while a webhook's receiver does. Its data is `{ webhookId }`. */
export const CHECK_RECEIVER_JOB = 'webhook.checkReceiver';

export interface BookedEvent {
  readonly seq: number;
  readonly event: WebhookEvent;
}

export function newDelivery(
  webhookId: string,
  { seq, event }: BookedEvent,
): Omit<Schema['webhookDeliveries'], 'tenantId'> {
  const { type, timestamp } = event;
  const message = { id: randomUUID(), webhookId, seq, type, body: JSON.stringify(event) };
  return { ...message, createdAt: timestamp, status: 'pending', attempts: [], nextAttemptAt: timestamp };
}

export function attemptJob(data: Record<'id' | 'webhookId' | 'dueAt', string>, now: Date): NewJob {
  const [id, delayMs] = [deriveId(DELIVER_JOB, data.id, data.dueAt), Date.parse(data.dueAt) - now.getTime()];
  return { id, name: DELIVER_JOB, data, group: data.webhookId, delayMs };
}

type Joined = Schema & { delivery: Schema['webhookDeliveries'] };

/** The deliveries that may be sent. A closed demo sends nothing. */
export function toActiveWebhooks(
  db: Kysely<Schema>,
): SelectQueryBuilder<Joined, 'delivery' | 'webhooks', object> {
  return db
    .selectFrom('webhookDeliveries as delivery')
    .innerJoin('webhooks', (join) =>
      join.onRef('webhooks.tenantId', '=', 'delivery.tenantId').onRef('webhooks.id', '=', 'webhookId'),
    )
    .where('active', '=', true)
    .where('delivery.tenantId', 'not in', closedTenants);
}

/** The next attempt of each delivery that is pending for an active webhook, of every business that `db` sees. */
export async function pendingJobs(db: Kysely<Schema>, now: Date): Promise<(NewJob & { tenantId: string })[]> {
  const pending = await toActiveWebhooks(db)
    .select(['delivery.tenantId', 'delivery.id', 'webhookId', 'nextAttemptAt as dueAt'])
    .where('nextAttemptAt', 'is not', null)
    .orderBy('nextAttemptAt')
    .orderBy('seq')
    .$narrowType<{ dueAt: string }>()
    .execute();
  return pending.map(({ tenantId, ...data }) => ({ ...attemptJob(data, now), tenantId }));
}

/** Inside the transaction that made the events, so that a change and its deliveries exist together. Gives their jobs. */
export async function storeDeliveries(trx: Trx, booked: readonly BookedEvent[]): Promise<NewJob[]> {
  if (booked.length === 0) return [];
  const webhooks = await trx
    .selectFrom('webhooks')
    .select(['id', 'events'])
    .where('active', '=', true)
    .execute();
  const deliveries = booked.flatMap(({ seq, event }) =>
    webhooks
      .filter(({ events }) => events.includes(event.type))
      .map((webhook) => newDelivery(webhook.id, { seq, event })),
  );
  await insertAll(trx, 'webhookDeliveries', deliveries);
  return deliveries.map(({ id, webhookId, createdAt }) =>
    attemptJob({ id, webhookId, dueAt: createdAt }, new Date(createdAt)),
  );
}

/** For after every change to the webhooks: a write looks for them only if the tenant's flag says so. */
export async function noteWhetherAnyIsActive(trx: Trx): Promise<void> {
  await trx
    .updateTable('tenants')
    .set({ hasWebhooks: sql`exists (select from webhooks where active)` })
    .execute();
}
