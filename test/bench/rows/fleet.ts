import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { type Login, pull, push } from '../api';
import { noteOn } from '../business';
import { figure, type Line, repeat, under } from '../figures';
import type { Installation } from '../installation';
import { requireSame } from '../same-data';
import { FLEET, type Stage } from '../stage';

const BATCH = 50;
const BATCHES = 2;

interface Member {
  readonly login: Login;
  readonly orderIds: readonly string[];
  cursor: string;
}

async function join(business: Installation, index: number, signal: AbortSignal): Promise<Member> {
  const login = await business.signInTechnician(index);
  const own = business.orders.filter(({ isOpen, technicianId }) => isOpen && technicianId === login.id);
  const cursor = await pull(login, '');
  const pokes = await fetch(`${login.url}/api/v1/sync/events?deviceId=${login.deviceId}`, {
    headers: { cookie: login.cookie },
    signal,
  });
  requireSame('The status of the poke stream', pokes.status, 200);
  pokes.body?.pipeTo(new WritableStream()).catch((error: unknown) => signal.aborted || console.error(error));
  return { login, orderIds: own.map(({ id }) => id), cursor };
}

/** Sends a batch, and pulls it back. */
async function exchange(member: Member): Promise<void> {
  const { login, orderIds } = member;
  const notes = Array.from({ length: BATCH }, (_, index) =>
    noteOn(orderIds[index % orderIds.length] ?? '', randomUUID()),
  );
  await push(login, notes);
  const missing = new Set(notes.map(({ payload }) => payload.id));
  member.cursor = await pull(login, member.cursor, (_, { id }) => missing.delete(id));
  requireSame('Notes that did not come back', missing.size, 0);
}

async function burst(members: readonly Member[]): Promise<{ rate: number; errors: number }> {
  const faults: unknown[] = [];
  const start = performance.now();
  await Promise.all(
    members.map((member) =>
      repeat(BATCHES, () => exchange(member).catch((error: unknown) => void faults.push(error))),
    ),
  );
  const seconds = (performance.now() - start) / 1000;
  if (faults.length > 0) console.error(faults[0]);
  return { rate: ((members.length * BATCHES - faults.length) * BATCH) / seconds, errors: faults.length };
}

export async function measureFleet(stage: Stage): Promise<Line[]> {
  const business = await stage.fleet();
  const leaving = new AbortController();
  setMaxListeners(FLEET, leaving.signal);
  const runs = await repeat(FLEET, (index) => join(business, index, leaving.signal))
    .then((members) => repeat(stage.runs, () => burst(members)))
    .finally(() => leaving.abort());
  const rate = figure(
    runs.map((run) => run.rate),
    'a second',
  );
  const errors = figure([runs.reduce((sum, run) => sum + run.errors, 0)], '');
  const memory = figure([await business.peakMegabytes()], 'MB');
  return [
    {
      work: '200 devices, operations',
      kladde: rate,
      targets: [{ text: '6,600 a second', met: rate.value >= 6600 }],
    },
    { work: '200 devices, errors', kladde: errors, targets: [{ text: 'none', met: errors.value === 0 }] },
    { work: "200 devices, the server's peak memory", kladde: memory, targets: [under(memory, 400, 'MB')] },
  ];
}
