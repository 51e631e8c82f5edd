import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import * as v from 'valibot';
import { PACK_ROWS, pack } from '../pack';
import { Replica } from './replica';

const record = v.object({ id: v.string(), version: v.number(), parent: v.string() });
const tables = {
  items: { record, indexes: ['parent'], sharing: { root: (row) => row.parent, wholeWith: [] } },
  hidden: { record, indexes: [] },
};
const parents = ['p', 'q', 'r'];

const item = (id, parent, version = 1) => ({ id, version, parent, ...(version === 2 && { price: '1' }) });
const put = (...parts) => ({ table: 'items', id: parts[0], row: item(...parts) });
const gone = (id) => ({ table: 'items', id, row: undefined });
const byId = (rows) => rows.toSorted((a, b) => a.id.localeCompare(b.id));
const apply = (replica, change) => replica.load(replica.plan(change).packs);

/** A pack for each parent. */
function holding(...rows) {
  const replica = new Replica(tables);
  const groups = parents.map((parent) => rows.filter((row) => row.parent === parent));
  apply(replica, { packs: groups.flatMap((group) => pack('items', group)) });
  return replica;
}

test('after any changes, this tab, another and a restarted one hold the last state of each row', () => {
  const ids = [...'abcdef'];
  const parts = fc.tuple(fc.constantFrom(...ids), fc.constantFrom(...parents), fc.nat(2));
  const state = fc.oneof(
    parts.map((given) => put(...given)),
    fc.constantFrom(...ids).map(gone),
  );
  const change = fc.record({
    clears: fc.nat(4).map((roll) => roll === 0),
    offered: fc.uniqueArray(parts, { selector: ([id]) => id }),
    states: fc.array(state, { maxLength: 4 }),
    looksAt: fc.subarray(ids),
  });
  const holds = fc.property(fc.array(change), (changes) => {
    const [replica, otherTab, eager] = [new Replica(tables), new Replica(tables), new Replica(tables)];
    const [last, disk, heard] = [new Map(), new Map(), new Map()];
    eager.rows('items');
    for (const { clears, offered, states, looksAt } of changes) {
      if (clears) last.clear();
      const fresh = offered.map((given) => item(...given)).filter(({ id }) => !last.get(id));
      const { packs, rowCount } = replica.plan({ clears, packs: pack('items', fresh), states });
      replica.load(packs);
      otherTab.load(structuredClone(packs));
      for (const { id, before, after } of eager.load(packs).writes) {
        assert.is(before, heard.get(id));
        heard.set(id, after);
      }
      for (const stored of packs) disk.set(stored.slot, structuredClone(stored));
      for (const row of fresh) last.set(row.id, row);
      for (const { id, row } of states) last.set(id, row);

      const restarted = new Replica(tables);
      restarted.load([...disk.values()]);
      const expected = byId([...last.values()].filter(Boolean));
      assert.is(rowCount, expected.length);
      assert.equal(byId([...heard.values()].filter(Boolean)), expected);
      for (const copy of [replica, otherTab, restarted, eager]) {
        assert.equal(byId([...copy.scan('items')].flat()), expected);
        for (const id of looksAt) assert.equal(copy.row('items', id), last.get(id));
        for (const parent of parents.slice(0, looksAt.length)) {
          const children = expected.filter((row) => row.parent === parent);
          assert.equal(byId(copy.rowsBy('items', 'parent', parent)), children);
        }
      }
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 200 });
});

test('a plan changes nothing until it is loaded, and rewrites only the packs that differ', () => {
  const replica = holding(item('a', 'p'), item('b', 'q'), item('c', 'q'), item('d', 'r'), item('e', 'r'));
  const untouched = replica.row('items', 'c');
  const [before, after] = [item('b', 'q'), item('b', 'q', 3)];
  const { packs } = replica.plan({ states: [put('a', 'p'), put('b', 'q', 3), gone('never')] });
  assert.equal(packs, [
    { ...pack('items', [untouched])[0], slot: 1 },
    { ...pack('items', [item('a', 'p'), after])[0], slot: 0 },
  ]);
  assert.equal(replica.row('items', 'b'), before);
  assert.equal(replica.load(packs), { writes: [{ table: 'items', id: 'b', before, after }], grown: [] });
  assert.is(replica.row('items', 'c'), untouched);
});

test('a pack is parsed only when one of its rows is asked for', () => {
  const replica = holding(item('a', 'p'));
  const [{ columns, ...other }] = pack('items', [item('b', 'q')]);
  const news = apply(replica, { packs: [{ ...other, columns: { ...columns, version: 'no JSON' } }] });
  assert.equal(news, { writes: [], grown: ['items'] });
  assert.equal(replica.rowsBy('items', 'parent', 'p'), [item('a', 'p')]);
  assert.is(replica.row('items', 'never'), undefined);
  assert.throws(() => replica.row('items', 'b'), /JSON/);
});

test('rows that arrive one by one fill a pack before they begin the next', () => {
  const replica = new Replica(tables);
  apply(replica, { states: Array.from({ length: PACK_ROWS - 2 }, (_, index) => put(String(index), 'p')) });
  for (const id of 'abc') apply(replica, { states: [put(id, 'p')] });
  assert.equal(
    [...replica.scan('items')].map(({ length }) => length),
    [PACK_ROWS, 1],
  );
});

test('rows of a table that this version does not share are ignored', () => {
  const names = ['newer', 'hidden', 'constructor'];
  const states = names.map((table) => ({ ...put('a', 'p'), table }));
  const packs = names.flatMap((table) => pack(table, [item('b', 'p')]));
  assert.equal(new Replica(tables).plan({ packs, states }), { packs: [], rowCount: 0 });
});

test.run();
