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

test('each dialog counts what it concerns, and a dissolved team leaves the plan and the pickers', async () => {
  const server = await startServer();
  let desk: Device | undefined;
  try {
    const { admin, office, tech } = await createBusiness(server);
    const create = (path, body) => bodyOf(office.post(path, body));
    const { id: teamId } = await create('/teams', { name: 'North', memberIds: [tech.id] });
    const { customerId, siteId } = await newOrder(office, { teamId });
    await create('/work-orders', { customerId, title: 'Leak', teamId });
    const { id: templateId } = await create('/order-templates', { title: 'Boiler service' });
    const due = { everyMonths: 12, nextDueOn: '2099-01-01' };
    const plan = await create('/maintenance-plans', { customerId, siteId, templateId, teamId, ...due });

    desk = await openDevice(server);
    const { page } = desk;
    const dialog = page.getByRole('dialog').or(page.getByRole('alertdialog'));
    async function expectPreview(text: string, name: string) {
      await dialog.getByText(text).waitFor();
      assert.equal(await inspect(page, name), []);
    }
    await desk.signIn(admin);

    await visit(page, `/sites/${siteId}`);
    await button(page, 'Change owner or manager').click();
    await expectPreview('Also goes to the new customer: 1 maintenance plan.', 'handover');
    await button(dialog, 'Cancel').click();
    await button(page, 'Archive').click();
    await expectPreview('Still open: 1 order and 1 maintenance plan.', 'archive-site');
    await button(dialog, 'Cancel').click();

    await visit(page, '/teams');
    await button(page, 'Actions for North').click();
    await page.getByRole('menuitem', { name: 'Dissolve team' }).click();
    await expectPreview('This concerns 2 orders and 1 maintenance plan.', 'dissolve-team');
    await button(dialog, 'Dissolve team').click();
    await visit(page, `/maintenance/${plan.id}`);
    await page.getByRole('main').getByText('Timo Şahin').waitFor();
    assert.is(await page.getByRole('option', { name: 'North' }).count(), 0);
    await allSaved(page);

    await visit(page, '/admin/users');
    await button(page, 'Actions for Timo Şahin').click();
    await page.getByRole('menuitem', { name: 'Deactivate' }).click();
    await dialog.getByText('To be planned anew: 2 orders and 1 maintenance plan.').waitFor();
    await button(dialog, 'Deactivate').click();
    await visit(page, '/orders?status=unplanned');
    await eagerly(page, page.getByRole('main').getByText('Leak').waitFor());
    assert.equal((await bodyOf(office.get(`/maintenance-plans/${plan.id}`))).assigneeIds, []);
  } finally {
    await Promise.resolve(desk?.close()).finally(() => server.stop());
  }
});

test.run();
