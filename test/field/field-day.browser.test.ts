import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { allSaved, type Device, openDevice } from '../support/browser';
import { type Business, createBusiness } from '../support/business';
import { eagerly, visit } from '../support/field-pages';
import { inspect } from '../support/inspect-page';
import { apply, newOrder, op } from '../support/operations';
import { startServer, type TestServer } from '../support/server';
import { sha256 } from '../support/sha256';

const [SERVICE, TAP, BURST] = ['Jahreswartung der Therme', 'Armatur tauschen', 'Rohrbruch im Keller'];

let server: TestServer;
let business: Business;
let phone: Device;
let first: Awaited<ReturnType<typeof newOrder>>;
/** By the order's title, the hashes of the photos that were picked for it. */
const picked = new Map<string, string[]>();
const faults: string[] = [];

const check = async (name: string) => faults.push(...(await inspect(phone.page, name)));
const button = (name: string | RegExp) => phone.page.getByRole('button', { name, exact: true });
const press = (name: string | RegExp) => button(name).click();
const follow = (name: string) => phone.page.getByRole('link', { name }).first().click();
const section = (name: string) => phone.page.getByRole('region', { name, exact: true });
const shown = (text: string | RegExp) => phone.page.getByText(text).first().waitFor();
const heading = (name: string) => phone.page.getByRole('heading', { name, level: 1 }).waitFor();
const jpeg = (shade: number) =>
  sharp({ create: { width: 64, height: 48, channels: 3, background: { r: shade * 6, g: 120, b: 160 } } })
    .jpeg()
    .toBuffer();

async function pickPhotos(title: string, count: number) {
  const taken = [...picked.values()].flat().length;
  const buffers = await Promise.all(Array.from({ length: count }, (_, index) => jpeg(taken + index)));
  picked.set(title, buffers.map(sha256).sort());
  const [chooser] = await Promise.all([
    phone.page.waitForEvent('filechooser'),
    press(/Galerie|Fotos hinzufügen/),
  ]);
  await chooser.setFiles(buffers.map((buffer) => ({ name: 'Foto.jpg', mimeType: 'image/jpeg', buffer })));
  await section('Fotos')
    .getByRole('listitem')
    .nth(count - 1)
    .waitFor();
}

async function writeNote(title: string) {
  await phone.page.getByLabel('Neue Notiz').fill(`Notiz: ${title}`);
  await press('Notiz speichern');
  await section('Notizen').getByRole('article').waitFor();
}

async function finishForToday() {
  await press('Beenden');
  await press('Für heute fertig');
  await heading('Heute');
}

/** Two orders for today, the first at a site with equipment and with a colleague's earlier visit. */
async function planTheDay({ office, tech, tech2 }: Business) {
  const today = { assigneeIds: [tech.id], plannedStart: new Date().toISOString() };
  first = await newOrder(office, {
    ...today,
    title: SERVICE,
    onSiteContact: { name: 'Erna Vogel', phone: '0561 5550 123' },
    positions: [{ kind: 'material', description: 'Zündelektrode', quantity: '1', unit: 'Stk' }],
    checklist: [
      { title: 'Brenner gereinigt', required: true },
      { title: 'Anlagendruck', kind: 'value', unit: 'bar', required: true },
    ],
    milestones: [{ title: 'Wartung durchgeführt' }],
  });
  const { customerId, siteId } = first;
  const address = { street: 'Gartenstraße 3', postalCode: '34117', city: 'Kassel' };
  await office.patch(`/sites/${siteId}`, { baseVersion: 1, name: 'Haus Lindner', address });
  await office.post('/equipment', {
    siteId,
    kind: 'Gastherme',
    make: 'Calorex',
    serialNumber: 'CX-4711',
    nextServiceOn: '2020-05-04',
  });
  await office.post('/work-orders', {
    ...today,
    customerId,
    title: TAP,
    plannedStart: new Date().toISOString(),
  });
  const earlier = { customerId, siteId, title: 'Pumpe tauschen', assigneeIds: [tech2.id] };
  const workOrderId = (await office.post('/work-orders', earlier)).body.id;
  const { clientId } = (await tech2.upload({ bytes: await jpeg(42) })).body;
  await apply(
    tech2,
    op('photo.attach', { id: randomUUID(), workOrderId, clientId, caption: 'Neue Pumpe' }),
    op('material.record', { id: randomUUID(), workOrderId, description: 'Umwälzpumpe', quantity: '1' }),
    op('workOrder.transition', { id: workOrderId, from: 'in_progress', to: 'completed' }, { baseVersion: 1 }),
  );
}

