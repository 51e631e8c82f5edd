import { randomUUID } from 'node:crypto';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { allSaved, type Device, openDevice } from '../support/browser';
import { type Business, createBusiness } from '../support/business';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
let business: Business;
let tablet: Device;
let orderId: string;

test.before(async () => {
  server = await startServer();
  business = await createBusiness(server);
  const { office, tech } = business;
  const customerId = (await office.post('/customers', { name: 'Familie Roth' })).body.id;
  const order = { customerId, title: 'Service the boiler', assigneeIds: [tech.id] };
  orderId = (await office.post('/work-orders', order)).body.id;
  const report = (await office.post(`/work-orders/${orderId}/daily-report`, {})).body;
  const file = { bytes: (await office.get(`/reports/${report.id}/pdf`)).body, clientId: randomUUID() };
  await office.upload({ ...file, kind: 'document', name: 'manual.pdf' });
  await office.post('/documents', { workOrderId: orderId, title: 'Manual', clientId: file.clientId });

  tablet = await openDevice(server, { viewport: 'tablet' });
  await tablet.context.grantPermissions(['microphone']);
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

test('a document is fetched unasked, and its pages are drawn without a network', async () => {
  const { page } = tablet;
  await page.goto(`/field/orders/${orderId}`);
  await page.getByText('Documents on this device', { exact: true }).first().waitFor();
  await tablet.goOffline();
  await page.getByRole('button', { name: 'Manual', exact: true }).click();
  const canvas = page.getByRole('img', { name: 'Page 1 of 1' }).locator('canvas');
  const hasInk = await canvas.evaluate((drawn: HTMLCanvasElement) => {
    const pixels = drawn.getContext('2d')?.getImageData(0, 0, drawn.width, drawn.height).data;
    return pixels?.includes(255) && pixels.some((value) => value < 100);
  });
  assert.ok(hasInk);
  await page.keyboard.press('Escape');
});

test('a voice note is recorded and played offline, outlasts a reload, and arrives once as disabled', async () => {
  const { page } = tablet;
  await page.getByRole('button', { name: 'Record a voice note' }).click();
  await page.getByRole('button', { name: /^Stop recording · (?!0:00)/ }).click();
  await page.locator('audio').waitFor();
  await page.reload();
  await page.locator('audio').evaluate((audio: HTMLAudioElement) => audio.play());

  await tablet.goOnline();
  await allSaved(page);
  const { voiceNotes } = (await business.office.get(`/work-orders/${orderId}`)).body;
  assert.equal(
    voiceNotes.map(({ status }) => status),
    ['disabled'],
  );
  const recording = await business.office.get(`/field/documents/${voiceNotes[0].clientId}`);
  assert.match(recording.headers.get('content-type') ?? '', 'webm');
});

test.run();
