import { randomUUID } from 'node:crypto';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { type Device, openDevice } from '../support/browser';
import { createBusiness } from '../support/business';
import { bodyOf } from '../support/client';
import { visit } from '../support/field-pages';
import { apply, op } from '../support/operations';
import { startServer } from '../support/server';

test('the list names a likely duplicate each time that it shows the provisional customers', async () => {
  const server = await startServer();
  let desk: Device | undefined;
  try {
    const { office, tech } = await createBusiness(server);
    const phone = '030 1234567';
    await bodyOf(office.post('/customers', { name: 'Kiosk Demir GmbH', phone }));
    await apply(tech, op('customer.create', { id: randomUUID(), name: 'Kiosk Demir', phone }));
    desk = await openDevice(server);
    const { page } = desk;
    await desk.signIn(office);
    await visit(page, '/customers');

    const column = page.getByRole('columnheader', { name: 'May be the same as' });
    for (let round = 0; round < 2; round++) {
      await page.getByText('Provisional (1)').click();
      await column.waitFor();
      await page.locator('table[aria-rowcount="2"]').getByText('Kiosk Demir GmbH').waitFor();
      await page.getByText('All', { exact: true }).click();
      await page.locator('table[aria-rowcount="3"]').waitFor();
      assert.is(await column.count(), 0);
    }
  } finally {
    await desk?.close();
    await server.stop();
  }
});

test.run();