test.before(async () => {
  server = await startServer();
  business = await createBusiness(server, 'de');
  await planTheDay(business);
  phone = await openDevice(server, { viewport: 'phone', locale: 'de-DE' });
  await phone.signIn(business.tech);
  await phone.precached();
  await phone.goOffline();
});

test.after(async () => {
  try {
    await phone?.close();
  } finally {
    await server?.stop();
  }
});

test('offline, the first order gets its times, checklist, material, note, photos and a signature', async () => {
  const { page } = phone;
  await button('Fahrt starten').waitFor();
  await check('today');
  await press('Fahrt starten');
  await press('Arbeit');
  await section('Verlauf').getByText('1 Umwälzpumpe').waitFor();
  await press('Dem Auftrag zuordnen');
  await page.getByLabel('Brenner gereinigt').click();
  const dialogs = {
    material: 'Zusätzliches Material',
    'change-order': 'Nachtrag',
    equipment: 'Anlage erfassen',
  };
  for (const [name, opener] of Object.entries(dialogs)) {
    await press(opener);
    await page.getByRole('dialog').waitFor();
    await check(`${name}-dialog`);
    await press('Abbrechen');
  }
  await writeNote(SERVICE);
  await pickPhotos(SERVICE, 8);
  await check('order');

  await press('Beenden');
  await button('Auftrag erledigt').waitFor();
  await check('finish-dialog');
  await press('Auftrag erledigt');
  await heading('Offene Punkte');
  await check('open-items');
  await page.getByLabel('Anlagendruck').fill('1,6');
  await press('Speichern');
  await press('Wie geplant');
  await press('Weiter zum Bericht');
  await page.getByLabel('Name der unterschreibenden Person').fill('Erna Vogel');
  await check('report');
  const pad = page.getByRole('img', { name: 'Hier unterschreiben' });
  await pad.dragTo(pad, { sourcePosition: { x: 30, y: 80 }, targetPosition: { x: 240, y: 40 }, steps: 6 });
  await press('Unterschrift bestätigen');
  await shown('Unterschrieben von Erna Vogel');
});

test('after a restart, the second order is begun, and a call makes an emergency order for a new customer', async () => {
  const page = await phone.reopen('/field');
  await press('Arbeit starten');
  await heading(TAP);
  await writeNote(TAP);
  await pickPhotos(TAP, 16);
  await finishForToday();

  await follow('Noteinsatz');
  await page.getByLabel('Worum geht es?').fill(BURST);
  await page.getByText('Neuer Kunde').click();
  await page.getByLabel('Name').fill('Jonas Feld');
  await page.getByLabel('Straße und Hausnummer').fill('Am Wehr 9');
  await page.getByLabel('Ort', { exact: true }).fill('Kassel');
  await check('emergency');
  await press('Auftrag anlegen');
  await heading(BURST);
  await pickPhotos(BURST, 16);
});

