import { randomUUID } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { routes } from '@kladde/server/app/areas';
import { ListQuery, matching, pageOf, paginate } from '@kladde/server/company/api/pagination';
import { defineRoute, EVENT_STREAM } from '@kladde/server/company/api/route';
import { Id } from '@kladde/shared/base/values';
import { Team } from '@kladde/shared/company/people/records';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import * as v from 'valibot';
import { compressAssets } from '../../../scripts/bootstrap/compress.js';
import { type Business, createBusiness } from '../../support/business';
import { send } from '../../support/client';
import { freshDatabase, type TestDatabase } from '../../support/database';
import { startServer, type TestServer } from '../../support/server';

const probe = { summary: 'A probe', right: 'authenticated', response: v.unknown() } as const;
const probes = [
  defineRoute({
    ...probe,
    method: 'POST',
    path: '/probe/:id',
    params: v.object({ id: Id }),
    body: v.looseObject({ name: v.optional(v.string()) }),
    handler: async ({ params }) => params,
  }),
  defineRoute({
    ...probe,
    method: 'GET',
    path: '/probe/field',
    bucket: 'apiField',
    handler: async () => ({}),
  }),
  defineRoute({
    ...probe,
    method: 'GET',
    path: '/probe/billing',
    right: 'billing.write',
    module: 'billing',
    handler: async () => ({}),
  }),
  defineRoute({
    ...probe,
    method: 'GET',
    path: '/probe/fault',
    handler: () => Promise.reject(new Error('a secret detail')),
  }),
  defineRoute({
    ...probe,
    method: 'GET',
    path: '/probe/stream',
    response: EVENT_STREAM,
    async handler() {
      const stream = new PassThrough();
      stream.write('data: open\n\n');
      return stream;
    },
  }),
  defineRoute({
    ...probe,
    method: 'GET',
    path: '/probe/teams',
    query: ListQuery,
    response: pageOf(Team),
    handler: ({ caller, query, services }) =>
      services.database.forTenant(caller.tenantId, (trx) => {
        const teams = trx.selectFrom('teams').select(['id', 'version', 'name']);
        return paginate(teams.where(matching(query.q, ['name'])), query, { field: 'name', kind: 'text' });
      }),
  }),
];

const BASE_URL = 'https://kladde.example.test';
const PROBE = `/probe/${randomUUID()}`;
let database: TestDatabase;
let server: TestServer;
let business: Business;
let clientDir: string;
let now = Date.now();

const options = { routes: [...routes, ...probes], clock: { now: () => new Date(now) } };
const addressOf = (route) => `${server.url}/api/v1${route.path.replace(/:\w+/g, randomUUID())}`;
const outcome = ({ status, body }) => `${status} ${body.error?.code}`;
const inTenant = (work) => server.services.database.forTenant(business.tenantId, work);

test.before(async () => {
  database = await freshDatabase();
  clientDir = join(database.environment.DATA_DIR, 'app');
  await mkdir(join(clientDir, 'assets'), { recursive: true });
  await writeFile(join(clientDir, 'index.html'), '<title>Kladde</title>');
  server = await startServer({
    ...options,
    database,
    settings: { baseUrl: BASE_URL, logLevel: 'silent', clientDir },
  });
  business = await createBusiness(server);
});
test.after(async () => {
  await server.stop();
  await database.remove();
});

test('every route answers 401 without a session, and so does an unknown one', async () => {
  for (const route of [...routes, { method: 'GET', path: '/nothing' }, { method: 'PUT', path: '' }]) {
    const body = route.method === 'GET' ? undefined : '{broken';
    assert.is(outcome(await send(route.method, addressOf(route), body)), '401 unauthenticated', route.path);
  }
  assert.is(
    outcome(await business.tech.get('/me', { cookie: 'kladde_session=made-up' })),
    '401 unauthenticated',
  );
});

test('a write from a foreign origin is 403, even without a session', async () => {
  const writes = [...routes, ...probes].filter(({ method }) => method !== 'GET');
  const targets = [
    ...writes.map((route) => [route.method, addressOf(route)]),
    ...['login', 'logout', 'setup'].map((name) => ['POST', `${server.url}/auth/${name}`]),
  ];
  const foreign = [
    { origin: 'https://elsewhere.test' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'same-site', origin: server.url },
  ];
  for (const [method, url] of targets) {
    for (const headers of foreign)
      assert.is(outcome(await send(method, url, {}, headers)), '403 forbidden', url);
  }
});

test('the own origin may write, and any origin may read', async () => {
  for (const origin of [server.url, BASE_URL]) {
    assert.is((await business.tech.post(PROBE, {}, { origin, 'sec-fetch-site': 'same-origin' })).status, 200);
  }
  assert.is((await business.tech.get('/me', { 'sec-fetch-site': 'cross-site' })).status, 200);
});

