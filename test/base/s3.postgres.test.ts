import { randomBytes, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { provideRclone } from '@kladde/scripts/testing/programs';
import { readSettings } from '@kladde/server/base/settings';
import { openFiles } from '@kladde/server/base/storage/open-files';
import { withBackup } from '@kladde/server/company/backup/read-backup';
import { restore } from '@kladde/server/company/backup/restore/restore';
import { writeBackup } from '@kladde/server/company/backup/write-backup';
import { writeWholeFile } from '@kladde/server/company/backup/zip/whole-file';
import sharp from 'sharp';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBusiness } from '../support/business';
import { signIn } from '../support/client';
import { freshDatabase } from '../support/database';
import { filesIn } from '../support/folders';
import { apply, newOrder, op } from '../support/operations';
import { startS3 } from '../support/s3';
import { startServer } from '../support/server';
import { sha256 } from '../support/sha256';
import { unzip } from '../support/zip';

const rclone = provideRclone();
const check = rclone ? test : test.skip;

let s3;
let database;
let server;
let business;

const environmentWith = (changes = {}) => ({
  ...database.environment,
  ...s3.environment,
  LOG_LEVEL: 'silent',
  ...changes,
});
const start = () => startServer({ database: { ...database, environment: environmentWith() } });

test.before(async () => {
  if (!rclone) return;
  [s3, database] = [await startS3(rclone), await freshDatabase({ postgres: true })];
  server = await start();
  business = await createBusiness(server);
});
test.after(async () => {
  await server?.stop();
  await s3?.stop();
  await database?.remove();
});

test('a bucket needs its address and both parts of its key', () => {
  assert.throws(() => readSettings({ S3_URL: 's3://kladde' }), /S3_URL must be the address.*KEY_ID.*SECRET/s);
  assert.throws(() => readSettings({ S3_ACCESS_KEY_ID: 'KLADDE' }), /S3_URL must be set/);
});

check('a wrong key and a missing bucket stop the start, with the cause', async () => {
  const refusalOf = (changes) => openFiles(readSettings(environmentWith(changes))).then(String, String);
  assert.match(
    await refusalOf({ S3_SECRET_ACCESS_KEY: 'wrong' }),
    /S3_SECRET_ACCESS_KEY.*SignatureDoesNotMatch/,
  );
  assert.match(await refusalOf({ S3_URL: `${s3.environment.S3_URL}-other` }), /S3_URL.*NoSuchBucket/);
});

check('a bucket, a folder in it and the disk store, cut and remove alike', async () => {
  const [tenantId, bytes] = [randomUUID(), randomBytes(300_000)];
  const key = sha256(bytes);
  const places = [{}, { S3_URL: `${s3.environment.S3_URL}/below/` }, { S3_URL: '', S3_ACCESS_KEY_ID: '' }];
  for (const place of places) {
    const files = await openFiles(readSettings(environmentWith(place)));
    async function* cutOff() {
      yield bytes.subarray(0, 1000);
      throw new Error('The sender is gone.');
    }
    assert.match(await files.put(tenantId, key, Readable.from(cutOff())).then(String, String), 'is gone');
    assert.is(await files.size(tenantId, key), undefined);

    await files.put(tenantId, key, Readable.from([bytes]));
    assert.equal(
      [await files.size(tenantId, key), await files.size(randomUUID(), key)],
      [300_000, undefined],
    );
    assert.ok(bytes.equals(await files.read(tenantId, key)));
    assert.equal(
      await buffer(await files.stream(tenantId, key, { start: 7, end: 9 })),
      bytes.subarray(7, 10),
    );
    assert.match(await files.read(tenantId, `../${key}`).then(String, String), "no file's key");
    for (const _ of ['there', 'gone']) await files.remove(tenantId, key);
    assert.is(await files.size(tenantId, key), undefined);
  }
});

check('export, backup, erasure and restore work on the bucket', async () => {
  const { admin, office } = business;
  const { dataDir } = server.services.settings;
  const order = await newOrder(office);
  const bytes = await sharp({ create: { width: 60, height: 40, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  const { clientId, sha256: key } = (await office.upload({ bytes })).body;
  await apply(office, op('photo.attach', { id: randomUUID(), workOrderId: order.id, clientId }));
  await server.services.jobs.idle();
  assert.equal(await s3.keys(), [key, `${key}.preview`, `${key}.thumb`]);

  assert.equal(unzip((await admin.get('/privacy/export')).body)[`files/${key}.png`], bytes);
  const backup = join(dataDir, 'backup.zip');
  await writeWholeFile(backup, (out) => writeBackup(server.services, out));

  const { version } = (await office.get(`/work-orders/${order.id}`)).body;
  await office.post(`/work-orders/${order.id}/transition`, { to: 'cancelled', baseVersion: version });
  const erased = await admin.post('/privacy/erasure', {
    kind: 'customer',
    id: order.customerId,
    confirm: true,
  });
  assert.is(erased.status, 200, JSON.stringify(erased.body));
  await server.services.jobs.idle();
  assert.equal(await s3.keys(), []);

  await server.stop();
  server = undefined;
  await withBackup(backup, (content) => restore(readSettings(environmentWith()), content));
  server = await start();
  business.office = await signIn(server.url, office.email, office.password);
  assert.equal((await business.office.get(`/field/documents/${clientId}`)).body, bytes);
  assert.equal(await filesIn(join(dataDir, 'files')), []);
});

check('while S3 is away an upload is told so and is not recorded, and other work goes on', async () => {
  const { office } = business;
  await server.services.jobs.idle();
  await s3.stop();
  const clientId = randomUUID();
  const { status, body } = await office.upload({ clientId, kind: 'document', bytes: Buffer.from('A plan') });
  assert.equal([status, body.error.details], [500, { reason: 'storage_unavailable' }]);
  assert.is((await office.get(`/field/documents/${clientId}`)).status, 404);
  await newOrder(office);
});

test.run();
