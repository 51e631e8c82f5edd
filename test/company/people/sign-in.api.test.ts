import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setPassword } from '@kladde/server/company/people/passwords';
import { addToCount } from '@kladde/server/company/rate-limits/rate-counters';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBusiness } from '../../support/business';
import { cookieOf, send, signIn } from '../../support/client';
import { startServer, type TestServer } from '../../support/server';

const DAY_MS = 86_400_000;
const owner = { email: 'Chefin@Brandt.test', password: 'ten chars!' };
let server: TestServer;
let clientDir: string;
let now = Date.now();

const get = (path, headers = {}) => send('GET', server.url + path, undefined, headers);
const post = (path, body, headers = {}) => send('POST', server.url + path, body, headers);

test.before(async () => {
  clientDir = await mkdtemp(join(tmpdir(), 'kladde-client-'));
  await mkdir(join(clientDir, 'assets'));
  await writeFile(join(clientDir, 'index.html'), '<title>Kladde</title>');
  await writeFile(join(clientDir, 'sw.js'), '');
  await writeFile(join(clientDir, 'assets/app-1a2b.js'), 'console.log(1);'.repeat(500));
  server = await startServer({
    settings: { clientDir, trustProxy: ['loopback'] },
    clock: { now: () => new Date(now) },
  });
});
test.after(async () => {
  await server.stop();
  await rm(clientDir, { recursive: true });
});

test('the printed link sets up one business, once, and signs its administrator in', async () => {
  const token = new URL(server.setUpLink).searchParams.get('token');
  const form = { ...owner, token, companyName: 'Brandt', name: 'Anke', locale: 'de' };
  assert.equal((await get('/auth/setup')).body, { needed: true });
  assert.is((await post('/auth/setup', { ...form, token: 'guess' })).status, 403);
  assert.is(
    (await post('/auth/setup', { ...form, password: 'too short' })).body.error.details[0].path,
    'password',
  );

  const answers = await Promise.all([1, 2, 3, 4].map(() => post('/auth/setup', form)));
  const [created, ...others] = answers.sort((a, b) => a.status - b.status);
  assert.is(created.status, 201);
  assert.ok(others.every(({ status }) => status === 403 || status === 409));
  assert.is((await server.services.database.system.selectFrom('tenants').select('id').execute()).length, 1);
  assert.ok(created.body.rights.includes('users.manage'));
  assert.equal((await get('/api/v1/me', { cookie: cookieOf(created) })).body, created.body);
  assert.equal((await get('/auth/setup')).body, { needed: false });
  assert.is((await post('/auth/setup', form)).status, 409);
});

test('signing in sets a cookie that scripts cannot read and the database does not hold', async () => {
  const answer = await post('/auth/login', { ...owner, email: ' CHEFIN@brandt.TEST' });
  const cookie = cookieOf(answer);
  assert.match(answer.headers.get('set-cookie'), /HttpOnly; SameSite=Lax/);
  assert.not.match(answer.headers.get('set-cookie'), 'Secure');
  assert.equal((await get('/api/v1/me', { cookie })).body, answer.body);
  const stored = await server.services.database.system.selectFrom('signIns').selectAll().execute();
  assert.not.match(JSON.stringify(stored), cookie.split('=')[1]);

  assert.is((await post('/auth/logout', undefined, { cookie })).status, 200);
  assert.is((await get('/api/v1/me', { cookie })).status, 401);
});

test('the cookie is Secure for a page on https', async () => {
  const answer = await post('/auth/login', owner, { origin: server.url.replace('http', 'https') });
  assert.match(answer.headers.get('set-cookie'), 'Secure');
});

test('a sign-in ends 60 days after its last use', async () => {
  const client = await signIn(server.url, owner.email, owner.password);
  for (const [days, status] of [
    [59, 200],
    [59, 200],
    [60, 401],
  ]) {
    now += days * DAY_MS;
    assert.is((await client.get('/me')).status, status);
  }
});

