import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { openServices } from '@kladde/server/app/services';
import { readSettings } from '@kladde/server/base/settings';
import { sql } from 'kysely';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBusiness } from '../support/business';
import { clientAt, send } from '../support/client';
import { freshDatabase, type TestDatabase } from '../support/database';
import { startServer, type TestServer } from '../support/server';
import { until } from '../support/until';

let database: TestDatabase;
let servers: TestServer[] = [];

test.before(async () => {
  database = await freshDatabase({ postgres: true });
  const settings = { apiRateLimitPerMinute: 2, logLevel: 'silent' } as const;
  servers = await Promise.all([1, 2].map(() => startServer({ database, settings })));
});
test.after(async () => {
  for (const server of servers) await server.stop();
  await database.remove();
});

test('a server with --demo waits for the start of another, and then finds that there is a business', async () => {
  const { alone, system } = servers[0].services.database;
  const waiters = sql`
    select from pg_locks join pg_database on database = oid where datname = current_database() and not granted
  `;
  let starting;
  await alone(async () => {
    starting = startServer({ database, demo: true, settings: { logLevel: 'silent' } });
    await until(async () => (await waiters.execute(system)).rows.length > 0);
    await createBusiness(servers[0]);
  });
  await (await starting).stop();
  assert.is((await system.selectFrom('tenants').select('id').execute()).length, 1);
});

test('there are no metrics unless they have a token', async () => {
  assert.is((await send('GET', `${servers[0].url}/metrics`)).status, 404);
});

test('two servers that started together on one database share sign-ins and rate buckets', async () => {
  const { tech } = await createBusiness(servers[0]);
  const elsewhere = clientAt(servers[1].url, tech);
  const statuses = [];
  for (const client of [tech, elsewhere, tech, elsewhere]) statuses.push((await client.get('/me')).status);
  assert.equal(statuses, [200, 200, 429, 429]);
});

test('of many requests at once on two servers, exactly as many pass as each bucket holds', async () => {
  const { admin, office, tech } = await createBusiness(servers[0]);
  async function passing(user) {
    const requests = Array.from({ length: 12 }, (_, index) =>
      clientAt(servers[index % 2].url, user).get('/me'),
    );
    return (await Promise.all(requests)).map(({ status }) => status).filter((status) => status !== 429);
  }
  assert.equal(await Promise.all([admin, office, tech].map(passing)), Array(3).fill([200, 200]));
});

test('a server outlives the loss of its connections, and listens again', async () => {
  const [{ services }, other] = servers;
  const events = new EventEmitter();
  await services.database.listen(
    'news',
    (payload) => events.emit('news', payload),
    () => events.emit('back'),
  );
  const back = once(events, 'back');
  await sql`
    select pg_terminate_backend(pid) from pg_stat_activity
    where datname = current_database() and usename = current_user and pid <> pg_backend_pid()
  `.execute(other.services.database.system);
  await back;

  const news = once(events, 'news');
  await sql`select pg_notify('news', 'again')`.execute(services.database.system);
  assert.equal(await news, ['again']);
});

test('a job stays with the live process that runs it, and passes to another once that one is gone', async () => {
  const stored = await freshDatabase({ postgres: true });
  const settings = readSettings({ ...stored.environment, LOG_LEVEL: 'silent' });
  const [first, second, third] = await Promise.all([1, 2, 3].map(() => openServices(settings)));
  const [tenantId, runs, held] = [randomUUID(), [], new AbortController()];
  const enqueue = (name) =>
    third.database.forTenant(tenantId, (trx) => third.jobs.enqueue(trx, tenantId, [{ name, data: {} }]));
  const jobs = async () =>
    (await sql`select state, retry_count from pgboss.job`.execute(third.database.system)).rows;
  try {
    await enqueue('long');
    await first.jobs.work(async ({ name }) => {
      runs.push(`first: ${name}`);
      await once(held.signal, 'abort');
    });
    await until(() => runs.length === 1);
    await enqueue('short');
    await second.jobs.work(async ({ name }) => void runs.push(`second: ${name}`));
    await until(async () => (await jobs()).length === 1);
    assert.equal(await jobs(), [{ state: 'active', retryCount: 0 }]);

    await second.jobs.close();
    await first.database.close();
    await third.jobs.work(async ({ name }) => void runs.push(`third: ${name}`));
    await third.jobs.idle();
    assert.equal(runs, ['first: long', 'second: short', 'third: long']);
  } finally {
    held.abort();
    for (const services of [first, second, third]) await services.close();
    await stored.remove();
  }
});

test.run();
