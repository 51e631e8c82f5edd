import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSettings } from '@kladde/server/base/settings';
import { claimRun, keepingClaim } from '@kladde/server/company/backup/daily/runs';
import { backUpIfDue } from '@kladde/server/company/backup/daily/schedule';
import { folderPlace } from '@kladde/server/company/backup/places/folder-place';
import { backupsIn } from '@kladde/server/company/backup/places/lists';
import { prunePlace } from '@kladde/server/company/backup/places/prune';
import { lackingIn } from '@kladde/server/company/backup/read-backup';
import { withChosenBackup } from '@kladde/server/company/backup/restore/find-backup';
import { storeFolderOf } from '@kladde/server/company/backup/store/store-folder';
import { writeToStore } from '@kladde/server/company/backup/store/write-store';
import { withContent } from '@kladde/server/company/backup/write-backup';
import { DAY_MS, MINUTE_MS } from '@kladde/shared/base/time-units';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { addDocument, kladde, runDueBackups, storedAt } from '../../support/backups';
import { createBusiness } from '../../support/business';
import { freshDatabase } from '../../support/database';
import { filesIn } from '../../support/folders';
import { startMailbox } from '../../support/mailbox';
import { startServer } from '../../support/server';
import { unzip } from '../../support/zip';

let now = new Date(2091, 2, 1, 12).getTime();
let folder;
let mailbox;
let server;
let database;
let settings;
let store;
let brandt;
let wolf;
let plan;
let lost;

const names = async (place = store) => (await backupsIn(folderPlace(place))).map(({ name }) => name);
const inStore = ({ place }) => join(store, 'objects', place);
const stateFor = async ({ admin }) => (await admin.get('/admin/backups')).body;
const bellOf = async (user) => (await user.get('/notifications')).body.items.map(({ kind }) => kind);

async function after(ms) {
  now += ms;
  return (await runDueBackups(server.services)).map(({ isSuccess }) => isSuccess);
}

/** As an erasure leaves it: no row names the file, and the storage no longer has it. */
async function erase(document) {
  await server.services.database.system.deleteFrom('uploads').where('id', '=', document.clientId).execute();
  await rm(storedAt(settings, document));
}

test.before(async () => {
  folder = await mkdtemp(join(tmpdir(), 'kladde-backups-'));
  mailbox = await startMailbox();
  database = await freshDatabase({ postgres: true });
  server = await startServer({
    database,
    clock: { now: () => new Date(now) },
    settings: { ...mailbox.settings, backupKeepDays: 2, backupKeepMonths: 0, logLevel: 'silent' },
  });
  ({ settings } = server.services);
  store = `${settings.dataDir}-backups`;
});
test.after(async () => {
  await server?.stop();
  await database?.remove();
  await mailbox?.stop();
  await rm(folder, { recursive: true, force: true });
});

test('a server with no business makes no backup and no folder', async () => {
  assert.equal([await after(0), existsSync(store)], [[], false]);
});

test('the store is inside the data folder only where it cannot be beside it', async () => {
  const dataDir = join(folder, 'data');
  const storeWith = (more = {}) => storeFolderOf(readSettings({ DATA_DIR: dataDir, ...more }));
  await mkdir(dataDir);
  assert.is(storeWith(), `${dataDir}-backups`);
  assert.is(storeWith({ BACKUP_STORE: 'off' }), undefined);
  // A file system of its own, as a container's volume is.
  assert.is(storeWith({ DATA_DIR: '/dev' }), '/dev/backups');
});