test('a request that names another user than the session is 401', async () => {
  const { tech, tech2 } = business;
  const answer = await tech.get('/me', { 'kladde-user': tech2.id });
  assert.equal([answer.status, answer.body.error.details], [401, { reason: 'other_user' }]);
  assert.is((await tech.get('/me', { 'kladde-user': tech.id })).body.id, tech.id);
});

test('rights, modules and the account itself are read anew on each request', async () => {
  const { tech2, office } = business;
  const change = (values) =>
    inTenant((trx) => trx.updateTable('users').set(values).where('id', '=', tech2.id).execute());
  const { roleId } = await inTenant((trx) =>
    trx.selectFrom('users').select('roleId').where('id', '=', office.id).executeTakeFirstOrThrow(),
  );
  assert.is(outcome(await tech2.get('/probe/billing')), '403 forbidden');
  await change({ roleId });
  assert.is((await tech2.get('/probe/billing')).status, 200);
  await inTenant((trx) =>
    trx
      .updateTable('companies')
      .set({ modules: ['reports'] })
      .execute(),
  );
  assert.is(outcome(await tech2.get('/probe/billing')), '403 module_disabled');
  await change({ active: false });
  assert.is((await tech2.get('/me')).status, 401);
  await change({ active: true, roleId: null });
  assert.is((await tech2.get('/me')).status, 401);
});

test('each kind of bad input gets its own error in the envelope', async () => {
  const { tech } = business;
  const nested = (depth) => `${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`;
  const padded = (bytes) => `{"a":"${'x'.repeat(bytes - 8)}"}`;
  assert.is((await tech.post(PROBE, nested(32))).status, 200);
  assert.is((await tech.post(PROBE, padded(2 * 1024 * 1024))).status, 200);
  assert.is((await tech.post(PROBE, '')).status, 200);

  const notUtf8 = Buffer.from('{"a":"\xff"}', 'latin1');
  for (const body of [
    '{broken',
    'null',
    nested(33),
    nested(100_000),
    '{"__proto__":{}}',
    notUtf8,
    new FormData(),
  ]) {
    assert.is(outcome(await tech.post(PROBE, body)), '422 invalid', String(body).slice(0, 20));
  }
  assert.is(outcome(await tech.post(PROBE, '{}', { 'content-type': 'text/plain' })), '422 invalid');
  assert.equal((await tech.post(PROBE, { name: 1 })).body.error.details, [
    { path: 'name', message: 'Expected: string.' },
  ]);
  for (const bytes of [2 * 1024 * 1024 + 1, 20 * 1024 * 1024]) {
    assert.is(outcome(await tech.post(PROBE, padded(bytes))), '413 payload_too_large');
  }
  for (const path of ['/probe/7', `/probe/${'7'.repeat(500)}`, '/probe/%zz', '/nothing']) {
    assert.is(outcome(await tech.post(path, {})), '404 not_found', path);
  }
});

test('a fault is answered as internal, and tells nothing of itself', async () => {
  const answer = await business.tech.get('/probe/fault');
  assert.is(outcome(answer), '500 internal');
  assert.not.match(JSON.stringify(answer.body), 'secret');
});

test("a message is in the user's language, and without a session in the browser's", async () => {
  const messageFor = async (language) =>
    (await send('GET', `${server.url}/api/v1/me`, undefined, { 'accept-language': language })).body.error
      .message;
  assert.is(await messageFor('fr, de;q=0.5, en-GB;q=0.8'), 'Please sign in.');
  assert.is(await messageFor('fr'), 'Bitte melden Sie sich an.');
  const signedIn = await business.tech.get('/nothing', { 'accept-language': 'de' });
  assert.is(signedIn.body.error.message, 'There is no such address.');
});

test('paging through a list gives each row once, with equal and very long names too', async () => {
  const names = [
    'Nord',
    'Nord',
    'Nord',
    '100% Süd',
    `${'ü'.repeat(19_000)}1`,
    `${'ü'.repeat(19_000)}2`,
    'West',
  ];
  const teams = names.map((name) => ({ id: randomUUID(), version: 1, name }));
  await inTenant((trx) => trx.insertInto('teams').values(teams).execute());
  const seen = [];
  let cursor = '';
  do {
    const { body } = await business.tech.get(`/probe/teams?limit=1&cursor=${cursor}`);
    seen.push(...body.items.map(({ id }) => id));
    cursor = body.nextCursor;
  } while (cursor !== null);
  assert.equal(seen.sort(), teams.map(({ id }) => id).sort());

  for (const q of ['%', 'SÜD 100']) {
    const found = await business.tech.get(`/probe/teams?q=${encodeURIComponent(q)}`);
    assert.equal(found.body, { items: [teams[3]], nextCursor: null }, q);
  }
  for (const query of ['limit=0', 'limit=201', 'limit=x', 'cursor=abc', 'q=%00']) {
    assert.is(outcome(await business.tech.get(`/probe/teams?${query}`)), '422 invalid', query);
  }
});

