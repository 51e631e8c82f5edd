import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBusiness } from '../../support/business';
import { spawnCli } from '../../support/cli';
import { signIn } from '../../support/client';
import { freshDatabase, ROOT } from '../../support/database';
import { FlushedDisk } from '../../support/flushed-disk';
import { startServer } from '../../support/server';
import { sha256 } from '../../support/sha256';
import { until } from '../../support/until';
import { unzip } from '../../support/zip';

const plan = { clientId: randomUUID(), kind: 'document', bytes: Buffer.from('The plan of the boiler room') };
const shortMinutes = `--import=${new URL('../../support/short-minutes.js', import.meta.url)}`;

let folder;
let database;
let business;

async function serveUntil(environment, hasEnded) {
  const settings = { ...database.environment, NODE_OPTIONS: shortMinutes, LOG_LEVEL: 'info', ...environment };
  const server = spawnCli(settings);
  try {
    await server.listening();
    await until(() => hasEnded(server.output()));
  } finally {
    await server.kill('SIGTERM');
  }
}

async function command(...args) {
  const child = spawnCli(database.environment, args);
  return { code: await child.exited, output: child.output() };
}

/** Leaves in the data folder only what the command has flushed. */
async function restoreBeforePowerCut() {
  const { DATA_DIR } = database.environment;
  const [disk, FLUSH_JOURNAL] = [new FlushedDisk(DATA_DIR), join(folder, 'flushes')];
  const NODE_OPTIONS = `--require "${join(ROOT, 'test/support/record-flushes.cjs')}"`;
  const child = spawnCli({ ...database.environment, FLUSH_JOURNAL, NODE_OPTIONS }, ['restore', 'latest']);
  assert.is(await child.exited, 0, child.output());
  for (const line of (await readFile(FLUSH_JOURNAL, 'latin1')).trim().split('\n')) disk.apply(line);
  await rm(DATA_DIR, { recursive: true });
  disk.writeTo(DATA_DIR);
}

test.before(async () => {
  folder = await mkdtemp(join(tmpdir(), 'kladde-backups-'));
  database = await freshDatabase({ postgres: false });
  const server = await startServer({ database });
  business = await createBusiness(server);
  await business.office.upload(plan);
  await server.stop();
});
test.after(async () => {
  await database?.remove();
  await rm(folder, { recursive: true, force: true });
});

test('with no setting a server makes a daily backup, which brings an emptied data folder back for good', async () => {
  const { DATA_DIR } = database.environment;
  await serveUntil({}, (output) => /The backup .* is written/.test(output));
  await rm(DATA_DIR, { recursive: true });
  await mkdir(DATA_DIR);

  await restoreBeforePowerCut();
  const server = await startServer({ database });
  try {
    const office = await signIn(server.url, business.office.email, business.office.password);
    assert.equal((await office.get(`/field/documents/${plan.clientId}`)).body, plan.bytes);
  } finally {
    await server.stop();
  }
});

test('a backup that lacks a file is written, fails with its name, and pushes no complete one out', async () => {
  const { DATA_DIR } = database.environment;
  const [zips, file] = [join(folder, 'zips'), join(folder, 'now.zip')];
  const entry = `files/${business.tenantId}/${sha256(plan.bytes)}`;
  assert.is((await command('backup', file)).code, 0);
  await mkdir(zips);
  await copyFile(file, join(zips, 'kladde-2020-01-01.zip'));
  for (const lost of [join(DATA_DIR, 'files'), `${DATA_DIR}-backups`])
    await rm(lost, { recursive: true, force: true });

  await serveUntil({ BACKUP_DIR: zips, BACKUP_KEEP_DAYS: '1' }, (output) =>
    /scheduled backup is made|The backup \S+ in \S+zips/.test(output),
  );
  const { code, output } = await command('backup', file);
  assert.equal([code, existsSync(join(zips, 'kladde-2020-01-01.zip'))], [1, true]);
  assert.match(output, `${entry} is missing`);
  assert.equal(JSON.parse(unzip(await readFile(file))['manifest.json']).missingFiles, [entry]);
  assert.match((await readdir(zips)).sort()[1], /^kladde-[\d-]+\.incomplete\.zip$/);
});

test.run();