test('each day gets one backup, and a file is stored once however many hold it', async () => {
  [brandt, wolf] = [await createBusiness(server), await createBusiness(server, 'de')];
  plan = await addDocument(brandt, 'plan.txt');
  assert.is((await stateFor(brandt)).targets[0].state, 'pending');
  assert.equal([await after(0), await after(MINUTE_MS)], [[true], []]);
  const { ino } = await stat(inStore(plan));
  assert.equal(await after(DAY_MS), [true]);

  assert.equal(await names(), ['2091-03-01-120000', '2091-03-02-120100']);
  assert.is((await filesIn(store)).filter((name) => name === plan.key).length, 1);
  assert.is((await stat(inStore(plan))).ino, ino);
  assert.is((await stat(store)).mode & 0o777, 0o700);
  assert.match(
    (await kladde(settings, 'backups')).output,
    /2091-03-01-120000 {2}businesses: 2, files: 1, complete/,
  );
  assert.equal((await stateFor(wolf)).targets, [
    { target: 'store', state: 'complete', lastCompleteAt: new Date(now).toISOString(), nextTryAt: null },
  ]);
  assert.is((await brandt.office.get('/admin/backups')).status, 403);
});

test('a backup is found by its name, its day, its folder or its list, and its tables alone are no backup', async () => {
  const verified = async (...args) => (await kladde(settings, 'verify', ...args)).output;
  for (const name of ['2091-03-01-120000', '2091-03-01', join(store, 'backups/2091-03-01-120000.list.gz')])
    assert.match(await verified(name), /^2091-03-01-120000 in .* is sound/);
  for (const args of [['latest'], [store], ['latest', '--from', store]])
    assert.match(await verified(...args), /^2091-03-02-120100 in .* is sound/);
  assert.match(await verified('2091-02-01'), 'There is no backup 2091-02-01');
  assert.match(await verified(join(store, 'objects/tables/2091-03-01-120000.zip')), 'It lacks files/');
});

test('an erased file leaves the store with the last backup that names it', async () => {
  const letter = await addDocument(brandt, 'letter.txt');
  await writeFile(join(store, 'objects/notes.txt'), 'Not ours');
  await after(DAY_MS);
  await erase(letter);
  await after(DAY_MS);
  assert.equal([existsSync(inStore(letter)), existsSync(storedAt(settings, letter))], [true, false]);
  await after(DAY_MS);
  assert.equal(await filesIn(join(store, 'objects')), [
    ...['2091-03-04-120100.zip', '2091-03-05-120100.zip', plan.key, 'notes.txt'].sort(),
  ]);
});

test('a file that is erased while the backup is made does not make it incomplete', async () => {
  const photo = await addDocument(brandt, 'photo.txt');
  async function readAll(request, work) {
    const result = await server.services.database.readAll(request, work);
    if (existsSync(storedAt(settings, photo))) await erase(photo);
    return result;
  }
  const services = { ...server.services, database: { ...server.services.database, readAll } };
  assert.equal(await withContent(services, async ({ lacking }) => lacking), []);
});

test('whichever step of a backup or of pruning is the last, every listed backup is whole', async () => {
  const [copy, extra] = [join(folder, 'interrupted'), await addDocument(brandt, 'extra.txt')];
  const { signal } = new AbortController();
  now += DAY_MS;
  await withContent(server.services, async (content) => {
    for (let allowed = 0, hasEnded = false; !hasEnded; allowed++) {
      await rm(copy, { recursive: true, force: true });
      await cp(store, copy, { recursive: true });
      const whole = folderPlace(copy);
      let steps = 0;
      const step = (work) => (steps++ < allowed ? work() : Promise.reject(new Error('Killed')));
      const place = {
        ...whole,
        put: (name, chunks) => step(() => whole.put(name, chunks)),
        async remove(names) {
          for (const name of names) await step(() => whole.remove([name]));
        },
      };
      hasEnded = await writeToStore(place, content, signal)
        .then((name) => prunePlace(place, name, { days: 1, months: 0 }))
        .then(
          () => true,
          (error) => assert.is(error.message, 'Killed'),
        );
      assert.ok((await names(copy)).length > 0);
      for (const backup of await names(copy))
        assert.equal(
          await withChosenBackup(settings, { backup, from: copy }, async (one) => lackingIn(one)),
          [],
        );
    }
  });
  assert.equal(await names(copy), ['2091-03-06-120100']);

  await writeFile(join(copy, 'backups/2091-03-07-120000.list.gz'), '');
  await writeFile(join(copy, 'objects', 'a'.repeat(64)), 'It may be named by the damaged list');
  const pruned = prunePlace(folderPlace(copy), '2091-03-06-120100', { days: 1, months: 0 });
  assert.match(await pruned.catch(String), /2091-03-07-120000.list.gz in .* is damaged/);
  assert.ok(existsSync(join(copy, 'objects', 'a'.repeat(64))));
  await erase(extra);
});

