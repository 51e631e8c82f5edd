import { DAY_MS, HOUR_MS, MINUTE_MS } from '@kladde/shared/base/time-units';
import { sql } from 'kysely';
import { closedTenants } from '../people/demo-state';
import type { Services } from '../services';
import { attempt, type Outgoing } from './attempt';
import { DUE_CHANNEL } from './outbox';

/** Only retries wait for this. */
const POLL_MS = 5000;
/** Longer than an attempt. If its process dies, another takes the delivery after this time. */
const CLAIM_MS = MINUTE_MS;
const MAX_AT_ONCE = 8;
const KEPT_MS = 30 * DAY_MS;
const SWEEP_MS = HOUR_MS;

/**
 * Takes the delivery that has been due for longest, leaving out the webhooks that are busy. A tenant gets another
 * place only while more are free than it holds.
 */
async function claim(
  { database, clock }: Services,
  busy: string[],
): Promise<(Outgoing & { lane: string }) | undefined> {
  const now = clock.now();
  const { rows } = await sql<Outgoing & { lane: string }>`
    with due as (
      select delivery.tenant_id, delivery.id, url, secret, concat(delivery.tenant_id, webhook_id) as lane
      from webhook_deliveries delivery
      join webhooks on webhooks.tenant_id = delivery.tenant_id and webhooks.id = webhook_id
      where next_attempt_at <= ${now.toISOString()} and active and delivery.tenant_id not in ${closedTenants}
        and concat(delivery.tenant_id, webhook_id) <> all(${busy}::text[])
        and ${MAX_AT_ONCE - busy.length} > (
          select count(*) from unnest(${busy}::text[]) as lane where starts_with(lane, delivery.tenant_id::text)
        )
      order by next_attempt_at, seq limit 1
      for update of delivery skip locked
    )
    update webhook_deliveries delivery set next_attempt_at = ${new Date(now.getTime() + CLAIM_MS).toISOString()}
    from due where delivery.tenant_id = due.tenant_id and delivery.id = due.id
    returning due.*, type, body, status, attempts
  `.execute(database.system);
  return rows[0];
}

export async function dropOldDeliveries({ database, clock }: Services): Promise<void> {
  const cutoff = new Date(clock.now().getTime() - KEPT_MS).toISOString();
  await database.system.deleteFrom('webhookDeliveries').where('createdAt', '<', cutoff).execute();
}

/** Sends what is due, one at a time to each webhook, so a slow receiver holds up only itself. Gives its stop. */
export async function startCourier(services: Services): Promise<() => Promise<void>> {
  const stop = new AbortController();
  const underWay = new Map<string, Promise<unknown>>();
  let claiming: Promise<void> | undefined;
  let sweeping: Promise<void> | undefined;
  let mayBeDue = false;
  const report = (err: unknown): undefined =>
    void services.log.error({ err }, 'Webhooks could not be worked off.');

  async function claimAll(): Promise<void> {
    while (mayBeDue && underWay.size < MAX_AT_ONCE && !stop.signal.aborted) {
      mayBeDue = false;
      const due = await claim(services, [...underWay.keys()]).catch(report);
      if (!due) continue;
      mayBeDue = true;
      const sending = attempt(services, due, stop.signal).catch(report);
      underWay.set(
        due.lane,
        sending.then(() => {
          underWay.delete(due.lane);
          wake();
        }),
      );
    }
    claiming = undefined;
  }

  function wake(): void {
    mayBeDue = true;
    if (underWay.size < MAX_AT_ONCE && !stop.signal.aborted) claiming ??= claimAll();
  }

  function sweep(): void {
    sweeping = dropOldDeliveries(services).catch(report);
  }

  await services.database.listen(DUE_CHANNEL, wake, wake);
  const timers = [setInterval(wake, POLL_MS), setInterval(sweep, SWEEP_MS)];
  sweep();
  wake();
  return async () => {
    for (const timer of timers) clearInterval(timer);
    stop.abort();
    await claiming;
    await Promise.all([sweeping, ...underWay.values()]);
  };
}
