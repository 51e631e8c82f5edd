import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { call, pull, push } from '../api';
import { firstSync, orderList, requireWholeList } from '../app';
import { noteOn } from '../business';
import { type Figure, figure, type Line, repeat, within } from '../figures';
import type { Installation } from '../installation';
import { coldStart, seenAt, withDevice } from '../probe';
import { requireConverged } from '../same-data';
import type { Stage } from '../stage';

/** An idle PostgreSQL connection reports what it has read within ten seconds. */
const STATISTICS_MS = 11_000;
const ROUNDS = 10;
/** By then the app has also read what it needs in the background. */
const SETTLING_MS = 2000;

type Costs = Record<'stored' | 'cold' | 'heap' | 'server', Figure>;

async function costsOf(business: Installation, times: number): Promise<Costs> {
  const runs = await repeat(times, (run) =>
    withDevice(business, 'desktop', async (device) => {
      const start = await firstSync(device, business.office, '/orders');
      const stored = (await seenAt(device.page, 'saved')) - start;
      const { cold } = await coldStart(device, '/orders', { cold: orderList });
      await device.page.locator('.kept-screen').waitFor({ state: 'detached' });
      await sleep(SETTLING_MS);
      const session = await device.context.newCDPSession(device.page);
      await session.send('HeapProfiler.collectGarbage');
      const heap = (await session.send('Runtime.getHeapUsage')).usedSize / 1e6;
      await requireWholeList(device.page, business);
      const server = await business.peakMegabytes();
      if (run === times - 1) await requireConverged(device.page, business.office);
      return { stored, cold, heap, server };
    }),
  );
  const of = (cost: keyof Costs, unit: string): Figure =>
    figure(
      runs.map((run) => run[cost]),
      unit,
    );
  return {
    stored: of('stored', 'ms'),
    cold: of('cold', 'ms'),
    heap: of('heap', 'MB'),
    server: of('server', 'MB'),
  };
}

/** The rows that PostgreSQL has read without an index, in the tables that have more than a thousand. */
async function scannedRows({ sql }: Installation): Promise<Map<string, number>> {
  await sleep(STATISTICS_MS);
  const { rows } = await sql.query(
    `select relname, seq_tup_read from pg_stat_user_tables where schemaname = 'public' and n_live_tup > 1000`,
  );
  return new Map(rows.map((row) => [row.relname, Number(row.seq_tup_read)]));
}

/** What devices and programs do all day. It is repeated, since PostgreSQL may change a plan at its sixth use. */
async function unindexedRows(business: Installation): Promise<number> {
  const { url, office, technician, openOrderIds } = business;
  const [orderId] = openOrderIds;
  let cursor = await pull(office, '');
  const before = await scannedRows(business);
  await repeat(ROUNDS, async () => {
    const own = await pull(technician, '');
    await push(technician, [noteOn(orderId, randomUUID())]);
    await pull(technician, await pull(technician, own));
    cursor = await pull(office, await pull(office, cursor));
    for (const path of ['work-orders', `work-orders/${orderId}`, 'customers', 'sites'])
      await call('GET', `${url}/api/v1/${path}`, undefined, { cookie: office.cookie });
  });
  let total = 0;
  for (const [table, count] of await scannedRows(business)) {
    const read = count - (before.get(table) ?? count);
    if (read > 0) console.error(`${read} rows of ${table} were read without an index.`);
    total += read;
  }
  return total;
}

export async function measureGrowth(stage: Stage): Promise<Line[]> {
  const small = await costsOf(await stage.small(), stage.runs);
  const large = await costsOf(await stage.large(), stage.runs);
  const unindexed = figure([await unindexedRows(await stage.large())], '');
  const line = (work: string, cost: keyof Costs, factor: number): Line => ({
    work: `${work}, ten times the size`,
    kladde: large[cost],
    targets: [within(large[cost], factor, `a tenth's ${small[cost].text}`, small[cost])],
  });
  return [
    line('First sync, until all is stored', 'stored', 10),
    line('Cold start offline', 'cold', 1.3),
    line("The page's heap after that", 'heap', 2),
    line("The server's peak memory after a first sync", 'server', 10),
    {
      work: 'Rows that the hot queries read without an index, ten times the size',
      kladde: unindexed,
      targets: [{ text: 'none', met: unindexed.value === 0 }],
    },
  ];
}
