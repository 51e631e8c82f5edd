import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import * as assert from 'uvu/assert';
import type { Business } from '../support/business';
import type { Network } from '../support/network';
import { newOrder } from '../support/operations';
import { pdfPages, pdfPictures } from '../support/pdf';
import { until } from '../support/until';
import type { Browser } from './webdriver';

const [TITLE, NOTE, SIGNER] = ['Boiler service', 'Pump fitted, 1.6 bar', 'Erna Vogel'];
const SAVED = '//*[contains(@class, "sync-indicator")][@data-state="saved"]';

const button = (name: string): string => `//button[normalize-space()="${name}"]`;
const field = (label: string): string => `//*[@id=//label[starts-with(normalize-space(), "${label}")]/@for]`;
const text = (shown: string): string => `//main//*[contains(text(), "${shown}")]`;

export interface Stage {
  readonly browser: Browser;
  readonly network: Network;
  readonly business: Business;
  /** For the photo, the PDF and the screenshots. */
  readonly folder: string;
}

export async function photograph({ browser, folder }: Stage, name: string): Promise<void> {
  await writeFile(join(folder, `${name}.png`), await browser.screenshot());
}

async function signIn({ browser, network, business: { tech } }: Stage): Promise<void> {
  await browser.post('/url', { url: `${network.url}/login` });
  await browser.type(field('E-mail'), tech.email);
  await browser.type('//input[@type="password"]', tech.password);
  await browser.click('//button[@type="submit"]');
  await browser.find(SAVED);
  await until(() => browser.run(() => navigator.serviceWorker.controller?.state === 'activated'));
}

function photoShown(browser: Browser): Promise<void> {
  return until(() =>
    browser.run(() =>
      [...document.images].some(({ src, naturalWidth }) => /^blob:/.test(src) && naturalWidth),
    ),
  );
}

async function work({ browser, folder }: Stage): Promise<void> {
  await browser.click(button('Start work'));
  await browser.type(field('New note'), NOTE);
  await browser.click(button('Save note'));
  await browser.find(`//article[contains(., "${NOTE}")]`);
  // As large as a camera's, and on its side.
  const create = { width: 4000, height: 3000, channels: 3, background: '#47a' } as const;
  await sharp({ create }).withMetadata({ orientation: 6 }).toFile(join(folder, 'photo.jpg'));
  await browser.type('//*[@class="photo-sources"]//input[@multiple]', join(folder, 'photo.jpg'));
  await browser.find('//img[starts-with(@src, "blob:")]');
}

async function sign({ browser }: Stage): Promise<void> {
  await browser.click(button('Finish'));
  await browser.click(button('Job complete'));
  await browser.type(field('Name of the person signing'), SIGNER);
  await browser.draw('//*[@aria-label="Sign here"]', [
    [-120, 20],
    [-60, -30],
    [0, 30],
    [120, -20],
  ]);
  await browser.click(button('Confirm signature'));
  await browser.find(text(`Signed by ${SIGNER}`));
}

async function savePdf({ browser, folder }: Stage): Promise<void> {
  await browser.click(button('Save PDF'));
  let pdf = Buffer.alloc(0);
  await until(async () => {
    const name = (await readdir(folder)).find((file) => file.endsWith('.pdf'));
    if (name) pdf = await readFile(join(folder, name));
    return pdf.subarray(-10).includes('%%EOF');
  });
  assert.match(pdfPages(pdf).join(' '), new RegExp(`${TITLE}.*${SIGNER}`));
  const pictures = pdfPictures(pdf).map((size) => size.split('x').map(Number));
  assert.equal(
    pictures.map(([width, height]) => (width < height ? 'upright photo' : 'signature')),
    ['upright photo', 'signature'],
  );
}

async function assertArrivedOnce({ business: { office }, folder }: Stage, orderId: string): Promise<void> {
  const { status, notes, photos, timeEntries, reports } = (await office.get(`/work-orders/${orderId}`)).body;
  assert.equal(
    {
      status,
      notes: notes.map((note) => note.text),
      photos: photos.length,
      times: timeEntries.map(({ kind, endedAt }) => endedAt && kind),
      signers: reports.map(({ signerName }) => signerName),
    },
    { status: 'completed', notes: [NOTE], photos: 1, times: ['work'], signers: [SIGNER] },
  );
  const file = async (clientId: string) => (await office.get(`/field/documents/${clientId}`)).body;
  assert.ok((await readFile(join(folder, 'photo.jpg'))).equals(await file(photos[0].clientId)));
  const { channels } = await sharp(await file(reports[0].signatureClientId)).stats();
  assert.ok(channels[0].min < 100 && channels[0].max > 200, 'The signature has ink.');
}

/** A technician's job from the first sync to the signed report, with no server in between. */
export async function walkOfflinePath(stage: Stage): Promise<void> {
  const { browser, network, business } = stage;
  const planned = { title: TITLE, assigneeIds: [business.tech.id], plannedStart: new Date().toISOString() };
  const order = await newOrder(business.office, planned);
  await browser.post('/window/rect', { width: 1024, height: 900 });
  await signIn(stage);

  network.set('offline');
  await browser.reload();
  await browser.find(text(TITLE));
  await photograph(stage, '1-today');
  await work(stage);
  await browser.reload();
  await browser.run((note) => note.scrollIntoView(), await browser.find(`//article[contains(., "${NOTE}")]`));
  await photoShown(browser);
  await photograph(stage, '2-order');
  await sign(stage);
  await savePdf(stage);
  await browser.reload();
  await browser.find(text(`Signed by ${SIGNER}`));
  await photoShown(browser);
  await photograph(stage, '3-report');
  assert.equal((await business.office.get(`/work-orders/${order.id}`)).body.notes, []);

  network.set('online');
  await browser.find(SAVED);
  await photograph(stage, '4-sent');
  await assertArrivedOnce(stage, order.id);
}