test('files that the data folder has lost come from the store, and are put back', async () => {
  for (const name of ['files', 'scratch']) await rm(join(settings.dataDir, name), { recursive: true });
  const file = join(folder, 'whole.zip');
  assert.ok((await kladde(settings, 'backup', file)).ok);
  assert.is(unzip(await readFile(file))[`files/${brandt.tenantId}/${plan.key}`].toString(), plan.text);
  assert.equal(await after(0), [true]);
  assert.is((await brandt.office.get(`/field/documents/${plan.clientId}`)).body.toString(), plan.text);
});

test('a file that has rotted in the store is named, holds up no restore, and is stored anew', async () => {
  await writeFile(inStore(plan), 'Rotten');
  const { ok, output } = await kladde(settings, 'verify', 'latest');
  assert.not(ok);
  assert.match(output, new RegExp(`${plan.key} is damaged.*can be restored`, 's'));
  await backUpIfDue(server.services, new AbortController().signal, { isByHand: true });
  assert.is(await readFile(inStore(plan), 'utf8'), plan.text);
});

test('an incomplete backup fails, and only the business that lacks files hears of it, once', async () => {
  lost = [await addDocument(brandt, 'gone.txt'), await addDocument(brandt, 'spoilt.txt')];
  await kladde(settings, 'backup', join(folder, 'before.zip'));
  await rm(storedAt(settings, lost[0]));
  await writeFile(storedAt(settings, lost[1]), 'Spoilt');
  const { lastCompleteAt } = (await stateFor(brandt)).targets[0];
  now += DAY_MS;
  const [{ isSuccess, message }] = await runDueBackups(server.services);
  assert.not(isSuccess);
  for (const text of [`${lost[0].key} is missing`, `${lost[1].key} is damaged`]) assert.match(message, text);

  const { targets, lackingFiles } = await stateFor(brandt);
  const nextTryAt = new Date(now + 30 * MINUTE_MS).toISOString();
  assert.equal(targets, [{ target: 'store', state: 'incomplete', lastCompleteAt, nextTryAt }]);
  assert.equal(lackingFiles.map(({ name, state }) => `${name} ${state}`).sort(), [
    'gone.txt missing',
    'spoilt.txt damaged',
  ]);
  const other = await stateFor(wolf);
  assert.equal([other.targets[0].state, other.lackingCount, other.lackingFiles], ['complete', 0, []]);

  const written = await names();
  assert.equal([await after(29 * MINUTE_MS), await after(MINUTE_MS)], [[], [false]]);
  assert.equal(await names(), written);
  assert.equal(await Promise.all([brandt.admin, brandt.office, wolf.admin].map(bellOf)), [
    ['backupFailed'],
    [],
    [],
  ]);
  assert.equal(
    mailbox.received.map(({ to }) => to[0].address),
    [brandt.admin.email],
  );
  assert.match(mailbox.received[0].text, lost[0].key);
});

test('while files stay lost, the complete backups stay and the incomplete ones do not pile up', async () => {
  for (let day = 0; day < 3; day++) assert.equal(await after(DAY_MS), [false]);
  assert.equal(await names(), [
    '2091-03-05-120100',
    '2091-03-06-120100',
    '2091-03-06-120101',
    '2091-03-09-123100.incomplete',
    '2091-03-10-123100.incomplete',
  ]);
  const { ok, output } = await kladde(settings, 'backup');
  assert.not(ok);
  assert.match(output, `${lost[0].key} is missing`);
});

test('lost files come back from an older backup, and the next try of the day succeeds', async () => {
  assert.match((await kladde(settings, 'restore-files', '2091-03-05')).output, 'does not have these either');
  assert.equal(await kladde(settings, 'restore-files', join(folder, 'before.zip')), {
    ok: true,
    output: 'Files brought back: 2.',
  });
  assert.equal(await after(60 * MINUTE_MS), [true]);
  const { targets, lackingCount } = await stateFor(brandt);
  assert.equal([targets[0].state, lackingCount], ['complete', 0]);
  assert.equal((await brandt.admin.get('/notifications?unread=true')).body.items, []);
});

