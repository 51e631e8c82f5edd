import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { allSaved, type Device, openDevice } from '../support/browser';
import { createBusiness } from '../support/business';
import { bodyOf } from '../support/client';
import { button } from '../support/controls';
import { eagerly, visit } from '../support/field-pages';
import { inspect } from '../support/inspect-page';
import { newOrder } from '../support/operations';
import { startServer } from '../support/server';

test('an emergency order made offline keeps its address, and shows the new access code once it is confirmed', async () => {
  const server = await startServer();
  const devices: Device[] = [];
  try {
    const { office, tech } = await createBusiness(server);
    const { id, siteId } = await newOrder(office, { assigneeIds: [tech.id] });
    const address = { street: 'Gartenstraße 3', postalCode: '34117', city: 'Kassel' };
    await bodyOf(office.patch(`/sites/${siteId}`, { baseVersion: 1, address }));
    devices.push(await openDevice(server, { viewport: 'tablet' }), await openDevice(server));
    const [tablet, desk] = devices;
    const { page } = tablet;
    await tablet.signIn(tech);
    await visit(page, `/field/sites/${siteId}`);
    await page.getByRole('link', { name: 'Emergency order' }).click();
    await page.getByLabel('What is it about?').fill('Burst pipe');
    await tablet.precached();
    await tablet.goOffline();
    await bodyOf(office.patch(`/work-orders/${id}`, { baseVersion: 1, assigneeIds: [] }));
    await bodyOf(office.patch(`/sites/${siteId}`, { baseVersion: 2, accessNotes: 'Key safe 4711' }));
    await button(page, 'Create order').click();
    await page.getByRole('heading', { name: 'Burst pipe', level: 1 }).waitFor();

    await tablet.goOnline();
    await eagerly(page, page.getByText('once the office has confirmed this order').waitFor());
    await allSaved(page);
    await page.getByText('34117 Kassel').waitFor();
    assert.is(await page.getByText('Key safe 4711').count(), 0);
    assert.equal(await inspect(page, 'unconfirmed-field'), []);

    await desk.signIn(office);
    await desk.page.getByRole('link', { name: /To confirm/ }).click();
    await desk.page.getByRole('link', { name: 'Burst pipe' }).click();
    await button(desk.page, 'Confirm the order').waitFor();
    assert.equal(await inspect(desk.page, 'unconfirmed-office'), []);
    await button(desk.page, 'Confirm the order').click();
    await eagerly(page, page.getByText('Key safe 4711').waitFor());
  } finally {
    await Promise.all(devices.map((device) => device.close())).finally(() => server.stop());
  }
});

test.run();
