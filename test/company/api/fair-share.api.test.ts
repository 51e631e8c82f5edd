import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { routes } from '@kladde/server/app/areas';
import { openServices } from '@kladde/server/app/services';
import { readSettings } from '@kladde/server/base/settings';
import { joinedLayout } from '@kladde/server/billing/e-invoice/documents';
import { withView } from '@kladde/server/company/api/resource';
import { defineRoute } from '@kladde/server/company/api/route';
import { sql } from 'kysely';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import * as v from 'valibot';
import { createBusiness } from '../../support/business';
import { bodyOf, send } from '../../support/client';
import { freshDatabase, onPostgres } from '../../support/database';
import { apply, newOrder, note } from '../../support/operations';
import { startServer } from '../../support/server';
import { until } from '../../support/until';

let server;
let ours;
let theirs;
const slow = { arrived: 0, endings: [] };

/** It takes far longer than the tests wait. Like a scan of a large table, it keeps using files. */
const endless = sql`select count(*) from generate_series(1, 500000) as a, generate_series(1, 500000) as b`;

const slowRoute = defineRoute({
  method: 'GET',
  path: '/slow',
  summary: 'Read for a long time',
  right: 'authenticated',
  response: v.unknown(),
  handler(call) {
    slow.arrived += 1;
    const reading = withView(call, ({ trx }) => endless.execute(trx));
    void reading.catch((error) => slow.endings.push(error.phrase?.en ?? String(error)));
    return reading;
  },
});

function gate() {
  let open;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

async function neighbourWorks() {
  await apply(theirs.office, note((await newOrder(theirs.office)).id));
  assert.is((await send('GET', `${server.url}/healthz`)).status, 200);
}

test.before(async () => {
  server = await startServer({ routes: [...routes, slowRoute], settings: { logLevel: 'silent' } });
  [ours, theirs] = [await createBusiness(server), await createBusiness(server)];
});
test.after(() => server.stop());

test('abandoned requests are cancelled, whether they run or wait', async () => {
  const leaving = new AbortController();
  const count = onPostgres ? 12 : 1;
  const request = { headers: { cookie: ours.admin.cookie }, signal: leaving.signal };
  const requests = Array.from({ length: count }, () => fetch(`${server.url}/api/v1/slow`, request));
  await until(() => slow.arrived >= Math.min(count, 5));
  await sleep(200);
  // PostgreSQL has connections left for the others even now.
  if (onPostgres) await neighbourWorks();
  leaving.abort();
  await Promise.allSettled(requests);
  await neighbourWorks();
  await until(() => slow.endings.length === slow.arrived);
  assert.equal([...new Set(slow.endings)], ['The request was cancelled.']);
});

test('a statement ends at its time limit while the server goes on, and confirmed work stays', async () => {
  const order = await newOrder(ours.office);
  // The embedded database cannot interrupt the second, and starts anew.
  for (const statement of [endless, sql`select pg_sleep(600)`]) {
    const running = server.services.database.forTenant(ours.tenantId, (trx) => statement.execute(trx), {
      timeLimitMs: 300,
    });
    assert.match(await running.then(String, String), 'took over 300 ms');
    assert.is((await bodyOf(ours.office.get(`/work-orders/${order.id}`))).id, order.id);
  }
  await neighbourWorks();
});

test('a backup or an export reads one state, and meanwhile everybody writes', async () => {
  const countOrders = async (trx) => (await trx.selectFrom('workOrders').select('id').execute()).length;
  const [before, after] = await server.services.database.readAll({ tenantId: ours.tenantId }, async (trx) => {
    const before = await countOrders(trx);
    await newOrder(ours.office);
    await neighbourWorks();
    return [before, await countOrders(trx)];
  });
  assert.is(after, before);
  assert.is(await server.services.database.forTenant(ours.tenantId, countOrders), before + 1);
});

test('a search lets other work go first between its slices, and stays within its tenant', async () => {
  const { database } = server.services;
  let isSearching = true;
  const tenantsSeen = new Set();
  const search = () =>
    database.forTenant(
      ours.tenantId,
      async (trx, giveWay) => {
        for (; isSearching; await giveWay()) {
          for (const { id } of await trx.selectFrom('tenants').select('id').execute()) tenantsSeen.add(id);
        }
      },
      { snapshot: true, lowPriority: true },
    );
  const searches = Array.from({ length: 12 }, search);
  await neighbourWorks();
  await bodyOf(ours.office.get('/customers?q=lindner'));
  isSearching = false;
  await Promise.all(searches);
  assert.equal([...tenantsSeen], [ours.tenantId]);
});

test("a tenant's PDF does not wait for all of another's", async () => {
  const finished = [];
  const render = (tenant) =>
    server.services.pdf.render(tenant, joinedLayout, []).then(() => finished.push(tenant));
  await Promise.all([render('a'), render('b')]);
  finished.length = 0;
  await Promise.all([...Array.from({ length: 200 }, () => render('a')), render('b')]);
  assert.ok(finished.indexOf('b') < 200);
});

test('a PDF that is abandoned while it waits is not made', async () => {
  const leaving = new AbortController();
  const renderings = [undefined, leaving.signal].map((signal) =>
    server.services.pdf.render('a', joinedLayout, [], signal),
  );
  leaving.abort();
  assert.equal(
    (await Promise.allSettled(renderings)).map(({ status }) => status),
    ['fulfilled', 'rejected'],
  );
});

test("a tenant's jobs keep their order, and neither a slow one nor many hold up another tenant's", async () => {
  const stored = await freshDatabase();
  const services = await openServices(readSettings({ ...stored.environment, LOG_LEVEL: 'silent' }));
  const [slowTenant, busy, other] = [randomUUID(), randomUUID(), randomUUID()];
  const { open, opened } = gate();
  try {
    const jobs = {
      'slow 1': slowTenant,
      'slow 2': slowTenant,
      'busy 1': busy,
      'busy 2': busy,
      'busy 3': busy,
      other,
    };
    for (const [name, tenantId] of Object.entries(jobs)) {
      await services.database.forTenant(tenantId, (trx) =>
        services.jobs.enqueue(trx, tenantId, [{ name, data: {} }]),
      );
      await sleep(2);
    }
    const started = [];
    await services.jobs.work(async ({ name }) => {
      started.push(name);
      if (name === 'slow 1') await opened;
    });
    await until(() => started.length === 5);
    open();
    await services.jobs.idle();
    assert.equal(started, ['slow 1', 'busy 1', 'other', 'busy 2', 'busy 3', 'slow 2']);
  } finally {
    open();
    await services.close();
    await stored.remove();
  }
});

test.run();
