import { TEST_EVENT } from '@kladde/shared/company/webhooks/events';
import { type Attempt, Delivery, type WebhookWithSecret } from '@kladde/shared/company/webhooks/records';
import { sql } from 'kysely';
import { columnsOf } from '../api/resource';
import type { Services } from '../services';
import { post } from './post';
import { signedHeaders } from './signature';

const HOUR = 3600;
/** The pause after each failed attempt. After the last one, the delivery has failed. */
export const PAUSE_SECONDS = [5, 60, 300, HOUR / 2, 2 * HOUR, 5 * HOUR, 10 * HOUR, 24 * HOUR, 24 * HOUR];
const MAX_KEPT_ATTEMPTS = 20;

export type Outgoing = Pick<Delivery, 'id' | 'type' | 'body' | 'status' | 'attempts'> &
  Pick<WebhookWithSecret, 'url' | 'secret'> & { readonly tenantId: string };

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

/** Sends once, and logs the outcome. Undefined if the webhook has gone meanwhile, or the server stops. */
export async function attempt(
  { database, clock, settings }: Services,
  delivery: Outgoing,
  stopping?: AbortSignal,
): Promise<Delivery | undefined> {
  const { id, tenantId, url, secret, body } = delivery;
  const now = clock.now();
  const message = { url: new URL(url), headers: signedHeaders(secret, id, body, now), body };
  const result = await post(message, settings.webhookNetworks, stopping);
  // It is not the receiver's failure. The claim runs out, and it is sent again.
  if (stopping?.aborted && result.httpStatus === null) return undefined;

  const made = { ...result, at: now.toISOString() };
  const attempts = JSON.stringify([...delivery.attempts, made].slice(-MAX_KEPT_ATTEMPTS));
  return database.system
    .updateTable('webhookDeliveries')
    .set({ ...stateAfter(delivery, made), attempts: sql`${attempts}::text::jsonb` })
    .where('tenantId', '=', tenantId)
    .where('id', '=', id)
    .returning(columnsOf(Delivery))
    .executeTakeFirst();
}
