import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import * as v from 'valibot';
import { PACK_ROWS, pack } from '../../pack';
import { STILL_TO_COME } from '../../table';
import { StaleReplica } from '../storage';
import { View } from '../view';
import { partIdsOf } from './manifest';
import { Replica } from './replica';

const record = v.object({ id: v.string(), version: v.number(), parent: v.string() });
const times = { ended: ({ version }) => (version === 0 ? null : `2026-0${version}`) };
const tables = {
  items: { record, indexes: ['parent'], times, sharing: { root: (row) => row.parent, wholeWith: [] } },
  hidden: { record, indexes: [] },
};
const parents = ['p', 'q', 'r', 's'];
const checkpoint = { cursor: 'here' };

const item = (id, parent, version = 1) => ({ id, version, parent, ...(version === 2 && { price: '1' }) });
const put = (...parts) => ({ table: 'items', id: parts[0], row: item(...parts) });
const gone = (id) => ({ table: 'items', id, row: undefined });
const byId = (rows) => rows.toSorted((a, b) => a.id.localeCompare(b.id));
/** A pack for each parent. */
const packsOf = (rows) =>
  parents.flatMap((parent) =>
    pack(
      'items',
      rows.filter((row) => row.parent === parent),
    ),
  );

class Storage {
  manifest = 'null';
  parts = new Map();
  reads = [];
  commits = 0;

  readManifest = async () => JSON.parse(this.manifest);

  async readParts(ids) {
    this.reads.push(...ids);
    return new Map([...this.parts].filter(([id]) => ids.includes(id)));
  }

  async write(manifest, parts) {
    const named = partIdsOf(manifest.packs);
    assert.ok([...parts.keys()].every((id) => named.includes(id) && !this.parts.has(id)));
    this.parts = new Map([...this.parts, ...parts].filter(([id]) => named.includes(id)));
    this.manifest = JSON.stringify(manifest);
  }

  async open(limits = {}) {
    const replica = new Replica(tables, this, { heldCharacters: 0, ...limits });
    await replica.refresh();
    return replica;
  }

  apply(replica, change) {
    return replica.write(change, checkpoint, String(++this.commits));
  }

  get packsRead() {
    return this.reads.filter((id) => !id.endsWith('keys')).length;
  }
}

async function holding(...rows) {
  const storage = new Storage();
  await storage.apply(await storage.open(), { packs: packsOf(rows) });
  return storage;
}

async function scanned(replica) {
  const all = [];
  for await (const rows of replica.scan('items')) all.push(rows);
  return all;
}

test('after any changes, this tab, another and a restarted one hold the last state of each row', async () => {
  const ids = [...'abcdefgh'];
  const parts = fc.tuple(fc.constantFrom(...ids), fc.constantFrom(...parents), fc.nat(2));
  const state = fc.oneof(
    parts.map((given) => put(...given)),
    fc.constantFrom(...ids).map(gone),
  );
  const change = fc.record({
    clears: fc.nat(4).map((roll) => roll === 0),
    offered: fc.uniqueArray(parts, { selector: ([id]) => id }),
    states: fc.array(state, { maxLength: 4 }),
    looksAt: fc.subarray(ids, { maxLength: 3 }),
  });
  const holds = fc.asyncProperty(fc.array(change), fc.nat(5), async (changes, maxRecentRows) => {
    const storage = new Storage();
    const [replica, otherTab, eager] = [
      await storage.open({ maxRecentRows }),
      await storage.open(),
      await storage.open(),
    ];
    const [last, heard] = [new Map(), new Map()];
    let shown = [];
    eager.rows('items');
    for (const { clears, offered, states, looksAt } of changes) {
      if (clears) last.clear();
      const fresh = offered.map((given) => item(...given)).filter(({ id }) => !last.has(id));
      await storage.apply(replica, { clears, packs: packsOf(fresh), states });
      await otherTab.refresh();
      for (const { id, before, after } of (await eager.refresh()).writes) {
        assert.is(before, heard.get(id));
        heard.set(id, after);
      }
      for (const row of fresh) last.set(row.id, row);
      for (const { id, row } of states) last.set(id, row);

      const expected = byId([...last.values()].filter(Boolean));
      assert.equal(byId([...heard.values()].filter(Boolean)), expected);
      // A row that was on the screen needs no reading, wherever it has gone.
      for (const id of shown)
        for (const tab of [replica, otherTab]) assert.equal(tab.row('items', id), last.get(id));
      shown = looksAt.filter((id) => last.get(id));
      for (const copy of [replica, otherTab, await storage.open(), eager]) {
        assert.equal(byId((await scanned(copy)).flat()), expected);
        for (const id of looksAt) assert.equal(await copy.get('items', id), last.get(id));
        if (looksAt.length < 2) {
          const instant = looksAt.length === 0 ? STILL_TO_COME : '2026-02';
          await copy.load('items', ['ended', instant, 'or later']);
          const late = expected.filter(
            ({ version }) => version === 0 || (version === 2 && looksAt.length > 0),
          );
          assert.equal(byId(new View(copy).since('items', 'ended', instant)), late);
        }
        for (const parent of parents.slice(0, looksAt.length)) {
          const children = expected.filter((row) => row.parent === parent);
          assert.equal(byId(await copy.list('items', 'parent', parent)), children);
        }
      }
    }
  });
  await fc.assert(holds, { seed: 1, numRuns: 300 });
});

