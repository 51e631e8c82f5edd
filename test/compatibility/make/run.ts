import { execFileSync } from 'node:child_process';
import { createWriteStream, existsSync, mkdirSync, rmSync } from 'node:fs';
import { writeBackup } from '@kladde/server/company/backup/write-backup';
import { buildClient } from '../../../scripts/bootstrap/prepare.js';
import { NOW, openWorld } from '../../contract/world';
import { Release } from '../release';
import { recordBatch } from './record-batch';
import { describeInterface } from './record-interface';
import { recordTablet } from './record-tablet';

async function make(release: Release): Promise<void> {
  const world = await openWorld();
  try {
    release.write('interface.json', { now: NOW, ...describeInterface() });
    release.write('openapi.json.gz', (await world.people.office.get('/openapi.json')).body);
    await recordTablet(release, world, async () => {
      await writeBackup(world.services, createWriteStream(release.backup));
      const { dataDir } = world.services.settings;
      execFileSync('tar', ['-czf', release.dataFolder, '--owner=0', '--group=0', '-C', dataDir, '.']);
    });
  } finally {
    await world.stop();
  }
  await recordBatch(release, world);
}

const [name = ''] = process.argv.slice(2);
const release = new Release(name);
if (!/^\w[\w.-]*$/.test(name) || existsSync(release.folder)) {
  console.error('Name a release that has no fixtures yet: npm run make:fixtures -- 1.2.0');
  process.exit(1);
}
buildClient();
mkdirSync(release.folder, { recursive: true });
try {
  await make(release);
} catch (error) {
  rmSync(release.folder, { recursive: true });
  throw error;
}
console.log(`Written to ${release.folder}`);
process.exit(0);
