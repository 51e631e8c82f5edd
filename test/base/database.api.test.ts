import { randomUUID } from 'node:crypto';
import { snakeCase } from '@kladde/server/base/database/insert-all';
import { fieldsOf, rowsIn, writeRows } from '@kladde/server/base/database/rows';
import { tables } from '@kladde/shared/app/domain';
import { sql } from 'kysely';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import * as v from 'valibot';
import { type Business, createBusiness } from '../support/business';
import { startServer, type TestServer } from '../support/server';

const INSUFFICIENT_PRIVILEGE = '42501';
let server: TestServer;
let ours: Business;
let theirs: Business;

const asSystem = async (query) => (await query.execute(server.services.database.system)).rows;
const asUs = (work) => server.services.database.forTenant(ours.tenantId, work);
const codeOf = (promise) =>
  promise.then(
    () => 'no error',
    (error) => error.code,
  );
const put = (table, row) => ({ table, id: row.id, before: undefined, after: row });

test.before(async () => {
  server = await startServer();
  ours = await createBusiness(server);
  theirs = await createBusiness(server);
});
test.after(() => server.stop());

test("every table has its record's columns, null where the record allows it, and its indexes", async () => {
  for (const [name, { record, indexes }] of Object.entries(tables)) {
    const table = snakeCase(name);
    const columns = await asSystem(sql`
      select attname as name, not attnotnull as nullable from pg_attribute
      where attrelid = ${table}::regclass and attnum > 0 and not attisdropped and attname <> 'tenant_id'`);
    assert.equal(
      Object.fromEntries(columns.map((column) => [column.name, column.nullable])),
      Object.fromEntries(
        fieldsOf(name).map((field) => [snakeCase(field), v.is(record.entries[field], null)]),
      ),
      table,
    );
    const defined = await asSystem(sql`select indexdef from pg_indexes where tablename = ${table}`);
    for (const field of indexes) {
      const leading = new RegExp(`\\(tenant_id, "?${snakeCase(field)}\\b`);
      assert.ok(
        defined.some(({ indexdef }) => leading.test(indexdef)),
        `${table}.${field}`,
      );
    }
  }
});

test("every table with a tenant has row-level security, and shows a tenant no other's rows", async () => {
  const found = await asSystem(sql`
    select relname as name, relrowsecurity as secured from pg_class join pg_attribute on attrelid = pg_class.oid
    where attname = 'tenant_id' and relkind in ('r', 'p')`);
  assert.ok(found.length > Object.keys(tables).length);
  for (const { name, secured } of found) {
    assert.ok(secured, name);
    const foreign = sql`select 1 from ${sql.table(name)} where tenant_id <> ${ours.tenantId}`;
    assert.equal((await asUs((trx) => foreign.execute(trx))).rows, [], name);
  }
  const role = sql`select rolbypassrls or rolsuper or rolcanlogin as strong from pg_roles where rolname = current_user`;
  assert.equal((await asUs((trx) => role.execute(trx))).rows, [{ strong: false }]);
});

test("a tenant can neither change another's rows nor write in its name", async () => {
  const renamed = await asUs((trx) =>
    trx.updateTable('users').set({ name: 'x' }).where('id', '=', theirs.tech.id).executeTakeFirst(),
  );
  assert.is(renamed.numUpdatedRows, 0n);
  const team = { tenantId: theirs.tenantId, id: randomUUID(), version: 1, name: 'x' };
  assert.is(
    await codeOf(asUs((trx) => trx.insertInto('teams').values(team).execute())),
    INSUFFICIENT_PRIVILEGE,
  );
  assert.is(
    await codeOf(asUs((trx) => trx.selectFrom('rateCounters').selectAll().execute())),
    INSUFFICIENT_PRIVILEGE,
  );
  assert.equal(await asUs((trx) => trx.selectFrom('tenants').select('id').forUpdate().execute()), [
    { id: ours.tenantId },
  ]);
});

test('values arrive in the form that records have', async () => {
  const id = randomUUID();
  const [row] = await asSystem(sql`
    select '2026-03-29 03:00:00.5+02'::timestamptz as instant, '2026-03-29'::date as day, 2.5 as decimal,
      10000000000000::int8 as cents, ${[id]}::uuid[] as ids, ${['a,"b', 'NULL']}::text[] as texts,
      '{"postal_code": {"a_b": 1}}'::jsonb as json, array[1::int8] as counts`);
  assert.equal(row, {
    instant: '2026-03-29T01:00:00.500Z',
    day: '2026-03-29',
    decimal: '2.5',
    cents: 10_000_000_000_000,
    ids: [id],
    texts: ['a,"b', 'NULL'],
    json: { postal_code: { a_b: 1 } },
    counts: [1],
  });
});

test('rows are stored in any order, read back as they were, replaced and removed', async () => {
  const team = { id: randomUUID(), version: 1, name: `Şahin's "Trupp" \\ 🔧`, dissolvedAt: null };
  const member = { id: randomUUID(), version: 1, teamId: team.id, userId: ours.tech.id, leftAt: null };
  const left = { ...member, version: 2, leftAt: '2026-01-02T03:04:05.678Z' };
  await asUs((trx) => writeRows(trx, [put('memberships', member), put('teams', team)]));
  await asUs(async (trx) => {
    assert.equal(await rowsIn(trx).getMany('teams', [team.id, randomUUID()]), [team]);
    await writeRows(trx, [put('memberships', member), put('memberships', left)]);
    assert.equal(await rowsIn(trx).list('memberships', 'teamId', team.id), [left]);
    await writeRows(trx, [{ table: 'memberships', id: member.id, before: left, after: undefined }]);
    assert.is(await rowsIn(trx).get('memberships', member.id), undefined);
  });

  const stranger = put('memberships', { ...member, userId: theirs.tech.id });
  assert.is(await codeOf(asUs((trx) => writeRows(trx, [stranger]))), '23503');
});

test('transactions that run at once each keep their own tenant, and a failed one leaves nothing', async () => {
  const { database } = server.services;
  const tenants = [ours, theirs, ours, theirs].map(({ tenantId }) => tenantId);
  const attempts = tenants.map((tenantId) =>
    database.forTenant(tenantId, async (trx) => {
      await trx.insertInto('teams').values({ id: randomUUID(), version: 1, name: 'Undone' }).execute();
      const seen = await trx.selectFrom('teams').select('tenantId').where('name', '=', 'Undone').execute();
      throw Object.assign(new Error('undo'), { code: seen.map((team) => team.tenantId).join() });
    }),
  );
  assert.equal(await Promise.all(attempts.map(codeOf)), tenants);
  assert.equal(await asSystem(sql`select 1 from teams where name = 'Undone'`), []);
});

test('a listener hears what a transaction sends', async () => {
  let hear: (payload: string) => void;
  const heard = new Promise((resolve) => {
    hear = resolve;
  });
  await server.services.database.listen('testChannel', (payload) => hear(payload));
  await asUs((trx) => sql`select pg_notify('testChannel', 'hello')`.execute(trx));
  assert.is(await heard, 'hello');
});

test.run();