test('a start reads no pack of a large table, and a lookup only those that hold its rows', async () => {
  const storage = await holding(
    ...parents.flatMap((parent) => [item(`a-${parent}`, parent), item(`z-${parent}`, parent)]),
    item('m', 's'),
  );
  const replica = await storage.open();
  assert.equal([storage.reads, replica.isLoaded('items', ['parent', 'q'])], [[], false]);
  assert.is(await replica.get('items', 'never'), undefined);
  assert.is(storage.packsRead, 0);
  assert.equal(await replica.get('items', 'm'), item('m', 's'));
  assert.is((await replica.list('items', 'parent', 'q')).length, 2);
  assert.is(storage.packsRead, 2);
  assert.ok((await storage.open({ heldCharacters: 1000 })).isLoaded('items'));
});

test('the latest rows are found without reading the packs that end earlier', async () => {
  const storage = await holding(item('a', 'p', 1), item('b', 'q', 3), item('c', 'r', 1), item('d', 'r', 0));
  const replica = await storage.open();
  assert.equal(replica.unreadFrom('items', 'ended'), { latest: STILL_TO_COME, readNext: STILL_TO_COME });
  await replica.load('items', ['ended', '2026-03', 'or later']);
  assert.equal(byId(new View(replica).since('items', 'ended', '2026-03')), [
    item('b', 'q', 3),
    item('d', 'r', 0),
  ]);
  assert.equal([storage.packsRead, replica.unreadFrom('items', 'ended').latest], [2, '2026-01']);
});

test('a pull of a few changes reads and writes no pack, and an unchanged row keeps its identity', async () => {
  const storage = await holding(item('a', 'p'), item('b', 'q'), item('c', 'q'));
  const replica = await storage.open({ maxRecentRows: 2 });
  const [untouched, { parts }] = [await replica.get('items', 'c'), storage];
  const [before, after] = [item('b', 'q'), item('b', 'q', 3)];
  const news = await storage.apply(replica, { states: [put('a', 'p', 3), put('b', 'q', 3)] });
  assert.equal(news.writes[1], { table: 'items', id: 'b', before, after });
  assert.equal([storage.packsRead, storage.parts], [1, parts]);

  assert.equal((await storage.apply(replica, { states: [gone('never')] })).writes, []);
  assert.equal(JSON.parse(storage.manifest).recent, []);
  assert.is(replica.row('items', 'c'), untouched);
});

test('the removal of a row that nobody has read is told only of a table that is followed', async () => {
  for (const follows of [false, true]) {
    const storage = await holding(item('a', 'p'));
    const replica = await storage.open();
    if (follows) replica.followRemovals('items');
    const { writes } = await storage.apply(replica, { states: [gone('a')] });
    assert.equal(
      writes,
      follows ? [{ table: 'items', id: 'a', before: item('a', 'p'), after: undefined }] : [],
    );
  }
});

test('rows that are shown early stay through a first sync, and then give way to what it has brought', async () => {
  for (const isReadWhole of [false, true]) {
    const storage = new Storage();
    const replica = await storage.open();
    await replica.showEarly([put('a', 'p'), put('b', 'p'), put('c', 'p')]);
    if (isReadWhole) replica.rows('items');
    const first = replica.row('items', 'a');
    await replica.write(
      { clears: true, packs: packsOf([item('a', 'p'), item('b', 'q', 3)]) },
      { seq: null },
      'one',
    );
    assert.equal(replica.rowsBy('items', 'parent', 'p').length, 3);
    const { writes } = await replica.write({}, { seq: 1 }, 'two');
    assert.equal(
      writes.map(({ id, after }) => [id, after]),
      [
        ['b', item('b', 'q', 3)],
        ['c', undefined],
      ],
    );
    assert.is(replica.row('items', 'a'), first);
    assert.equal((await replica.showEarly([put('d', 'p')])).writes, []);
  }
});

test('a pack that another tab has replaced is not taken for lost, and a lost one drops the cursor', async () => {
  const storage = await holding(item('a', 'p'));
  const [late, writer] = [await storage.open(), await storage.open({ maxRecentRows: 0 })];
  await storage.apply(writer, { states: [put('b', 'p')] });
  assert.instance(await late.get('items', 'a').catch((error) => error), StaleReplica);
  await late.refresh();
  storage.parts.clear();
  assert.equal([late.isDamaged, await late.all('items'), late.isDamaged], [false, [], true]);
  await storage.apply(late, {});
  assert.is(late.checkpoint.cursor, null);
});

test('rows that arrive one by one gather in one pack until it is half full', async () => {
  const storage = await holding(
    ...Array.from({ length: PACK_ROWS / 2 - 2 }, (_, index) => item(String(index), 'p')),
  );
  const replica = await storage.open({ maxRecentRows: 0 });
  for (const id of 'abcd') await storage.apply(replica, { states: [put(id, 'p')] });
  assert.equal(
    (await scanned(replica)).map(({ length }) => length),
    [0, PACK_ROWS / 2, 2],
  );
});

test('rows of a table that this version does not share are ignored', async () => {
  const names = ['newer', 'hidden', 'constructor'];
  const states = names.map((table) => ({ ...put('a', 'p'), table }));
  const packs = names.flatMap((table) => pack(table, [item('b', 'p')]));
  const storage = new Storage();
  await storage.apply(await storage.open(), { packs, states });
  assert.equal(JSON.parse(storage.manifest), { packs: [], recent: [], commit: '1', checkpoint });
});

test.run();
