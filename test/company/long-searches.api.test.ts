import { randomUUID } from 'node:crypto';
import { searchHistory } from '@kladde/server/company/search/history-blocks';
import { indexHistory } from '@kladde/server/company/search/history-indexing';
import { sql } from 'kysely';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBusiness } from '../support/business';
import { bodyOf } from '../support/client';
import { apply, change, newOrder, note, op } from '../support/operations';
import { startServer } from '../support/server';

let server;
let business;
let order;

const asTenant = (work) => server.services.database.forTenant(business.tenantId, work);
const index = () => indexHistory(server.services, business.tenantId);
const nameOf = (number) => `${number % 100 === 0 ? 'Müller' : 'Schmidt'} ${String(number).padStart(3, '0')}`;

async function all(path, q, limit = 200) {
  const items = [];
  for (let cursor = null, more = true; more; more = cursor !== null) {
    const query = new URLSearchParams({ q, limit: String(limit), ...(cursor && { cursor }) });
    const page = await bodyOf(business.admin.get(`${path}?${query}`));
    items.push(...page.items);
    cursor = page.nextCursor;
  }
  return items;
}

async function blocksRead(q, facts = {}) {
  let count = 0;
  await asTenant((trx, giveWay) =>
    searchHistory({ trx, giveWay }, { q, facts, upTo: undefined, limit: 1 }, async () => {
      count += 1;
      return [];
    }),
  );
  return count;
}

test.before(async () => {
  server = await startServer();
  business = await createBusiness(server);
  order = await newOrder(business.office, { title: 'Boiler' });
  for (let first = 0; first < 700; first += 350) {
    const numbers = Array.from({ length: 350 }, (_, offset) => first + offset);
    const customers = numbers.map((number) =>
      op('customer.create', { id: randomUUID(), name: nameOf(number) }),
    );
    await apply(business.office, ...customers, note(order.id, `Said "100%_tight", twice\nÖLTANK ${first}`));
  }
  await index();
});
test.after(() => server.stop());

test('a list that is searched in slices gives each match once and in order, across pages', async () => {
  const names = async (q, limit) => (await all('/customers', q, limit)).map(({ name }) => name);
  assert.equal(await names('müller', 2), [0, 100, 200, 300, 400, 500, 600].map(nameOf));
  const others = Array.from({ length: 700 }, (_, number) => number).filter((number) => number % 100 !== 0);
  assert.equal(await names('schmidt', 200), others.map(nameOf));
  assert.equal(await names('müller 600', 1), ['Müller 600']);
  assert.equal(await names('nobody', 1), []);
});

test('a list is found by each text that it quotes, in any case and by any part of a word', async () => {
  const { office } = business;
  const address = { street: 'Übergasse 4', postalCode: '34117', city: 'Vellmar' };
  const details = { email: 'post@quast.test', phone: '0561 987654', address };
  const customer = await bodyOf(office.post('/customers', { name: 'Quast & Söhne', ...details }));
  const site = await bodyOf(office.post('/sites', { customerId: customer.id, name: 'Zwinger', address }));
  const texts = { title: 'Zisterne', reference: 'XK_77%', description: 'Erst\nspülen' };
  const own = await bodyOf(office.post('/work-orders', { customerId: customer.id, ...texts }));
  const expected = [
    ['/customers', customer, [customer.number, 'SÖHNE', 'st@qua', '7654', 'übergas', '34117 llma', '& uas']],
    ['/sites', site, ['winge', 'ÜBERGASSE', '3411', 'vellmar']],
    ['/work-orders', own, [own.number, 'stern', 'k_77%', 'SPÜLEN erst', 'quast zis']],
  ];
  for (const [path, { id }, queries] of expected) {
    for (const q of queries)
      assert.equal(
        (await all(path, q)).map((item) => item.id),
        [id],
        `${path} ${q}`,
      );
  }
  // Each three letters of it are there.
  assert.equal(await all('/customers', 'quast.tes@quast'), []);
});

test("the index of words tells nothing of another business's rows", async () => {
  const found = ({ tenantId }) =>
    server.services.database.forTenant(tenantId, async (trx) => {
      const { rows } = await sql`select rows_with_word('customers', 'müller', 100) as ids`.execute(trx);
      return rows[0].ids.length;
    });
  assert.is(await found(business), 7);
  assert.is(await found({ tenantId: randomUUID() }), 0);
});

test('a filter on the history reads only the blocks with its values, and the newest', async () => {
  assert.is(await blocksRead(undefined, { action: 'nothing' }), 1);
  assert.is(await blocksRead(undefined, { since: '2999-01-01T00:00:00Z' }), 1);
  const [first] = await all('/audit', 'müller 000');
  const filters = [
    `/audit?entity=note&userId=${business.office.id}&action=note.add&from=${first.at}&to=2999-01-01`,
    `/admin/sync/operations?opType=note.add&status=applied&late=false&deviceId=${business.office.deviceId}`,
  ];
  for (const path of filters) assert.is((await bodyOf(business.admin.get(path))).items.length, 2, path);
});

test('a search of the history reads only the blocks with its words, and the newest', async () => {
  assert.is(await blocksRead('nowhere'), 1);
  assert.is(await blocksRead('öltank tight'), 2);
});

test('the audit log and the console find the same with the index as without', async () => {
  const queries = [
    'MÜLLER',
    'öltank',
    '"100%_tight\\",',
    '100%',
    'boiler said',
    'olga 350',
    order.id,
    'note.add',
    '_',
  ];
  const results = async () => {
    const found = [];
    for (const path of ['/audit', '/admin/sync/operations']) {
      for (const q of queries) found.push((await all(path, q, q === '_' ? 200 : 3)).map(({ id }) => id));
    }
    return found;
  };
  const indexed = await results();
  assert.equal(
    indexed.slice(0, 5).map(({ length }) => length),
    [7, 2, 2, 2, 2],
  );
  await asTenant((trx) => trx.deleteFrom('historyWords').execute());
  assert.equal(await results(), indexed);
  await index();
});

test("old entries are found by their record's new name, before the index has caught up and after", async () => {
  await apply(business.office, change('workOrder', order.id, { title: ['Boiler', 'Heatpump'] }));
  await bodyOf(business.admin.patch(`/users/${business.office.id}`, { baseVersion: 1, name: 'Olga Yılmaz' }));
  for (const _ of ['before', 'after']) {
    const notes = (await all('/audit', 'heatpump')).filter(({ entity }) => entity === 'note');
    assert.is(notes.length, 2);
    assert.is((await all('/audit', 'yılmaz müller')).length, 7);
    await index();
  }
  assert.is(await blocksRead('nowhere'), 1);
});

test('an erasure takes the words out of the index', async () => {
  const words = async () =>
    JSON.stringify(await asTenant((trx) => trx.selectFrom('historyWords').selectAll().execute()));
  const id = randomUUID();
  await apply(business.office, op('customer.create', { id, name: 'Quirin Vergessen' }));
  await apply(business.office, ...Array.from({ length: 100 }, () => note(order.id)));
  await index();
  assert.match(await words(), 'quirin');
  await bodyOf(business.admin.post('/privacy/erasure', { kind: 'customer', id, confirm: true }));
  assert.not.match(await words(), 'quirin');
  await index();
  assert.not.match(await words(), 'quirin');
  assert.is(await blocksRead('nowhere'), 1);
});

test.run();
