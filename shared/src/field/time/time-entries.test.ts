import { randomUUID } from 'node:crypto';
import { execute } from '@kladde/sync-protocol/execute';
import { Layer } from '@kladde/sync-protocol/layer';
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { domain } from '../../app/domain';
import { rights } from '../../base/rights';
import { overlapping } from './durations';

const actor = { id: randomUUID(), rights, modules: [] };
const booking = { activity: 'workshop', kind: 'work' };
const at = (hour) => new Date(Date.UTC(2026, 0, 5, hour)).toISOString();

const step = fc.record({
  type: fc.constantFrom(
    'timeEntry.add',
    'timeEntry.correct',
    'timeEntry.remove',
    'session.start',
    'session.stop',
  ),
  hour: fc.nat(20),
  length: fc.integer({ min: 1, max: 6 }),
  choice: fc.nat(),
});

/** Undefined if there is no record yet that the step could be about. */
async function payloadOf(rows, { type, hour, length, choice }) {
  const span = { startedAt: at(hour), endedAt: at(hour + length) };
  if (type === 'timeEntry.add') return { id: randomUUID(), ...booking, ...span };
  if (type === 'session.start') return { id: randomUUID(), ...booking };
  const records = await rows.all(type === 'session.stop' ? 'sessions' : 'timeEntries');
  const id = records[choice % records.length]?.id;
  return id && (type === 'session.stop' ? { id } : { id, reason: 'Mistake', ...span });
}

test('although a change reads only the time near it, all flags are as if it had read everything', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 14, size: 'max' }), async (steps) => {
      const rows = new Layer({ get: async () => undefined, list: async () => [], all: async () => [] });
      for (const next of steps) {
        const payload = await payloadOf(rows, next);
        if (!payload) continue;
        const call = {
          actor,
          payload,
          now: at(48),
          occurredAt: at(next.hour),
          clientOpId: randomUUID(),
          baseVersion: 'current',
        };
        const { writes } = await execute(domain, domain.operations.get(next.type), rows, call);
        for (const write of writes) rows.write(write);

        const [entries, sessions] = [await rows.all('timeEntries'), await rows.all('sessions')];
        const shared = overlapping(entries);
        for (const entry of entries) assert.is(entry.overlaps, shared.has(entry));
        const starts = sessions.filter(({ endedAt }) => endedAt === null).map(({ startedAt }) => startedAt);
        assert.equal(
          sessions.filter(({ active }) => active).map(({ startedAt }) => startedAt),
          starts.sort().slice(-1),
        );
      }
    }),
  );
});

test.run();
