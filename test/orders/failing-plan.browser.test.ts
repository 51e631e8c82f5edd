import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { type Device, openDevice } from '../support/browser';
import { createBusiness } from '../support/business';
import { bodyOf } from '../support/client';
import { button } from '../support/controls';
import { eagerly, visit } from '../support/field-pages';
import { inspect } from '../support/inspect-page';
import { startServer } from '../support/server';

test('the bell leads to a plan whose site is another customer’s, and the plan is active again once that is mended', async () => {
  const server = await startServer();
  let desk: Device | undefined;
  try {
    const { office } = await createBusiness(server);
    const { id: ownerId } = await bodyOf(office.post('/customers', { name: 'Sommer' }));
    const { id: siteId } = await bodyOf(office.post('/sites', { customerId: ownerId, name: 'Lindenhof' }));
    await bodyOf(office.post('/sites', { customerId: ownerId, name: 'Mill' }));
    const { id: customerId } = await bodyOf(office.post('/customers', { name: 'Lind' }));
    const { id: templateId } = await bodyOf(office.post('/order-templates', { title: 'Boiler service' }));
    const plan = { customerId, siteId, templateId, everyMonths: 12, nextDueOn: '2020-01-01' };
    const { id } = await bodyOf(office.post('/maintenance-plans', plan));
    await server.services.jobs.idle();

    desk = await openDevice(server);
    const { page } = desk;
    const cause = page.getByText('The site belongs to another customer.');
    await desk.signIn(office);
    await visit(page, '/maintenance');
    await cause.waitFor();
    assert.is(await page.getByText('Active', { exact: true }).count(), 0);
    assert.equal(await inspect(page, 'failing-plan-list'), []);

    await button(page, 'Notifications, 1 unread').click();
    await page.getByRole('dialog').locator(cause).waitFor();
    assert.equal(await inspect(page, 'failing-plan-bell'), []);
    await page.getByRole('link', { name: 'A maintenance plan cannot create its order' }).click();
    await page.getByText('The order that is due cannot be created').waitFor();
    assert.equal(await inspect(page, 'failing-plan'), []);

    await page.getByRole('combobox', { name: /^Customer/ }).fill('Sommer');
    await page.getByRole('option', { name: /^Sommer/ }).click();
    await button(page, 'Save').click();
    await eagerly(page, page.getByText('Active', { exact: true }).waitFor());
    assert.is((await bodyOf(office.get(`/maintenance-plans/${id}`))).siteId, siteId);
  } finally {
    await Promise.resolve(desk?.close()).finally(() => server.stop());
  }
});

test.run();
