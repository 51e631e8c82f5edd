import { createHash } from 'node:crypto';
import { mkdir, mkdtemp, readdir, readFile, rm, stat, truncate, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { provideRclone } from '@kladde/scripts/testing/programs';
import { readSettings } from '@kladde/server/base/settings';
import { requireBackupSettings } from '@kladde/server/company/backup/daily/check-settings';
import { openPlace } from '@kladde/server/company/backup/places/open-place';
import { DAY_MS, MINUTE_MS } from '@kladde/shared/base/time-units';
import { sql } from 'kysely';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { addDocument, kladde, runDueBackups } from '../../support/backups';
import { createBusiness } from '../../support/business';
import { send, signIn } from '../../support/client';
import { freshDatabase } from '../../support/database';
import { startS3 } from '../../support/s3';
import { startServer } from '../../support/server';

const rclone = provideRclone();
const metricsToken = 'a-token-for-the-metrics';
const clock = { now: () => new Date(now) };

let now = new Date(2091, 2, 1, 12).getTime();
let folder;
let copy;
let keyFile;
let database;
let server;
let business;
let plan;
let copySettings;

async function after(ms, services = server.services) {
  now += ms;
  return (await runDueBackups(services)).map(({ isSuccess }) => isSuccess);
}

async function lastBackupMetric() {
  const { body } = await send('GET', `${server.url}/metrics`, undefined, {
    authorization: `Bearer ${metricsToken}`,
  });
  return Number(/^kladde_last_backup_timestamp_seconds (\S+)/m.exec(body)[1]);
}

/** Each file of the second place, with a number that changes when it is written again. */
async function copied() {
  const paths = (await readdir(copy, { recursive: true })).filter((path) => /\.gz$|\w{64}$/.test(path));
  return new Map(
    await Promise.all(paths.map(async (path) => [path, (await stat(join(copy, path))).mtimeMs])),
  );
}
const newSince = async (before) => [...(await copied())].filter(([path, time]) => before.get(path) !== time);

/** Restores on a machine that has nothing but these settings, and works with the server there. */
async function onEmptyMachine(environment, source, work) {
  const empty = await freshDatabase({ postgres: true });
  try {
    const settings = readSettings({ ...empty.environment, ...environment });
    const { ok, output } = await kladde(settings, 'restore', source, '--key', keyFile);
    assert.ok(ok, output);
    const restored = await startServer({ database: empty, clock, settings: copySettings });
    try {
      const office = await signIn(restored.url, business.office.email, business.office.password);
      assert.is((await office.get(`/field/documents/${plan.clientId}`)).body.toString(), plan.text);
      await work?.(restored);
    } finally {
      await restored.stop();
    }
  } finally {
    await empty.remove();
  }
}

test.before(async () => {
  folder = await mkdtemp(join(tmpdir(), 'kladde-copy-'));
  [copy, keyFile] = [join(folder, 'copy'), join(folder, 'key.txt')];
  const { output } = await kladde(readSettings({}), 'backup-key', keyFile);
  const [, backupCopyPublicKey] = /BACKUP_COPY_PUBLIC_KEY=(\w+)/.exec(output);
  copySettings = {
    backupCopy: copy,
    backupCopyPublicKey,
    backupKeepDays: 2,
    backupKeepMonths: 0,
    logLevel: 'silent',
  };
  database = await freshDatabase({ postgres: true });
  server = await startServer({ database, clock, settings: { ...copySettings, metricsToken } });
  business = await createBusiness(server);
  plan = await addDocument(business, 'plan.txt');
});
test.after(async () => {
  await server?.stop();
  await database?.remove();
  await rm(folder, { recursive: true, force: true });
});

test('a key is for its owner alone and is never overwritten, and the server takes only a public one', async () => {
  assert.is((await stat(keyFile)).mode & 0o777, 0o600);
  assert.match((await kladde(readSettings({}), 'backup-key', keyFile)).output, 'is there already');
  const [secretKey] = /AGE-\S+/.exec(await readFile(keyFile, 'utf8'));
  assert.throws(
    () => readSettings({ BACKUP_COPY: copy, BACKUP_COPY_PUBLIC_KEY: secretKey }),
    ({ message }) => message.includes('must be the public key') && !message.includes(secretKey),
  );
  const refusalOf = (changes) =>
    requireBackupSettings({ ...server.services.settings, ...changes }).catch(String);
  assert.match(await refusalOf({ backupCopyPublicKey: undefined }), 'needs BACKUP_COPY_PUBLIC_KEY');
  assert.match(await refusalOf({ backupCopyPublicKey: `age1${'q'.repeat(58)}` }), 'has a wrong character');
  assert.match(await refusalOf({ backupStore: 'off' }), 'must be on');
});

test('a copy that fails is reported, and is tried again without a second backup', async () => {
  assert.equal(await after(0), [true, false]);
  const states = async () =>
    (await business.admin.get('/admin/backups')).body.targets.map(({ state }) => state);
  assert.equal([await states(), await lastBackupMetric()], [['complete', 'failed'], 0]);
  assert.is((await business.admin.get('/notifications')).body.items[0].kind, 'backupFailed');
  await mkdir(copy);
  assert.equal([await after(MINUTE_MS), await after(29 * MINUTE_MS)], [[], [true]]);
  assert.equal(
    [await states(), await lastBackupMetric()],
    [['complete', 'complete'], (now - 30 * MINUTE_MS) / 1000],
  );
});

test('neither the names nor the content of the second place show a business, a file or its hash', async () => {
  const paths = [...(await copied()).keys()];
  assert.is(paths.length, 3);
  for (const path of paths) {
    const bytes = await readFile(join(copy, path));
    const isList = path.endsWith('.gz');
    assert.ok(isList || bytes.toString().startsWith('age-encryption.org/v1\n'));
    const shown = path + (isList ? gunzipSync(bytes) : bytes);
    for (const secret of [plan.key, plan.text, business.tenantId, 'manifest.json'])
      assert.not.match(shown, secret);
  }
});

test('a file is sent once, and again only if the second place has lost a part of it', async () => {
  let before = await copied();
  assert.equal(await after(DAY_MS), [true, true]);
  // The list and the tables.
  assert.is((await newSince(before)).length, 2);
  for (const path of before.keys()) if (!path.endsWith('.gz')) await truncate(join(copy, path), 100);
  assert.match(
    (await kladde(server.services.settings, 'verify', copy, '--key', keyFile)).output,
    `${plan.key} is missing`,
  );

  before = await copied();
  await after(DAY_MS);
  assert.equal([(await newSince(before)).length, (await copied()).size], [3, 5]);
});

test('the copy opens only with its key, however an editor has saved that', async () => {
  const verified = async (...args) => (await kladde(server.services.settings, 'verify', ...args)).output;
  const other = join(folder, 'other.txt');
  await kladde(readSettings({}), 'backup-key', other);
  assert.match(await verified(copy), 'is encrypted');
  assert.match(await verified(copy, '--key', other), 'does not open');
  const text = await readFile(keyFile, 'utf8');
  await writeFile(other, text.replace(/.\n$/, ''));
  assert.match(await verified(copy, '--key', other), 'has a wrong character');
  await writeFile(other, `\ufeff${text.replaceAll('\n', '\r\n').toLowerCase()}`, 'utf16le');
  assert.match(await verified('latest', '--key', other), /^2091-03-03-\d+ in .*copy is sound/);
});

test('an empty machine restores from the second place and the key, and then sends no file again', () =>
  onEmptyMachine({}, copy, async ({ services }) => {
    const before = await copied();
    assert.equal(await after(DAY_MS, services), [true, true]);
    assert.is((await newSince(before)).length, 2);
  }));

test('tables of several parts are put together again', async () => {
  const { system } = server.services.database;
  const noise = createHash('shake256', { outputLength: 17 << 20 }).digest('base64');
  await sql`create table noise as select ${noise}::text as text`.execute(system);
  const before = await copied();
  await after(DAY_MS);
  await sql`drop table noise`.execute(system);
  assert.is((await newSince(before)).length, 3);
  assert.match((await kladde(server.services.settings, 'verify', copy, '--key', keyFile)).output, 'is sound');
});

(rclone ? test : test.skip)('a folder in a bucket takes the copy, is pruned, and restores', async () => {
  const s3 = await startS3(rclone);
  try {
    const { S3_URL, S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY } = s3.environment;
    const keys = {
      BACKUP_COPY_ACCESS_KEY_ID: S3_ACCESS_KEY_ID,
      BACKUP_COPY_SECRET_ACCESS_KEY: S3_SECRET_ACCESS_KEY,
    };
    const url = `${S3_URL}/of/brandt`;
    const settings = {
      ...readSettings({ ...database.environment, ...keys }),
      ...copySettings,
      backupCopy: url,
    };
    for (let day = 0; day < 3; day++)
      assert.equal(await after(DAY_MS, { ...server.services, settings }), [true, true]);
    // Two lists, their tables, and the file.
    assert.is((await s3.keys()).length, 5);
    assert.match(
      (await kladde(settings, 'backups', url)).output,
      /files: 1, complete, encrypted\n.*encrypted$/,
    );
    await onEmptyMachine(keys, url);

    assert.match(await openPlace(`${S3_URL}-other`, settings).catch(String), 'There is no bucket');
    const wrong = { ...settings, backupCopySecretAccessKey: 'wrong' };
    assert.match(await openPlace(url, wrong).catch(String), 'SignatureDoesNotMatch');
  } finally {
    await s3.stop();
  }
});

test.run();
