import { execFileSync } from 'node:child_process';
import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { copyFile, mkdtemp, readdir, readFile, rm, stat } from 'node:fs/promises';
import { request } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildApp } from '@kladde/server/app/app';
import { serveTasks } from '@kladde/server/app/commands/control-socket';
import { runTask } from '@kladde/server/app/commands/run-task';
import { secureServer } from '@kladde/server/base/http/https';
import { writeWholeFile } from '@kladde/server/company/backup/zip/whole-file';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { spawnCli } from '../support/cli';
import { send, signIn } from '../support/client';
import { freshDatabase } from '../support/database';
import { startServer } from '../support/server';
import { unzip } from '../support/zip';

const owner = { email: 'anke@brandt.test', password: 'a-test-password' };

let folder;
let database;
let server;
let stopTasks;

function newCertificate(name) {
  const [tlsCertFile, tlsKeyFile] = [join(folder, `${name}.crt`), join(folder, `${name}.key`)];
  const options = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${name} -addext subjectAltName=IP:127.0.0.1`;
  execFileSync('openssl', [...options.split(' '), '-out', tlsCertFile, '-keyout', tlsKeyFile], {
    stdio: 'pipe',
  });
  return { tlsCertFile, tlsKeyFile };
}

/** The app once more on the same data, with other settings. `/sender` answers with the address that it sees. */
async function withApp(settings, work) {
  const { services } = server;
  const app = await buildApp({ ...services, settings: { ...services.settings, ...settings } }, []);
  app.get('/sender', ({ ip }) => ip);
  await app.listen({ host: '127.0.0.1', port: 0 });
  return work(app.server.address().port).finally(() => app.close());
}

async function signInOverTls(port, ca) {
  const headers = { 'content-type': 'application/json' };
  const call = request({
    host: '127.0.0.1',
    port,
    method: 'POST',
    path: '/auth/login',
    headers,
    ca,
    agent: false,
  });
  const [response] = await once(call.end(JSON.stringify(owner)), 'response');
  return response.resume();
}

async function outputOf(name, input = {}, settings = server.services.settings) {
  const out = new PassThrough();
  const [output] = await Promise.all([text(out), runTask(settings, name, input, out)]);
  return output;
}

const messageOf = (work) =>
  work.then(
    () => 'It was not refused.',
    ({ message }) => message,
  );

async function command(...args) {
  const child = spawnCli(database.environment, args);
  assert.is(await child.exited, 0, child.output());
  return child.output();
}

test.before(async () => {
  folder = await mkdtemp(join(tmpdir(), 'kladde-operator-'));
  database = await freshDatabase({ postgres: false });
  server = await startServer({ database, settings: { logLevel: 'error' } });
  stopTasks = await serveTasks(server.services);
});
test.after(async () => {
  await stopTasks?.();
  await server?.stop();
  await database?.remove();
  await rm(folder, { recursive: true, force: true });
});

test('businesses are created and listed through the running server, and a mistake leaves none behind', async () => {
  const tenant = { company: 'Brandt', name: 'Anke Brandt', ...owner };
  assert.match(await messageOf(outputOf('createTenant', { ...tenant, password: 'short' })), /^password: /);
  assert.match(await outputOf('createTenant', tenant), 'anke@brandt.test can sign in');
  assert.match(await messageOf(outputOf('createTenant', { ...tenant, company: 'Again' })), /e-mail address/);
  await outputOf('createTenant', { ...tenant, company: 'Wolf', email: 'tanja@wolf.test' });
  assert.match(await outputOf('tenants'), /^\S{36} {2}Brandt\n\S{36} {2}Wolf\n$/);
  assert.match(await messageOf(outputOf('exportTenant')), /--tenant ID:\n.*Brandt/);
  assert.match(
    await messageOf(outputOf('resetPassword', { ...owner, email: 'a@b.test' })),
    /Nobody signs in/,
  );
  const elsewhere = { ...server.services.settings, dataDir: join(folder, 'none') };
  assert.match(await messageOf(outputOf('backup', {}, elsewhere)), /no Kladde database in/);
});

test('the command resets a password, which ends the sign-ins, and exports one business', async () => {
  const before = await signIn(server.url, 'tanja@wolf.test', owner.password);
  const [, password] = /Password: (\S+)/.exec(await command('reset-password', 'Tanja@Wolf.test'));
  assert.is((await before.get('/me')).status, 401);
  const { tenantId } = (await (await signIn(server.url, 'tanja@wolf.test', password)).get('/me')).body;

  const file = join(folder, 'export.zip');
  await writeWholeFile(file, (out) =>
    runTask(server.services.settings, 'exportTenant', { tenant: tenantId }, out),
  );
  const companies = JSON.parse(unzip(await readFile(file))['records/companies.json']);
  assert.equal(
    companies.map(({ name }) => name),
    ['Wolf'],
  );
  assert.is((await stat(file)).mode & 0o777, 0o600);
  assert.equal(await readdir(folder), ['export.zip']);
});

test('with its own certificate it serves HTTPS, with a secure cookie, and refuses files that do not fit', async () => {
  const [own, other] = [newCertificate('own'), newCertificate('other')];
  const ca = await readFile(own.tlsCertFile);
  const { statusCode, headers } = await withApp(own, (port) => signInOverTls(port, ca));
  assert.is(statusCode, 200);
  assert.match(headers['set-cookie'][0], /; Secure/);
  assert.match(headers['strict-transport-security'], /max-age/);

  const mistakes = [
    [{ tlsKeyFile: other.tlsKeyFile }, /does not belong/],
    [{ tlsKeyFile: own.tlsCertFile }, /Cannot read .*\(TLS_KEY_FILE\)/],
    [{ tlsCertFile: join(folder, 'none.crt') }, /Cannot read .*\(TLS_CERT_FILE\)/],
  ];
  for (const [mistake, cause] of mistakes) {
    assert.match(await messageOf(secureServer({ ...own, ...mistake }, server.services.log)), cause);
  }
});

test('a renewed certificate is taken up without a restart, once its key is there too', async () => {
  const [old, renewed] = [newCertificate('old'), newCertificate('renewed')];
  const [oldPem, renewedPem] = await Promise.all(
    [old, renewed].map(({ tlsCertFile }) => readFile(tlsCertFile)),
  );
  const messages = [];
  const keep = (message) => messages.push(message);
  const { serverFactory } = await secureServer(old, { warn: keep, info: keep }, 10);
  const secure = serverFactory((_, response) => response.end(), {});
  await once(secure.listen(0, '127.0.0.1'), 'listening');
  async function answersAfter(logged, ca) {
    while (!messages.some((message) => message.includes(logged))) await sleep(10);
    assert.is((await signInOverTls(secure.address().port, ca)).statusCode, 200);
  }
  try {
    await copyFile(renewed.tlsCertFile, old.tlsCertFile);
    await answersAfter('does not belong', oldPem);
    await copyFile(renewed.tlsKeyFile, old.tlsKeyFile);
    await answersAfter(`valid until ${new X509Certificate(renewedPem).validTo}`, renewedPem);
  } finally {
    secure.close();
  }
});

test('only a trusted proxy can say who the sender is, and that the line was encrypted', async () => {
  const forwarded = { 'x-forwarded-for': '198.51.100.1, 203.0.113.7', 'x-forwarded-proto': 'https' };
  const seenWith = (trustProxy) =>
    withApp({ trustProxy }, async (port) => {
      const url = `http://127.0.0.1:${port}`;
      const { headers } = await send('POST', `${url}/auth/login`, owner, forwarded);
      const { body } = await send('GET', `${url}/sender`, undefined, forwarded);
      return [body, /; Secure/.test(headers.get('set-cookie'))];
    });
  assert.equal(await seenWith(['loopback']), ['203.0.113.7', true]);
  assert.equal(await seenWith(['10.0.0.5']), ['127.0.0.1', false]);
  assert.equal(await seenWith(undefined), ['127.0.0.1', false]);
});

test.run();
