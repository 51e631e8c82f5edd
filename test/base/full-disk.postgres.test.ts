import { execFileSync, spawnSync } from 'node:child_process';
import { createHash, randomBytes, randomUUID } from 'node:crypto';
import fs, { mkdtempSync, rmdirSync, rmSync, statfsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openServices } from '@kladde/server/app/services';
import { readSettings } from '@kladde/server/base/settings';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBusiness } from '../support/business';
import { spawnProgram } from '../support/cli';
import { freshDatabase, ROOT } from '../support/database';
import { filesIn } from '../support/folders';
import { apply, newOrder, note } from '../support/operations';
import { startServer } from '../support/server';

const MIB = 1024 * 1024;

const documentOf = (size) => ({ clientId: randomUUID(), kind: 'document', bytes: randomBytes(size) });
const written = async (dataDir) => [
  ...(await filesIn(join(dataDir, 'files'))),
  ...(await filesIn(join(dataDir, 'scratch'))),
];

function requireFull({ status, body }) {
  const message = 'The server has run out of disk space. Please tell your administrator.';
  assert.equal([status, body.error], [500, { code: 'internal', message, details: { reason: 'disk_full' } }]);
}

/** A file system in memory whose free space can be set. Undefined where mounting is not permitted. */
function mountDisk() {
  const folder = mkdtempSync(join(tmpdir(), 'kladde-disk-'));
  if (spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=500m', 'tmpfs', folder]).status !== 0) {
    rmdirSync(folder);
    return undefined;
  }
  return {
    folder,
    refusesWrites: true,
    leave(free) {
      const { blocks, bfree, bsize } = statfsSync(folder);
      execFileSync('mount', ['-o', `remount,size=${(blocks - bfree) * bsize + free}`, folder]);
    },
    remove() {
      execFileSync('umount', ['--lazy', folder]);
      rmdirSync(folder);
    },
  };
}

/** For a machine that permits no mount: a plain folder, of which this process is told the free space that is set. */
function reportedDisk() {
  const folder = mkdtempSync(join(tmpdir(), 'kladde-disk-'));
  const real = fs.statfsSync;
  function reportWith(statfs) {
    fs.statfsSync = statfs;
    syncBuiltinESMExports();
  }
  return {
    folder,
    refusesWrites: false,
    leave: (free) =>
      reportWith((path) => ({
        ...real(path),
        ...(String(path).startsWith(folder) && { bavail: free, bsize: 1 }),
      })),
    remove() {
      reportWith(real);
      rmSync(folder, { recursive: true });
    },
  };
}

test('a write that the system cuts off in mid-upload is a clear error, and leaves nothing', async () => {
  const database = await freshDatabase({ postgres: true });
  const { environment } = database;
  // In blocks of 512 or 1024 bytes, by the shell.
  const limited = ['-c', 'ulimit -f 4096 && exec "$0" --import tsx server/src/app/cli.ts', process.execPath];
  const child = spawnProgram('sh', limited, ROOT, environment);
  const services = await openServices(readSettings(environment));
  try {
    const { tech } = await createBusiness({ url: await child.listening(), services });
    const large = documentOf(6 * MIB);
    requireFull(await tech.upload(large));
    assert.equal(await written(environment.DATA_DIR), []);

    const { status, body } = await tech.upload({ ...documentOf(1000), clientId: large.clientId });
    assert.equal([status, await written(environment.DATA_DIR)], [201, [body.sha256]]);
  } finally {
    await child.kill('SIGKILL');
    await services.close();
    await database.remove();
  }
  assert.match(child.output(), '"code":"EFBIG"');
});

const disk = mountDisk() ?? reportedDisk();

test(`as a ${disk.refusesWrites ? 'real' : 'simulated'} disk fills, uploads stop and then the embedded database, and both go on later`, async () => {
  const stored = await freshDatabase({ postgres: false });
  let server;
  try {
    await cp(stored.environment.DATA_DIR, disk.folder, { recursive: true });
    server = await startServer({
      database: stored,
      settings: { dataDir: disk.folder, logLevel: 'silent' },
    });
    const { office, tenantId } = await createBusiness(server);
    const file = documentOf(2 * MIB);
    const key = createHash('sha256').update(file.bytes).digest('hex');

    disk.leave(100 * MIB);
    requireFull(await office.upload(file));
    const order = await newOrder(office);
    await server.services.jobs.idle();

    disk.leave(MIB);
    const waiting = note(order.id);
    assert.is((await office.sync([waiting])).body.error.details.reason, 'disk_full');
    if (disk.refusesWrites)
      assert.match(await server.services.files.put(tenantId, key, file.bytes).then(String, String), 'ENOSPC');
    assert.equal(await written(disk.folder), []);

    disk.leave(400 * MIB);
    await apply(office, waiting);
    assert.is((await office.upload(file)).status, 201);
    assert.ok(file.bytes.equals((await office.get(`/field/documents/${file.clientId}`)).body));
    assert.is((await office.get(`/work-orders/${order.id}`)).body.notes.length, 1);
  } finally {
    await server?.stop();
    disk.remove();
    await stored.remove();
  }
});

test.run();