test('a wrong password and an unknown address get the same answer', async () => {
  const wrong = await post('/auth/login', { ...owner, password: 'wrong' });
  const unknown = await post('/auth/login', { ...owner, email: 'nobody@brandt.test' });
  assert.is(wrong.status, 401);
  assert.equal([unknown.status, unknown.body], [wrong.status, wrong.body]);
  assert.is((await post('/auth/login', { email: 'a\0@b.test', password: 'x' })).status, 422);
});

test('ten failures lock an address for five minutes, and successes do not count', async () => {
  const { tech, office } = await createBusiness(server);
  const attempt = ({ email }, password) => post('/auth/login', { email, password });
  for (let i = 0; i < 10; i++) {
    assert.is((await attempt(tech, tech.password)).status, 200);
    assert.is((await attempt(tech, 'wrong')).status, 401);
  }
  const locked = await attempt(tech, tech.password);
  assert.equal([locked.status, locked.headers.get('retry-after')], [429, '300']);
  assert.is((await attempt(office, office.password)).status, 200);
  now += 300_000;
  assert.is((await attempt(tech, tech.password)).status, 200);
});

test('200 failures lock their sender for five minutes, whichever addresses they tried, and no other sender', async () => {
  const { tech } = await createBusiness(server);
  const [sender, other] = ['203.0.113.7', '203.0.113.8'];
  const attempt = (from, { email, password }) =>
    post('/auth/login', { email, password }, { 'x-forwarded-for': from });
  // Hashing the first 198 would only cost time.
  await addToCount(server.services, `logInFrom:${sender}`, 198, 300_000);
  for (const email of ['one@nobody.test', 'two@nobody.test']) {
    assert.is((await attempt(sender, tech)).status, 200);
    assert.is((await attempt(sender, { email, password: 'wrong' })).status, 401);
  }
  const { status, body, headers } = await attempt(sender, tech);
  assert.equal([status, body.error.code, headers.get('retry-after')], [429, 'rate_limited', '300']);
  assert.is((await attempt(other, tech)).status, 200);
  now += 300_000;
  assert.is((await attempt(sender, tech)).status, 200);
});

test("a new password ends the user's sign-ins, and an address signs in to one business only", async () => {
  const { tenantId, tech } = await createBusiness(server);
  const login = { tenantId, userId: tech.id, email: tech.email, password: 'a new password' };
  const taken = await setPassword(server.services, { ...login, email: owner.email }).catch((error) => error);
  assert.is(taken.code, 'invalid');
  await setPassword(server.services, login);
  assert.is((await tech.get('/me')).status, 401);
  assert.is((await signIn(server.url, login.email, login.password)).id, tech.id);
});

test("every page's address gives the app, and only hashed files are cached for good", async () => {
  for (const path of ['/', '/login', '/field/orders/7?tab=a.b']) {
    const { status, body, headers } = await get(path);
    assert.equal(
      [status, body, headers.get('cache-control')],
      [200, '<title>Kladde</title>', 'no-cache'],
      path,
    );
    assert.match(
      headers.get('content-security-policy'),
      /script-src 'self' 'sha256-[^']+' 'wasm-unsafe-eval';/,
    );
    assert.not.match(headers.get('content-security-policy'), 'upgrade-insecure-requests');
  }
  assert.is((await get('/sw.js')).headers.get('cache-control'), 'no-cache');
  const asset = await get('/assets/app-1a2b.js', { 'accept-encoding': 'gzip' });
  assert.match(asset.headers.get('cache-control'), 'immutable');
  assert.is(asset.headers.get('content-encoding'), 'gzip');
  for (const path of ['/assets/gone.js', '/gone.png', '/api/v2/me']) {
    assert.is((await get(path)).body.error.code, 'not_found', path);
  }
  assert.is((await get('/healthz')).status, 200);
});

test.run();
