// Runs the test files that its parent names, one after the other, so that they load the product only once.
import { register } from 'node:module';
import { pathToFileURL } from 'node:url';

Object.assign(globalThis, { UVU_DEFER: true });
const { exec } = await import('uvu');
const { beginFile } = await import('./observed-tests');
await import('./counted-assertions');
register('./observing-hooks.js', import.meta.url);

process.on('message', async (file: string) => {
  Object.assign(globalThis, { UVU_QUEUE: [[null]] });
  beginFile(file);
  await import(pathToFileURL(file).href);
  await exec();
});
process.send?.('ready');
