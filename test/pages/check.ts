import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildClient } from '../../scripts/bootstrap/prepare.js';
import { createBusiness } from '../support/business';
import { signIn } from '../support/client';
import { ROOT } from '../support/database';
import { startServer, type TestServer } from '../support/server';
import { entrancePaths, pagePaths } from './addresses';
import { addCrowd } from './crowd';
import { type Tour, takeTour } from './tour';

const folder = join(ROOT, 'test/output/pages');
const { values, positionals: filters } = parseArgs({
  allowPositionals: true,
  options: { invert: { type: 'boolean', default: false } },
});
const totals = { views: 0, faults: 0 };

function onView(name: string, faults: readonly string[]): void {
  console.log([name, ...faults].join('\n  '));
  totals.views++;
  totals.faults += faults.length;
}

function take(server: TestServer, tour: Tour): Promise<void> {
  return takeTour(tour, { ...values, server, folder, filters, onView });
}

async function tourDemo(server: TestServer): Promise<void> {
  const admin = await signIn(server.url, 'admin@demo.test', 'kladde-demo');
  const tech = await signIn(server.url, 'tech@demo.test', 'kladde-demo');
  const chosen = await addCrowd(admin, tech);
  const inField = (path: string): boolean => path.startsWith('/field');
  await take(server, {
    state: 'full',
    user: admin,
    chosen,
    paths: pagePaths.filter((path) => !inField(path)),
  });
  await take(server, { state: 'full', user: tech, chosen, paths: pagePaths.filter(inField) });
}

async function tourNewInstallation(server: TestServer): Promise<void> {
  await take(server, { state: 'new', paths: ['/setup', '/setup?token=of-the-console'] });
  const { admin } = await createBusiness(server, 'de');
  await take(server, { state: 'signed-out', paths: entrancePaths.filter((path) => path !== '/setup') });
  await take(server, { state: 'empty', user: admin, paths: pagePaths });
}

buildClient();
await mkdir(folder, { recursive: true });
for (const demo of [true, false]) {
  const server = await startServer({ demo });
  await (demo ? tourDemo : tourNewInstallation)(server).finally(() => server.stop());
}
console.log(`${totals.views} views, ${totals.faults} faults. The pictures are in ${folder}.`);
process.exitCode = totals.faults > 0 || totals.views === 0 ? 1 : 0;
