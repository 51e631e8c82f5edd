import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { mayHave, pack, unpack } from './pack';

test('rows come out of their packs as they went in, and each is found by its text', () => {
  const fields = { text: fc.string({ unit: 'binary' }), nested: fc.jsonValue({ maxDepth: 2 }) };
  const holds = fc.property(fc.array(fc.record(fields, { requiredKeys: ['text'] })), (given) => {
    const rows = JSON.parse(JSON.stringify(given.map((row, id) => ({ ...row, id: String(id), version: 1 }))));
    const packs = pack('items', rows);
    const unpacked = packs.flatMap(unpack).sort((a, b) => Number(a.id) - Number(b.id));
    assert.is(JSON.stringify(unpacked), JSON.stringify(rows));
    for (const part of packs) for (const { text } of unpack(part)) assert.ok(mayHave(part, 'text', text));
  });
  fc.assert(holds, { seed: 1, numRuns: 100 });
});

test('long rows go into smaller packs', () => {
  const rows = [1, 2, 3, 4].map((id) => ({ id: String(id), version: 1, text: 'x'.repeat(290_000) }));
  assert.equal(
    pack('items', rows).map(({ count }) => count),
    [2, 2],
  );
});

test.run();
