import { sql } from 'kysely';
import type { Schema } from '../../base/database/schema';
import type { Services } from '../services';

export interface Count {
  readonly current: number;
  /** Milliseconds until the count starts again. */
  readonly ttl: number;
}

/** Adds to each key's count in its present window. The counts are in the database, so processes share them. */
export async function addToCounts(
  { database, clock }: Services,
  amounts: ReadonlyMap<string, number>,
  windowMs: number,
): Promise<(key: string) => Count> {
  const now = clock.now();
  const expired = sql`rate_counters.resets_at <= ${now.toISOString()}`;
  // In the order of the keys, so that two processes cannot wait for each other.
  const { rows } = await sql<Schema['rateCounters']>`
    insert into rate_counters (key, count, resets_at)
    select key, amount, ${new Date(now.getTime() + windowMs).toISOString()}::timestamptz
    from unnest(${[...amounts.keys()]}::text[], ${[...amounts.values()]}::int[]) as added (key, amount) order by key
    on conflict (key) do update set
      count = excluded.count + case when ${expired} then 0 else rate_counters.count end,
      resets_at = case when ${expired} then excluded.resets_at else rate_counters.resets_at end
    returning key, count, resets_at
  `.execute(database.system);
  const counters = new Map(rows.map((row) => [row.key, row]));
  return (key) => {
    // A key with a lone surrogate comes back in another form.
    const counter = counters.get(Buffer.from(key).toString());
    if (!counter) throw new Error('The key was not counted.');
    return { current: counter.count, ttl: Math.min(windowMs, Date.parse(counter.resetsAt) - now.getTime()) };
  };
}

export async function addToCount(
  services: Services,
  key: string,
  amount: number,
  windowMs: number,
): Promise<Count> {
  return (await addToCounts(services, new Map([[key, amount]]), windowMs))(key);
}

/** Passes over the rows that are being counted, since waiting for them could end in a deadlock. */
export async function dropExpiredCounts({ database, clock }: Services): Promise<void> {
  await sql`
    delete from rate_counters where key in (
      select key from rate_counters where resets_at <= ${clock.now().toISOString()} for update skip locked
    )
  `.execute(database.system);
}