test('after a second restart the timer still runs, and the week, the time and the directory open', async () => {
  const page = await phone.reopen('/field');
  await shown(/Fahrt seit/);
  await follow('Zum Auftrag');
  await press('Arbeit');
  await writeNote(BURST);
  await finishForToday();

  await follow('Woche');
  await heading('Woche');
  for (const title of [SERVICE, TAP, BURST]) await shown(title);
  await check('week');
  await visit(page, '/field/time');
  await page.getByRole('heading', { name: /Zeit/, level: 1 }).waitFor();
  await check('time');
  await follow('Verzeichnis');
  await shown('Jonas Feld');
  await check('directory');
  await page.getByRole('searchbox').fill('CX-4711');
  await shown(/Gastherme Calorex/);
  await follow('Haus Lindner');
  await section('Verlauf').getByText('1 Stk Zündelektrode').waitFor();
  await check('site');
  await visit(page, `/field/customers/${first.customerId}`);
  await heading('Hausverwaltung Lindner');
  await check('customer');
});

test('axe finds nothing serious on any of these pages, and all fit a phone', () => assert.equal(faults, []));

test('over a slow link that keeps dropping, everything arrives once, and times and notes before the photos', async () => {
  const { office, tenantId } = business;
  const { page, network } = phone;
  const sent = (path: string) =>
    network.requests.filter((seen) => seen.mode === 'weak' && seen.path === `/api/v1${path}`);
  async function drained() {
    // Each wait is for one more file, so a slow machine cannot run into the time limit.
    while (sent('/uploads').filter(({ cut, status }) => status && !cut).length < 40) {
      await network.next(({ path }) => path.endsWith('/uploads'));
    }
    await allSaved(page);
  }
  await phone.goOnline('weak');
  await eagerly(page, drained());
  for (const path of ['/sync', '/uploads']) {
    assert.equal(new Set(sent(path).map(({ cut }) => cut)), new Set(['request', 'answer', undefined]), path);
  }

  const listed = (await business.tech.get('/work-orders')).body.items;
  assert.equal(listed.map(({ title }) => title).sort(), [TAP, SERVICE, BURST]);
  const orders = {};
  for (const { id, title } of listed) {
    const order = (await office.get(`/work-orders/${id}`)).body;
    const files = await Promise.all(
      order.photos.map(({ clientId }) => office.get(`/field/documents/${clientId}`)),
    );
    assert.equal(files.map(({ body }) => sha256(body)).sort(), picked.get(title));
    assert.equal(
      order.notes.map(({ text }) => text),
      [`Notiz: ${title}`],
    );
    assert.equal(
      order.timeEntries.map(({ kind, endedAt }) => endedAt && kind),
      title === TAP ? ['work'] : ['travel', 'work'],
    );
    orders[title] = order;
  }
  assert.is(new Set([...picked.values()].flat()).size, 40);
  const { status, checklist, materials, reports } = orders[SERVICE];
  assert.equal(
    [
      status,
      checklist.map(({ done }) => done),
      materials.map(({ quantity }) => quantity),
      reports.map(({ signerName }) => signerName),
    ],
    ['completed', [true, true], ['1'], ['Erna Vogel']],
  );
  assert.is((await office.get(`/field/documents/${reports[0].signatureClientId}`)).status, 200);
  assert.is((await office.get(`/equipment?workOrderId=${first.id}`)).body.items.length, 1);
  const customers = (await office.get('/customers?provisional=true')).body.items;
  assert.equal(
    customers.map(({ id }) => id),
    [orders[BURST].customerId],
  );

  const log = await server.services.database.forTenant(tenantId, (trx) =>
    trx
      .selectFrom('auditEntries')
      .selectAll()
      .where('userId', '=', business.tech.id)
      .orderBy('seq')
      .execute(),
  );
  const lastSmall = log.findLastIndex(({ entity }) => entity === 'time_entry' || entity === 'note');
  const firstFile = log.findIndex(({ entity, after }) => entity === 'upload' && after?.status === 'present');
  assert.ok(lastSmall >= 0 && firstFile > lastSmall, `${lastSmall} came before ${firstFile}`);
});

test.run();
