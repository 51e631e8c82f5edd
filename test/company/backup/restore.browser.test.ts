import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBillingBusiness } from '../../support/billing';
import { allSaved, type Device, openDevice, submitSignIn } from '../../support/browser';
import { bodyOf, send } from '../../support/client';
import { button } from '../../support/controls';
import { eagerly, storedIn, visit } from '../../support/field-pages';
import { Restorable } from '../../support/restore';

const site = new Restorable();
let business;
let record;
let invoice;
let desk: Device;
let tablet: Device;

const shown = ({ page }: Device, text: string | RegExp) =>
  eagerly(page, page.getByText(text).first().waitFor());

test.before(async () => {
  await site.start();
  business = await createBillingBusiness(site.server);
  const { admin, office, tech, tech2 } = business;
  record = await business.complete(await business.newOrder());
  [desk, tablet] = [await openDevice(site.server), await openDevice(site.server, { viewport: 'tablet' })];
  await Promise.all([desk.signIn(admin), tablet.signIn(tech)]);
  await Promise.all([desk.precached(), tablet.precached()]);
  await tablet.goOffline();
  await site.backUp();

  await business.edit(`/users/${tech2.id}`, { active: false }, admin);
  const { items } = await bodyOf(admin.get('/admin/sync/devices'));
  await bodyOf(admin.post(`/admin/sync/devices/${items.find(({ userId }) => userId === tech.id).id}/revoke`));
  ({ invoice } = await business.bill(record));
  await bodyOf(office.post('/payments', { invoiceId: invoice.id, amountCents: 50_000 }));
  await visit(desk.page, `/billing/${record.id}`);
  await shown(desk, '€690.00');
  await desk.goOffline();
  await site.restore({ isLost: true });
});

test.after(async () => {
  try {
    await Promise.all([desk.close(), tablet.close()]);
  } finally {
    await site.stop();
  }
});

test("after the server's data is lost, the owner's browser brings back the invoice and its payment", async () => {
  const office = await site.signIn(business.office);
  const invoices = async () => (await bodyOf(office.get('/invoices'))).items;
  assert.equal(await invoices(), []);

  const { page } = desk;
  await desk.goOnline();
  await shown(desk, 'Please sign in again');
  await page.getByRole('link', { name: 'Sign in', exact: true }).first().click();
  await submitSignIn(page, business.admin);
  // The review is the first thing that the browser gets from the restored server, after it has reported.
  await visit(page, '/');
  await shown(desk, 'Review now');
  assert.equal(
    (await invoices()).map(({ number, grossCents, paidCents }) => [number, grossCents, paidCents]),
    [[invoice.number, 119_000, 50_000]],
  );
  await allSaved(page);
  await visit(page, `/billing/${record.id}`);
  await shown(desk, '€690.00');
});

test('the deactivated user stays out, and the revoked tablet wipes its data', async () => {
  const { email, password } = business.tech2;
  assert.is((await send('POST', `${site.server.url}/auth/login`, { email, password })).status, 401);
  assert.match(await storedIn(tablet.page, 'replica', business.tech.id), /Lindenallee/);
  await tablet.goOnline();
  await shown(tablet, 'This device has been locked out');
  assert.not.match(await storedIn(tablet.page, 'replica', business.tech.id), /Lindenallee/);
});

test('whoever only manages sync sees the people of the review too', async () => {
  const admin = await site.signIn(business.admin);
  const role = await bodyOf(admin.post('/roles', { name: 'Devices', rights: ['sync.manage'] }));
  await business.edit(`/users/${business.office.id}`, { roleId: role.id }, admin);
  const device = await openDevice(site.server);
  try {
    await device.signIn(business.office);
    await visit(device.page, '/admin/sync?tab=restore');
    const review = device.page.getByRole('region', { name: 'Review access' });
    await review.waitFor();
    assert.match(await review.innerText(), 'Olga Petersen');
  } finally {
    await device.close();
  }
});

test('the dashboard reminds of the review until the console has led through every step', async () => {
  const { page } = desk;
  await visit(page, '/');
  await page.getByRole('link', { name: 'Review now' }).click();
  const review = page.getByRole('region', { name: 'Review access' });
  await review.getByText('Olga Petersen').waitFor();
  assert.is(await review.getByText('Tanja Wolf').count(), 0);
  for (const question of [/these people/, /these devices/, /Which programs/, /been erased/]) {
    await review.getByRole('heading', { name: question }).waitFor();
    await button(review, 'Checked').click();
  }
  await review.waitFor({ state: 'detached' });
  await visit(page, '/');
  await page.getByRole('heading', { name: 'Dashboard' }).waitFor();
  await page.getByRole('link', { name: 'Review now' }).waitFor({ state: 'detached' });
});

test.run();
