import { randomUUID } from 'node:crypto';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { spawnCli } from '../../support/cli';
import { type Login, pull, push } from '../api';
import { noteOn } from '../business';
import { figure, type Line, percentile, repeat, within } from '../figures';
import { emailOf, logIn } from '../installation';
import { NEIGHBOUR, type SharedDatabase } from '../neighbours';
import type { Stage } from '../stage';

const PAUSE_MS = 20;
/** The daily backup begins a minute after the start. */
const IDLE_MS = 55_000;
const NO_HIT = 'q=nowherefound';
const AUDIT_SEARCH = `/audit?${NO_HIT}`;
const LISTS = ['/admin/sync/operations', '/work-orders', '/customers', '/time-entries', '/search'];

async function download({ url, cookie }: Login, path: string, signal?: AbortSignal): Promise<void> {
  const response = await fetch(`${url}/api/v1${path}`, { headers: { cookie }, signal });
  if (!response.ok) throw new Error(`${path} gave ${response.status}: ${await response.text()}`);
  await response.body?.pipeTo(new WritableStream());
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** What the large business does, each in a loop of its own. */
function loadsOf(office: Login): (() => Promise<unknown>)[] {
  const abandoned = (): Promise<unknown> => download(office, AUDIT_SEARCH, AbortSignal.timeout(100));
  return [
    () => download(office, AUDIT_SEARCH),
    () => repeat(LISTS.length, (index) => download(office, `${LISTS[index]}?${NO_HIT}`)),
    () => Promise.allSettled([...Array.from({ length: 10 }, abandoned), sleep(5000)]),
    () => download(office, '/privacy/export'),
    () => download(office, '/policies/handbook'),
  ];
}

async function untilBackupIn(store: string): Promise<void> {
  const names = (): Promise<string[]> => readdir(join(store, 'backups')).catch(() => []);
  while (!(await names()).some((name) => name.endsWith('.list.gz'))) await sleep(500);
}

async function linesOf(name: string, url: string, backups: string): Promise<Line[]> {
  const idleUntil = performance.now() + IDLE_MS;
  const [office, neighbour] = [
    await logIn(url, emailOf('office')),
    await logIn(url, emailOf('office', NEIGHBOUR)),
  ];
  let orderId = '';
  await pull(neighbour, '', (table, row) => {
    if (table === 'workOrders' && !orderId) orderId = row.id;
  });
  const errors: unknown[] = [];
  const count = (error: unknown): void => void errors.push(error);
  async function sync(): Promise<number> {
    await sleep(PAUSE_MS);
    return timed(() => push(neighbour, [noteOn(orderId, randomUUID())]).catch(count));
  }

  const alone: number[] = [];
  while (performance.now() < idleUntil) alone.push(await sync());

  // The load lasts until the backup is whole and each load has ended once.
  const loads = loadsOf(office).map((load) => () => load().catch(count));
  const firsts = loads.map((load) => load());
  let isLoaded = true;
  void Promise.all([untilBackupIn(backups), ...firsts]).then(() => {
    isLoaded = false;
  });
  const loops = loads.map(async (load, index) => {
    for (await firsts[index]; isLoaded; ) await load();
  });
  const loaded: number[] = [];
  while (isLoaded) loaded.push(await sync());
  await Promise.all(loops);

  const idle = figure([percentile(alone, 0.95)]);
  const busy = figure([percentile(loaded, 0.95)]);
  const search = figure(await repeat(5, () => timed(() => download(office, AUDIT_SEARCH))));
  if (errors.length > 0) console.error(errors[0]);
  return [
    { work: `A neighbour's \`/sync\`, ${name}, idle, p95`, kladde: idle, targets: [] },
    {
      work: `The same beside a busy business, p95 of ${loaded.length}`,
      kladde: busy,
      targets: [within(busy, 3, 'idle', idle)],
    },
    { work: 'The slowest of those', kladde: figure([percentile(loaded, 1)]), targets: [] },
    {
      work: 'Errors of either business',
      kladde: figure([errors.length], ''),
      targets: [{ text: 'none', met: errors.length === 0 }],
    },
    { work: `An audit search with no hit, ${name}`, kladde: search, targets: [] },
  ];
}

async function measureOn({ name, environment }: SharedDatabase): Promise<Line[]> {
  const backups = await mkdtemp(join(tmpdir(), 'kladde-bench-'));
  const server = spawnCli({ ...environment, BACKUP_STORE: backups });
  try {
    return await linesOf(name, await server.listening(), backups);
  } finally {
    await server.kill('SIGTERM');
    await rm(backups, { recursive: true, force: true });
  }
}

export async function measureNeighbour(stage: Stage): Promise<Line[]> {
  const lines: Line[] = [];
  for (const database of await stage.neighbours()) lines.push(...(await measureOn(database)));
  return lines;
}
