import { randomUUID } from 'node:crypto';
import type { WebhookEvent } from '@kladde/shared/company/webhooks/events';
import { sql } from 'kysely';
import { insertAll } from '../../base/database/insert-all';
import type { Schema, Trx } from '../../base/database/schema';

export const DUE_CHANNEL = 'kladde_webhooks';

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

/** Inside the transaction that made the events, so that a change and its deliveries exist together or not at all. */
export async function queueDeliveries(trx: Trx, booked: readonly BookedEvent[]): Promise<void> {
  if (booked.length === 0) return;
  const webhooks = await trx
    .selectFrom('webhooks')
    .select(['id', 'events'])
    .where('active', '=', true)
    .execute();
  const deliveries = booked.flatMap(({ seq, event }) =>
    webhooks
      .filter(({ events }) => events.some((type) => type === event.type))
      .map((webhook) => newDelivery(webhook.id, { seq, event })),
  );
  if (deliveries.length === 0) return;
  await insertAll(trx, 'webhookDeliveries', deliveries);
  await announceDue(trx);
}

/** Every server process hears it, once the transaction has committed. */
export async function announceDue(trx: Trx): Promise<void> {
  await sql`select pg_notify(${DUE_CHANNEL}, '')`.execute(trx);
}

/** For after every change to the webhooks: a write looks for them only if the tenant's flag says so. */
export async function noteWhetherAnyIsActive(trx: Trx): Promise<void> {
  await trx
    .updateTable('tenants')
    .set({ hasWebhooks: sql`exists (select from webhooks where active)` })
    .execute();
}
