import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { allSaved, openDevice, viewports } from '../support/browser';
import { createBusiness } from '../support/business';
import { downloaded } from '../support/controls';
import { indicator, storedIn, visit } from '../support/field-pages';
import { inspect } from '../support/inspect-page';
import { apply, op } from '../support/operations';
import { pdfPages, pdfPictures } from '../support/pdf';
import { startServer } from '../support/server';
import { until } from '../support/until';

let server;
let office;
let order;
let tablet;
let techId;

test.before(async () => {
  server = await startServer();
  const { tech, ...business } = await createBusiness(server);
  office = business.office;
  techId = tech.id;
  const customer = (await office.post('/customers', { name: 'Łucja Wiśniewska 王小明' })).body;
  const fields = { customerId: customer.id, title: 'Boiler service', assigneeIds: [tech.id] };
  order = (await office.post('/work-orders', fields)).body;
  const bytes = await sharp({ create: { width: 800, height: 600, channels: 3, background: '#47a' } })
    .jpeg()
    .toBuffer();
  const { clientId } = (await tech.upload({ bytes })).body;
  await tech.sync([
    { opType: 'photo.attach', payload: { id: randomUUID(), workOrderId: order.id, clientId } },
  ]);
  tablet = await openDevice(server, { viewport: 'tablet' });
  await tablet.signIn(tech);
  await tablet.precached();
});

test.after(async () => {
  try {
    await tablet?.close();
  } finally {
    await server?.stop();
  }
});

const press = (name) => tablet.page.getByRole('button', { name }).click();
const reportsOf = async (kind) =>
  (await office.get(`/reports?workOrderId=${order.id}&kind=${kind}`)).body.items;

test('a daily report is kept as a draft, closed without the customer, and revised by keyboard', async () => {
  const { page } = tablet;
  await page.goto(`/field/orders/${order.id}/report?kind=daily`);
  await page.getByLabel('Work carried out').fill('Drained.');
  await press('Save as a draft');
  await page.getByRole('link', { name: /Daily report \d/ }).click();
  await page.getByText('is absent').click();
  await page.getByLabel('Reason').fill('At work');
  await press('Close without a signature');
  await page.getByRole('link', { name: 'Make a new revision' }).click();
  await page.getByLabel('Name of the person signing').fill('Kim Sommer');
  await page.getByLabel('Confirm with the typed name').check();
  await press('Confirm signature');
  await page.getByText('Signed by Kim Sommer').waitFor();
  await allSaved(page);

  const reports = (await reportsOf('daily')).sort((a, b) => a.revision - b.revision);
  assert.equal(
    reports.map(({ revision, summary, unsignedReason, signerName }) => [
      revision,
      summary,
      unsignedReason,
      signerName,
    ]),
    [
      [1, 'Drained.', 'At work', null],
      [2, 'Drained.', null, 'Kim Sommer'],
    ],
  );
  assert.is((await office.get(`/work-orders/${order.id}`)).body.status, 'in_progress');
});

test('a tablet that knows it is offline does not wait for the filed PDF', async () => {
  const { page } = tablet;
  const { id } = (await reportsOf('daily')).find(({ revision }) => revision === 2);
  // Asking for it files it.
  await office.get(`/reports/${id}/pdf`);
  const { pdfClientId } = (await office.get(`/reports/${id}`)).body;
  await until(async () => (await storedIn(page, 'replica', techId)).includes(pdfClientId));
  // The pull that brought it may still end, and count as a sign of the network.
  const failedPull = page.waitForEvent('requestfailed', (request) => request.url().includes('/field/bundle'));
  await tablet.goOffline();
  await failedPull;
  await indicator(page, 'Offline');
  const source = page.waitForRequest(new RegExp(`render-pdf|${pdfClientId}`));
  await downloaded(page, () => press('Save PDF'));
  assert.match((await source).url(), 'render-pdf');
  await tablet.goOnline();
});

test('offline, a signature outlasts a reload and a turn, gives a PDF, and completes the order', async () => {
  const { page } = tablet;
  await page.goto(`/field/orders/${order.id}/report?kind=completion`);
  await page.locator('.report-photos img').waitFor();
  await tablet.goOffline();
  // The device has fetched the font of the customer's name ahead, but not the one for Thai.
  await page.getByLabel('Work carried out').fill('Burner cleaned. ดี');
  await page.getByLabel('Name of the person signing').fill('Ольга Иванова');
  await press('Confirm signature');
  await page.getByText('Please sign in the box.').waitFor();
  const pad = page.getByRole('img', { name: 'Sign here' });
  await pad.dragTo(pad, { sourcePosition: { x: 60, y: 150 }, targetPosition: { x: 600, y: 90 }, steps: 6 });
  await page.reload();
  await page.setViewportSize(viewports.phone);
  await press('Confirm signature');

  const pdf = await downloaded(page, () => press('Save PDF'));
  assert.match(pdfPages(pdf).join(' '), /Łucja Wiśniewska 王小明.*Burner cleaned\. \?\?.*Ольга Иванова/);
  await page.getByText('the device lacks a font').waitFor();
  assert.equal(pdfPictures(pdf), ['800x600', '1000x400']);

  await tablet.goOnline();
  await allSaved(page);
  const [report] = await reportsOf('completion');
  const signature = await office.get(`/field/documents/${report.signatureClientId}`);
  assert.ok((await sharp(signature.body).stats()).channels[0].min < 100, 'the signature has ink');
  assert.is((await office.get(`/work-orders/${order.id}`)).body.status, 'completed');
});

test("what was typed for a new report meets a colleague's draft, and the draft's changes are pointed out", async () => {
  const { page } = tablet;
  const form = `/field/orders/${order.id}/report?kind=daily`;
  const text = page.getByLabel('Work carried out');
  await visit(page, form);
  await text.fill('Mine.');
  await visit(page, `/field/orders/${order.id}`);
  const draft = (await office.post(`/work-orders/${order.id}/daily-report`, { summary: 'Theirs.' })).body;
  await page.getByText('Draft', { exact: true }).waitFor();

  await visit(page, form);
  await page.getByText('Someone has changed the text meanwhile').waitFor();
  assert.is(await text.inputValue(), 'Mine.');
  await press('Keep mine');
  await office.patch(`/reports/${draft.id}`, {
    baseVersion: draft.version,
    summary: null,
    date: '2025-03-03',
  });
  await page.getByText('The text was deleted.').waitFor();
  await page.getByText(/^Someone has changed the day to .*2025/).waitFor();

  await apply(office, op('report.discard', { id: draft.id }, { baseVersion: draft.version + 1 }));
  await page.getByText('The text was deleted.').waitFor({ state: 'detached' });
  assert.is(await text.inputValue(), 'Mine.');
});

test('the list has each report once, and leads to its revisions', async () => {
  const { page } = tablet;
  await page.setViewportSize(viewports.desktop);
  await visit(page, '/reports');
  const daily = page.getByRole('row', { name: /Daily report.*Revision 2/ });
  await daily.waitFor();
  assert.is(await page.getByRole('row', { name: /Boiler service/ }).count(), 2);
  assert.equal(await inspect(page, 'reports'), []);
  await daily.getByRole('link').click();
  await page.getByRole('link', { name: 'Revision 1' }).click();
  await page.getByText('There is a newer revision.').waitFor();
  await page.getByText('At work').waitFor();
  assert.equal(await inspect(page, 'report'), []);
});

test.run();
