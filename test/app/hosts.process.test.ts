import { type IncomingMessage, type OutgoingHttpHeaders, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { buildApp } from '@kladde/server/app/app';
import { routes } from '@kladde/server/app/areas';
import { readSettings } from '@kladde/server/base/settings';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { startServer, type TestServer } from '../support/server';

const METRICS_TOKEN = 'a-token-for-the-metrics';

type Ask = (
  host: string,
  path?: string,
  headers?: OutgoingHttpHeaders,
) => Promise<{ status: number; body: string }>;

let server: TestServer;
let warnings: unknown[];

/** Every request goes to the test's own server on the loopback address. Only its `Host` header differs. */
async function withSettings(
  environment: Record<string, string>,
  work: (ask: Ask) => Promise<void>,
): Promise<void> {
  const { services } = server;
  const log = services.log.child({});
  log.child = () => log;
  log.warn = (fields) => void warnings.push(fields);
  warnings = [];
  const app = await buildApp({ ...services, log, settings: readSettings(environment) }, routes);
  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  await work(async (host, path = '/auth/setup', headers = {}) => {
    const options = { agent: false, headers: { host, 'accept-language': 'en', ...headers } };
    const answer = await new Promise<IncomingMessage>((resolve, reject) =>
      request(url + path, options, resolve)
        .on('error', reject)
        .end(),
    );
    return { status: answer.statusCode ?? 0, body: await text(answer) };
  }).finally(() => app.close());
}

async function assertStatus(ask: Ask, status: number, hosts: readonly string[]): Promise<void> {
  for (const host of hosts) assert.is((await ask(host)).status, status, host);
}

test.before(async () => {
  server = await startServer();
});
test.after(() => server.stop());

test('by default only localhost and IP addresses are answered', () =>
  withSettings({}, async (ask) => {
    await assertStatus(ask, 200, [
      'localhost',
      'LocalHost.:3000',
      'app.localhost',
      '127.0.0.1:3000',
      '192.0.2.7',
      '[::1]:3000',
      '[2001:db8::7]',
    ]);
    await assertStatus(ask, 403, [
      'office-pc:3000',
      'localhost.other.test',
      'notlocalhost',
      '127.0.0.1.other.test',
      'other.test@localhost',
    ]);
  }));

test('BASE_URL and the listed names are answered on any port, and no name below them', () =>
  withSettings(
    { BASE_URL: 'https://kladde.firm.test:8443', ALLOWED_HOSTS: 'Office-PC, büro.test.' },
    async (ask) => {
      await assertStatus(ask, 200, [
        'kladde.firm.test',
        'kladde.firm.test:8443',
        'office-pc:3000',
        'xn--bro-hoa.test',
        'localhost',
      ]);
      await assertStatus(ask, 403, ['firm.test', 'old.kladde.firm.test', 'office-pc.other.test']);
    },
  ));

test('a refusal names the host and the setting, for the API, for a page and once in the log', () =>
  withSettings({}, async (ask) => {
    for (const path of ['/api/v1/me', '/auth/setup', '/', '/sw.js']) {
      const { status, body } = await ask('office-pc:3000', path);
      assert.is(status, 403, path);
      const { code, details, message } = JSON.parse(body).error;
      assert.equal([code, details], ['forbidden', { reason: 'unknown_host' }]);
      assert.match(message, /“office-pc”.*ALLOWED_HOSTS/);
    }
    const page = await ask('office-pc', '/login', { accept: 'text/html', 'accept-language': 'de' });
    assert.is(page.status, 403);
    assert.match(page.body, /^Kladde antwortet nicht unter dem Namen „office-pc“.*ALLOWED_HOSTS/);
    assert.equal(warnings, [{ host: 'office-pc' }]);
  }));

test('a trusted proxy is answered under any name, and nobody else can claim to be one', async () => {
  const forwarded = { 'x-forwarded-host': 'localhost', 'x-forwarded-for': '192.0.2.7' };
  await withSettings({ TRUST_PROXY: 'loopback' }, async (ask) => {
    await assertStatus(ask, 200, ['kladde.firm.test']);
    assert.is(
      (await ask('kladde:3000', '/auth/setup', { 'x-forwarded-host': 'kladde.firm.test' })).status,
      200,
    );
  });
  await withSettings({ TRUST_PROXY: '192.0.2.7' }, async (ask) => {
    assert.is((await ask('kladde.firm.test', '/auth/setup', forwarded)).status, 403);
  });
});

test('the health check and the metrics are answered under any name', () =>
  withSettings({ METRICS_TOKEN }, async (ask) => {
    assert.equal(await ask('kladde:3000', '/healthz'), { status: 200, body: '{"status":"ok"}' });
    assert.is((await ask('kladde:3000', '/metrics')).status, 401);
    assert.is(
      (await ask('kladde:3000', '/metrics', { authorization: `Bearer ${METRICS_TOKEN}` })).status,
      200,
    );
  }));

test('a list of names with a scheme, a port or a wildcard stops the start', () => {
  for (const names of ['https://office-pc', 'office-pc:3000', '*', '*.firm.test', 'a b', 'a,,b']) {
    assert.throws(() => readSettings({ ALLOWED_HOSTS: names }), /ALLOWED_HOSTS must list names/, names);
  }
});

test.run();