test('once a loss is accepted backups are complete again, until another file is lost', async () => {
  const lose = async (name) => rm(storedAt(settings, await addDocument(wolf, name)));
  await lose('first.txt');
  assert.equal(await after(DAY_MS), [false]);
  assert.match((await kladde(settings, 'accept-loss', 'latest')).output, 'Files given up: 1.');
  assert.equal(await after(DAY_MS), [true]);
  assert.ok((await kladde(settings, 'verify', 'latest')).ok);
  await lose('second.txt');
  assert.equal([await after(DAY_MS), (await stateFor(wolf)).lackingCount], [[false], 1]);
  await kladde(settings, 'accept-loss', 'latest');
});

test('a backup that cannot be written is reported to every business without its cause, and tried again', async () => {
  await rename(store, `${store}.away`);
  await writeFile(store, '');
  mailbox.received.length = 0;
  try {
    assert.equal([await after(DAY_MS), await after(30 * MINUTE_MS)], [[false], [false]]);
  } finally {
    await rm(store);
    await rename(`${store}.away`, store);
  }
  assert.equal(mailbox.received.map(({ subject }) => subject).sort(), [
    'Kladde: Die Datensicherung ist fehlgeschlagen',
    'Kladde: The backup has failed',
  ]);
  assert.not(mailbox.received.some(({ text }) => text.includes(store)));
  assert.is((await stateFor(wolf)).targets[0].state, 'failed');
  assert.equal([await after(30 * MINUTE_MS), await after(30 * MINUTE_MS)], [[], [true]]);
});

test('a backup whose process has died is made again after a pause, and holds up no other', async () => {
  const dead = { ...server.services, database: { ...server.services.database, processNumber: 1 } };
  now += DAY_MS;
  assert.ok(await claimRun(dead, '2091-03-15', 'store', { evenIfDone: false }));
  assert.equal([await after(14 * MINUTE_MS), await after(MINUTE_MS)], [[], [true]]);

  const own = await claimRun(server.services, '2091-03-15', 'store', { evenIfDone: true });
  const byHand = () => backUpIfDue(server.services, new AbortController().signal, { isByHand: true });
  assert.match((await keepingClaim(server.services, own, byHand))[0].message, 'another backup is under way');
  await claimRun(dead, '2091-03-15', 'store', { evenIfDone: true });
  assert.ok((await byHand())[0].isSuccess);
});

test('a ZIP file of BACKUP_DIR has every file itself, and a second one of the day overwrites none', async () => {
  const backupDir = join(folder, 'zips');
  const services = { ...server.services, settings: { ...settings, backupDir } };
  await runDueBackups(services);
  await server.services.database.system.deleteFrom('backupRuns').where('target', '=', 'zip').execute();
  await runDueBackups(services);
  const zips = await readdir(backupDir);
  assert.equal(zips.sort(), ['kladde-2091-03-15-151600.zip', 'kladde-2091-03-15.zip']);
  for (const zip of zips) {
    const entries = unzip(await readFile(join(backupDir, zip)));
    assert.is(entries[`files/${brandt.tenantId}/${plan.key}`].toString(), plan.text);
  }
  assert.match((await kladde(settings, 'verify', backupDir)).output, join(backupDir, zips[0]));
  const withoutStore = { ...services.settings, backupStore: 'off' };
  assert.match((await kladde(withoutStore, 'verify', 'latest')).output, join(backupDir, zips[0]));
});

test('a business that is made anew under the same id, as the demo is, pushes no backup of the lost one out', async () => {
  const before = await names();
  await server.services.database.system.updateTable('tenants').set({ secret: 'Made anew' }).execute();
  for (let day = 0; day < 2; day++) assert.equal(await after(DAY_MS), [true]);
  assert.equal((await names()).slice(0, before.length), before);
});

test.run();
