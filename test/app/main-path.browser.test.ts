import { execFileSync } from 'node:child_process';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { allSaved, type Device, openDevice } from '../support/browser';
import { type Business, createBusiness } from '../support/business';
import { button } from '../support/controls';
import { startServer, type TestServer } from '../support/server';

const TITLE = 'Replace the circulation pump';
const NOTE = 'The old pump had seized; the valve is tight.';
const PHOTO_COLOUR = { r: 200, g: 90, b: 30 };
const MINUTE = 60_000;

let server: TestServer;
let business: Business;
let office: Device;
let tablet: Device;
let folder: string;
let orderId: string;

const section = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const berlin = (moment: number, options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat('en-GB', { ...options, timeZone: 'Europe/Berlin' }).format(moment);
const clockTime = (moment: number) => berlin(moment, { timeStyle: 'short' });

/** The visit lies a little in the past, as the tablet's clock has it: 25 minutes of travel, then 70 of work. */
const departure = Math.floor(Date.now() / MINUTE) * MINUTE - 100 * MINUTE;
const arrival = departure + 25 * MINUTE;
const end = arrival + 70 * MINUTE;

async function assertRecordedOnce(page: Page) {
  await section(page, 'Notes').getByText(NOTE).waitFor();
  await page.waitForFunction(() => document.querySelector<HTMLImageElement>('.photo img')?.naturalWidth);
  const times = await section(page, 'Times').getByRole('listitem').allInnerTexts();
  assert.is(times.length, 2);
  assert.match(times[0] ?? '', /^Travel.*0:25 h$/s);
  assert.match(times[1] ?? '', /^Work/);
  assert.is(await section(page, 'Notes').getByRole('article').count(), 1);
  assert.is(await section(page, 'Photos').getByRole('listitem').count(), 1);
}

test.before(async () => {
  server = await startServer();
  business = await createBusiness(server);
  folder = await mkdtemp(join(tmpdir(), 'kladde-main-path-'));
  office = await openDevice(server);
  tablet = await openDevice(server, { viewport: 'tablet' });
  await office.signIn(business.office);
  await tablet.signIn(business.tech);
  await tablet.precached();
});

test.after(async () => {
  try {
    await Promise.all([office.close(), tablet.close()]);
  } finally {
    await server.stop();
    await rm(folder, { recursive: true });
  }
});

test('the office creates a customer, a site and an order with positions', async () => {
  const { page } = office;
  await page.getByRole('link', { name: 'Customers', exact: true }).click();
  await page.getByRole('link', { name: 'New customer' }).click();
  await page.getByLabel('Name').fill('Hausverwaltung Öztürk');
  await button(page, 'Create customer').click();
  await page.getByRole('link', { name: 'New order' }).click();

  await page.getByLabel('Title').fill(TITLE);
  await page.getByRole('combobox', { name: 'Site' }).fill('Lindenhof');
  await page.getByRole('option', { name: /as a new site/ }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Street and number').fill('Lindenstraße 12');
  await dialog.getByLabel('Postal code').fill('04109');
  await dialog.getByLabel('Town').fill('Leipzig');
  await dialog.getByLabel('Access').fill('The key is with the caretaker.');
  await dialog.getByLabel('On-site contact').fill('Erna Vogel');
  await dialog.getByLabel('On-site phone').fill('0341 555 01 23');
  await button(dialog, 'Create site').click();
  await dialog.waitFor({ state: 'detached' });

  const positions = [
    ['labour', 'Fitter', '1,5', 'h', '68'],
    ['material', 'Pump 25-60', '1', 'pc', '249.90'],
  ] as const;
  for (const [index, [kind, item, quantity, unit, price]] of positions.entries()) {
    const line = page.getByRole('group', { name: `Position ${index + 1}`, exact: true });
    await line.getByLabel('Kind').selectOption(kind);
    await line.getByLabel('Item').fill(item);
    await line.getByLabel('Quantity').fill(quantity);
    await line.getByLabel('Unit', { exact: true }).fill(unit);
    await line.getByLabel('Unit price').fill(price);
  }
  assert.match(await page.locator('.totals').innerText(), /351\.90.*66\.86.*418\.76/s);
  await button(page, 'Create order').click();
  await page.getByRole('heading', { name: TITLE }).waitFor();
  await allSaved(page);

  orderId = new URL(page.url()).pathname.replace('/orders/', '');
  const { body: order } = await business.office.get(`/work-orders/${orderId}`);
  assert.equal([order.status, order.positions.length], ['draft', 2]);
  await page.getByText(order.number).waitFor();
});

test('once it is assigned, it appears on the tablet without a reload, and with no price', async () => {
  await tablet.page.getByText('Nothing more is planned for today').waitFor();
  let loads = 0;
  tablet.page.on('load', () => loads++);

  const { page } = office;
  await button(page, 'Plan').click();
  await page.getByLabel('Day', { exact: true }).fill(berlin(departure, { dateStyle: 'short' }));
  await page.getByLabel('Last day').fill(berlin(departure + 48 * 60 * MINUTE, { dateStyle: 'short' }));
  await page.getByRole('combobox', { name: 'Assigned to' }).fill('timo');
  await page.getByRole('option', { name: 'Timo Şahin' }).click();
  await button(page, 'Save').click();

  await tablet.page.getByText('The key is with the caretaker.').waitFor();
  assert.is(
    await tablet.page.getByRole('link', { name: /Erna Vogel/ }).getAttribute('href'),
    'tel:03415550123',
  );
  await tablet.page.getByRole('link', { name: TITLE }).click();
  await tablet.page.getByText('Pump 25-60').waitFor();
  assert.not.match(await tablet.page.getByRole('main').innerText(), /€|249/);
  assert.is(loads, 0);
});

test('offline, the technician records travel, work, a note and a photo', async () => {
  const { page } = tablet;
  await tablet.goOffline();
  await page.clock.setFixedTime(departure);
  await button(page, 'Travel').dblclick();
  await page.getByText(`Travel since ${clockTime(departure)}`).waitFor();
  await page.clock.setFixedTime(arrival);
  await button(page, 'Work').click();
  await page.getByText(`Work since ${clockTime(arrival)}`).waitFor();

  await page.getByLabel('New note').fill(NOTE);
  await button(page, 'Save note').click();
  const buffer = await sharp({ create: { width: 1600, height: 1200, channels: 3, background: PHOTO_COLOUR } })
    .jpeg()
    .toBuffer();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Camera').click()]);
  await chooser.setFiles({ name: 'pump.jpg', mimeType: 'image/jpeg', buffer });
  await assertRecordedOnce(page);
});

test('after the browser is closed and reopened, still offline, everything is there', async () => {
  const page = await tablet.reopen('/field');
  await page.getByText(`Work since ${clockTime(arrival)}`).waitFor();
  await page.getByRole('link', { name: 'Go to the order' }).click();
  await assertRecordedOnce(page);
});

test('the customer signs, while the server knows nothing yet', async () => {
  const { page } = tablet;
  await page.clock.setFixedTime(end);
  await button(page, 'Finish').click();
  await button(page, 'Job complete').click();
  await page.getByRole('heading', { name: 'Open items' }).waitFor();
  await button(page, 'As planned').click();
  await button(page, 'On to the report').click();
  await page.getByLabel('Name of the person signing').fill('Erna Vogel');

  const pad = page.getByRole('img', { name: 'Sign here' });
  await pad.hover({ position: { x: 60, y: 60 } });
  const box = await pad.boundingBox();
  assert.ok(box);
  await page.clock.setSystemTime(end);
  await page.mouse.down();
  for (let step = 1; step <= 8; step++) {
    await page.mouse.move(box.x + 60 + step * 35, box.y + (step % 2 ? 120 : 50), { steps: 3 });
  }
  await page.mouse.up();
  await button(page, 'Confirm signature').click();
  await page.getByText('Signed', { exact: true }).first().waitFor();

  const { body: order } = await business.office.get(`/work-orders/${orderId}`);
  assert.equal(
    [order.status, order.timeEntries, order.notes, order.photos, order.reports],
    ['planned', [], [], [], []],
  );
});

test('when the network returns, the office sees each thing exactly once', async () => {
  await tablet.goOnline();
  await allSaved(tablet.page);

  const { page } = office;
  await page.getByText('Completed', { exact: true }).waitFor();
  await page.getByRole('tab', { name: 'Recorded work' }).click();
  await assertRecordedOnce(page);
  assert.match(await page.locator('.time-totals').innerText(), /Travel\s+0:25 h\s+Work\s+1:10 h/);
  await page.getByRole('tab', { name: 'Reports' }).click();
  await section(page, 'Reports').getByText('Erna Vogel').waitFor();
  assert.is(await section(page, 'Reports').getByRole('listitem').count(), 1);

  const { body: order } = await business.office.get(`/work-orders/${orderId}`);
  assert.equal(
    [order.timeEntries, order.notes, order.photos, order.reports].map(({ length }) => length),
    [2, 1, 1, 1],
  );
});

test('the office opens a PDF with the times, the photo and the signature', async () => {
  const { page } = office;
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save PDF' }).click(),
  ]);
  const pdf = join(folder, 'report.pdf');
  await download.saveAs(pdf);

  const text = execFileSync('pdftotext', ['-layout', pdf, '-'], { encoding: 'utf8' });
  for (const part of [TITLE, NOTE, 'Erna Vogel', 'Lindenstraße 12']) assert.match(text, part);
  assert.match(text, new RegExp(`${clockTime(departure)}.*${clockTime(arrival)}.*0:25 h`));
  assert.match(text, new RegExp(`${clockTime(arrival)}.*${clockTime(end)}.*1:10 h`));

  execFileSync('pdfimages', ['-png', pdf, join(folder, 'image')]);
  const names = (await readdir(folder)).filter((name) => name.startsWith('image'));
  const images = await Promise.all(names.map((name) => sharp(join(folder, name)).stats()));
  const photos = images.filter(({ channels }) =>
    Object.values(PHOTO_COLOUR).every((value, index) => Math.abs((channels[index]?.mean ?? 0) - value) < 8),
  );
  assert.is(photos.length, 1);
  const hasStrokes = images.some(({ channels: [first] }) => first && first.max - first.min > 128);
  assert.ok(hasStrokes, 'The signature is an image with ink on it.');
});

test.run();
