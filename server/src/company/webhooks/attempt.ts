import { TEST_EVENT } from '@kladde/shared/company/webhooks/events';
import { type Attempt, Delivery, type WebhookWithSecret } from '@kladde/shared/company/webhooks/records';
import { sql } from 'kysely';
import { columnsOf } from '../api/resource';
import type { Services } from '../services';
import { attemptJob, CHECK_RECEIVER_JOB } from './deliveries';
import { post } from './post';
import { signedHeaders } from './signature';

const HOUR = 3600;
/** The pause after each failed attempt. After the last one, the delivery has failed. */
export const PAUSE_SECONDS = [5, 60, 300, HOUR / 2, 2 * HOUR, 5 * HOUR, 10 * HOUR, 24 * HOUR, 24 * HOUR];
const MAX_KEPT_ATTEMPTS = 20;

export type Outgoing = Pick<Delivery, 'id' | 'type' | 'body' | 'status' | 'attempts'> &
  Pick<WebhookWithSecret, 'url' | 'secret'> & { readonly tenantId: string; readonly webhookId: string };

/** A test, and a finished delivery that somebody sends again, get one attempt. */
function stateAfter(
  delivery: Outgoing,
  { outcome, at }: Attempt,
): Pick<Delivery, 'status' | 'nextAttemptAt'> {
  if (outcome === 'accepted') return { status: 'delivered', nextAttemptAt: null };
  const isRetried = delivery.status === 'pending' && delivery.type !== TEST_EVENT;
  const pause = isRetried ? PAUSE_SECONDS[delivery.attempts.length] : undefined;
  if (pause === undefined) return { status: 'failed', nextAttemptAt: null };
  return { status: 'pending', nextAttemptAt: new Date(Date.parse(at) + pause * 1000).toISOString() };
}

/** Sends once, logs the outcome and queues what follows. Undefined if the webhook has gone meanwhile. */
export async function attempt(
  { database, clock, settings, jobs }: Services,
  delivery: Outgoing,
  { isByHand = false } = {},
): Promise<Delivery | undefined> {
  const { id, tenantId, webhookId, url, secret, body } = delivery;
  const now = clock.now();
  const message = { url: new URL(url), headers: signedHeaders(secret, id, body, now), body };
  const result = await post(message, settings.webhookNetworks, jobs.stopping);
  // An attempt that the server's stop has cut short is not the receiver's failure, so it is not logged.
  if (result.httpStatus === null) jobs.stopping.throwIfAborted();

  const made = { ...result, at: now.toISOString() };
  const attempts = JSON.stringify([...delivery.attempts, made].slice(-MAX_KEPT_ATTEMPTS));
  const { status, nextAttemptAt: dueAt } = stateAfter(delivery, made);
  // A delivery that is given up starts the notification, and a success by hand ends it without delay.
  const needsCheck = status === (isByHand ? 'delivered' : 'failed');
  const logged = await database.forTenant(tenantId, async (trx) => {
    if (dueAt) await jobs.enqueue(trx, tenantId, [attemptJob({ id, webhookId, dueAt }, clock.now())]);
    if (needsCheck) await jobs.enqueue(trx, tenantId, [{ name: CHECK_RECEIVER_JOB, data: { webhookId } }]);
    return trx
      .updateTable('webhookDeliveries')
      .set({ status, nextAttemptAt: dueAt, attempts: sql`${attempts}::text::jsonb` })
      .where('id', '=', id)
      .returning(columnsOf(Delivery))
      .executeTakeFirst();
  });
  if (needsCheck) jobs.wake();
  return logged;
}
