import { digestOf } from '@kladde/sync-protocol/digest';
import { pull } from '../api';
import { countWaiting, firstSync, QUEUED, queueNotes, saved } from '../app';
import { type Figure, faster, figure, type Line, repeat } from '../figures';
import type { Installation } from '../installation';
import type { PeerDocument, PeerName, Peers } from '../peers';
import { timeFrom, watch, withDevice } from '../probe';
import { requireSame } from '../same-data';
import type { Stage } from '../stage';

/** Also gives the notes as the server has stored them. */
function ofKladde(business: Installation): Promise<{ time: number; notes: PeerDocument[] }> {
  return withDevice(business, 'tablet', async (device) => {
    await firstSync(device, business.technician, '/field');
    const ids = new Set(await queueNotes(device, business, QUEUED));
    await watch(device.page, 'drained', saved);
    await device.goOnline();
    const time = await timeFrom('online', device.page, 'drained');
    requireSame('Operations in the outbox', await countWaiting(device.page), 0);
    const notes: PeerDocument[] = [];
    await pull(business.technician, '', (table, row) => {
      if (table === 'notes' && ids.has(row.id)) notes.push({ id: `notes:${row.id}`, row });
    });
    requireSame("Notes on Kladde's server", notes.length, QUEUED);
    return { time, notes };
  });
}

async function ofPeer(
  peers: Peers,
  name: Exclude<PeerName, 'floor'>,
  collection: string,
  notes: PeerDocument[],
): Promise<number> {
  const server = peers.serverOf(name);
  await server.create(collection, []);
  const time = await peers.withPeer(name, ({ page }) =>
    page.evaluate(
      async ([collection, json]) => {
        const send = await contender.queue?.(collection, JSON.parse(json));
        const start = performance.now();
        await send?.();
        return performance.now() - start;
      },
      [collection, JSON.stringify(notes)] as const,
    ),
  );
  const held = await server.read(collection);
  requireSame(`Notes on the server of ${name}`, digestOf(held), digestOf(notes.map(({ row }) => row)));
  return time;
}

async function ofFloor({ tables }: Peers, table: string, notes: PeerDocument[]): Promise<number> {
  await tables.create(table, []);
  const start = performance.now();
  await tables.write(table, notes);
  return performance.now() - start;
}

export async function measureDrain(stage: Stage): Promise<Line[]> {
  const [business, peers] = [await stage.business(), await stage.peers()];
  const runs = await repeat(stage.runs, async (run) => {
    const { time, notes } = await ofKladde(business);
    const times = new Map<string, number>([['kladde', time]]);
    for (const name of peers.names) {
      const table = `notes${name}${run}`;
      times.set(
        name,
        await (name === 'floor' ? ofFloor(peers, table, notes) : ofPeer(peers, name, table, notes)),
      );
    }
    return times;
  });
  const of = (name: string): Figure => figure(runs.flatMap((run) => run.get(name) ?? []));
  const [kladde, others] = [of('kladde'), Object.fromEntries(peers.names.map((name) => [name, of(name)]))];
  const [best] = peers.names
    .flatMap((name) => (name === 'floor' ? [] : of(name)))
    .sort((a, b) => a.value - b.value);
  const targets = best ? [faster(kladde, 1, 'the best peer', best)] : [];
  return [{ work: 'Draining 1,000 queued operations', kladde, ...others, targets }];
}