test('the OpenAPI document has every route with its right, and the sync operations', async () => {
  const { body: document } = await business.tech.get('/openapi.json');
  assert.is(document.openapi, '3.1.0');
  for (const { path, method, right } of routes) {
    const operation = document.paths[`/api/v1${path.replace(/:(\w+)/g, '{$1}')}`][method.toLowerCase()];
    assert.is(operation['x-right'], right, path);
    assert.ok(operation.responses[401] && operation.responses[429], path);
  }
  assert.ok(document.components.responses[429].headers['Retry-After']);
  const { 'note.add': addNote, 'company.setUp': internal } = document['x-sync-operations'];
  assert.is(addNote['x-right'], 'fieldwork.record');
  assert.ok(addNote.payload.required.includes('text'));
  assert.is(internal, undefined);
});

test('JSON and its errors carry the security headers that concern data, and a page has its policy too', async () => {
  const names = [
    'x-content-type-options',
    'cross-origin-resource-policy',
    'x-frame-options',
    'strict-transport-security',
  ];
  const answers = [
    await business.tech.get('/me'),
    await send('GET', `${server.url}/api/v1/me`),
    await send('GET', server.url),
  ];
  for (const { headers } of answers) {
    assert.equal(
      names.map((name) => headers.get(name)),
      ['nosniff', 'same-origin', 'DENY', 'max-age=31536000'],
    );
  }
  assert.equal(
    answers.map(({ headers }) => headers.has('content-security-policy')),
    [false, false, true],
  );
});

test('an asset travels as the build has compressed it, and plain to whoever cannot unpack that', async () => {
  const [file, script] = [join(clientDir, 'assets/app-1a2b.js'), 'console.log(1);'.repeat(500)];
  await writeFile(file, script);
  compressAssets(clientDir);
  for (const [encoding, sent] of [
    ['br', `${file}.br`],
    ['gzip', `${file}.gz`],
    ['identity', file],
  ]) {
    const answer = await fetch(`${server.url}/assets/app-1a2b.js`, {
      headers: { 'accept-encoding': encoding },
    });
    assert.is(await answer.text(), script);
    assert.is(Number(answer.headers.get('content-length')), (await readFile(sent)).length);
    assert.match(answer.headers.get('content-type'), 'javascript');
    assert.match(answer.headers.get('cache-control'), 'immutable');
  }
});

test('a device gets the fonts for other scripts, and no other file of a package', async () => {
  const statusOf = async (file) => (await fetch(`${server.url}/fonts/${file}`, { method: 'HEAD' })).status;
  const thai = '@fontsource/noto-sans-thai';
  assert.is(await statusOf(`${thai}/files/noto-sans-thai-thai-400-normal.woff`), 200);
  assert.is(await statusOf('@fontsource-variable/noto-sans-sc/unicode.json'), 200);
  for (const file of [
    `${thai}/files/none.woff`,
    `${thai}/package.json`,
    '@fontsource/noto-sans-none/unicode.json',
  ]) {
    assert.is(await statusOf(file), 404, file);
  }
});

test('the server stops although an event stream is open, which is not compressed', async () => {
  const response = await fetch(`${server.url}/api/v1/probe/stream`, {
    headers: { cookie: business.tech.cookie },
  });
  assert.is(response.headers.get('content-encoding'), null);
  const ended = response.text().catch(() => 'cut off');
  await server.stop();
  const settings = { apiRateLimitPerMinute: 3, apiFieldRateLimitPerMinute: 5 };
  server = await startServer({ ...options, database, settings });
  assert.is(await ended, 'cut off');
});

test('each user has two separate buckets, which answer 429 with Retry-After and fill again', async () => {
  const { tech, office } = await createBusiness(server);
  const statuses = async (path, count) => {
    const answers = await Promise.all(Array.from({ length: count }, () => tech.get(path)));
    return answers.map(({ status }) => status).sort();
  };
  assert.equal(await statuses('/me', 4), [200, 200, 200, 429]);
  assert.equal(await statuses('/probe/field', 6), [200, 200, 200, 200, 200, 429]);
  assert.is((await office.get('/me')).status, 200);

  now += 45_000;
  for (const path of ['/me', '/probe/field']) {
    const refused = await tech.get(path);
    assert.equal([outcome(refused), refused.headers.get('retry-after')], ['429 rate_limited', '15']);
  }
  now += 15_000;
  assert.is((await tech.get('/me')).status, 200);
});

test.run();
