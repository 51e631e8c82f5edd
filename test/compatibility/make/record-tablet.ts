import sharp from 'sharp';
import { NOW, type World } from '../../contract/world';
import { allSaved, type Device, openDevice } from '../../support/browser';
import { addNote, eagerly, indicator, photoShown, visit } from '../../support/field-pages';
import { sha256 } from '../../support/sha256';
import { until } from '../../support/until';
import { type BrowserStorage, readStorage } from '../browser-storage';
import { effectsOf } from '../effects';
import type { Json, Release } from '../release';

const SENT_NOTE = 'Boiler drained';
const UNSENT_NOTES = ['Pump fitted: 1,6 bar at 55 °C', 'Schlüssel liegt bei Frau Şahin'];
const REFUSED_TITLE = 'Boiler and pump';
/** Within what the server allows a device's clock. */
const LATER = new Date(Date.parse(NOW) + 4 * 60_000).toISOString();

/** The office renames the order while the tablet does, so the tablet's change is refused. */
async function collide(tablet: Device, { people: { office } }: World, orderId: string): Promise<void> {
  const { page } = tablet;
  await tablet.goOffline();
  await visit(page, `/orders/${orderId}`);
  await page.getByRole('region', { name: 'Details' }).getByRole('button', { name: 'Edit' }).click();
  await page.getByLabel('Title').fill(REFUSED_TITLE);
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await page.getByRole('heading', { name: REFUSED_TITLE }).waitFor();
  const { version } = (await office.get(`/work-orders/${orderId}`)).body;
  await office.patch(`/work-orders/${orderId}`, { baseVersion: version, title: 'Heating in the annex' });
  await tablet.goOnline();
  await eagerly(page, indicator(page, '1 needs attention'));
  await eagerly(page, page.getByRole('heading', { name: 'Heating in the annex' }).waitFor());
}

async function workOffline({ page }: Device, photo: Buffer): Promise<void> {
  await page.clock.setFixedTime(LATER);
  for (const text of UNSENT_NOTES) await addNote(page, text);
  await page.getByLabel('Pressure test').click();
  await page.getByRole('button', { name: 'Pause', exact: true }).click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: /^(Gallery|Add photos)$/ }).click(),
  ]);
  await chooser.setFiles({ name: 'Pump.jpg', mimeType: 'image/jpeg', buffer: photo });
  await photoShown(page);
}

function outboxIn({ databases }: BrowserStorage, store: string): Json[] {
  const outbox = databases.find(({ name }) => name.startsWith('kladde-outbox'));
  return outbox.stores.find(({ name }) => name === store).records.map(([, value]) => value);
}

async function ordersOf({ people: { technician } }: World): Promise<Json[]> {
  const { items } = (await technician.get('/work-orders')).body;
  const orders = await Promise.all(items.map(({ id }) => technician.get(`/work-orders/${id}`)));
  return orders
    .map(({ body: { id, title, notes } }) => ({ id, title, notes: notes.map(({ text }) => text) }))
    .filter(({ notes }) => notes.length > 0);
}

/**
 * A technician's tablet with sent, refused and unsent work, and what this release makes of the unsent work.
 * `backUp` is called when the server has all that the tablet has sent.
 */
export async function recordTablet(
  release: Release,
  world: World,
  backUp: () => Promise<void>,
): Promise<void> {
  const { technician, office } = world.people;
  const [orderId] = world.home.ids;
  const create = { width: 64, height: 48, channels: 3, background: 'teal' } as const;
  const photo = await sharp({ create }).jpeg().toBuffer();
  await technician.sync([{ opType: 'user.setLocale', payload: { locale: 'en' }, occurredAt: NOW }], {
    sentAt: NOW,
  });
  const tablet = await openDevice(world, { viewport: 'tablet' });
  const { page } = tablet;
  try {
    await page.clock.setFixedTime(NOW);
    await tablet.signIn(technician);
    await tablet.precached();
    await visit(page, `/field/orders/${orderId}`);
    await addNote(page, SENT_NOTE);
    await allSaved(page);
    await collide(tablet, world, orderId);
    await tablet.goOffline();
    await backUp();
    await visit(page, `/field/orders/${orderId}`);
    await workOffline(tablet, photo);

    await page.goto('about:blank');
    await tablet.goOnline();
    const storage = await readStorage(page);
    const unsent = outboxIn(storage, 'entries').filter(({ state }) => state === 'pending');
    const [{ clientId }] = outboxIn(storage, 'files');
    await page.goto('/field');
    await until(async () => (await office.get(`/field/documents/${clientId}`)).status === 200);

    release.write('tablet-storage.json.gz', storage);
    release.write('tablet.json', {
      now: LATER,
      user: { email: technician.email, password: technician.password },
      orders: await ordersOf(world),
      refused: REFUSED_TITLE,
      photo: { orderId, clientId, sha256: sha256(photo) },
      effects: await effectsOf(
        world,
        unsent.map(({ clientOpId }) => clientOpId),
      ),
    });
  } finally {
    await tablet.close();
  }
}
