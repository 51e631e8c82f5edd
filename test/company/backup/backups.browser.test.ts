import { rm } from 'node:fs/promises';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { addDocument, runDueBackups, storedAt } from '../../support/backups';
import { openDevice } from '../../support/browser';
import { createBusiness } from '../../support/business';
import { startServer } from '../../support/server';

let server;
let desk;

test.before(async () => {
  server = await startServer();
  desk = await openDevice(server);
});
test.after(async () => {
  try {
    await desk?.close();
  } finally {
    await server?.stop();
  }
});

test('the bell leads an administrator from a failed backup to the file that it lacks', async () => {
  const business = await createBusiness(server);
  const plan = await addDocument(business, 'Boiler room.txt');
  await rm(storedAt(server.services.settings, plan));
  await runDueBackups(server.services);

  const { page } = desk;
  await desk.signIn(business.admin);
  await page.getByRole('button', { name: /Notifications/ }).click();
  await page.getByRole('link', { name: 'The backup has failed' }).click();
  await page.getByText('Incomplete', { exact: true }).waitFor();
  const row = page.getByRole('listitem').filter({ hasText: 'Boiler room.txt' });
  assert.match(await row.innerText(), new RegExp(`${plan.key}.*Missing`, 's'));
});

test.run();
