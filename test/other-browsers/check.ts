import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { buildClient } from '../../scripts/bootstrap/prepare.js';
import { createBusiness } from '../support/business';
import { ROOT } from '../support/database';
import { startNetwork } from '../support/network';
import { startServer, type TestServer } from '../support/server';
import { engines } from './engines';
import { photograph, walkOfflinePath } from './offline-path';
import { Browser } from './webdriver';

async function check(name: string, server: TestServer): Promise<void> {
  if (!engines[name]) throw new Error(`Name ${Object.keys(engines).join(' or ')}, or nothing for all.`);
  const folder = join(ROOT, 'test/output', name);
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  const business = await createBusiness(server);
  const browser = await Browser.open(engines[name](folder), folder);
  const stage = { browser, business, folder, network: await startNetwork(server.url) };
  try {
    await walkOfflinePath(stage);
    console.log(`${name} ${browser.version} passes. Its screenshots are in ${folder}.`);
  } catch (error) {
    await photograph(stage, 'failure').catch(console.error);
    throw error;
  } finally {
    await browser.close().finally(stage.network.stop);
  }
}

// By way of `exit`, which ends the drivers.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
buildClient();
const named = process.argv.slice(2);
const server = await startServer();
for (const name of named.length > 0 ? named : Object.keys(engines)) {
  await check(name, server).catch((error) => {
    console.error(`${name} fails.`, error);
    process.exitCode = 1;
  });
}
await server.stop();
process.exit();
