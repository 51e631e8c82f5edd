import sharp from 'sharp';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { allSaved, openDevice } from '../../support/browser';
import { createBusiness } from '../../support/business';
import { bodyOf, clientAt } from '../../support/client';
import { freshDatabase } from '../../support/database';
import { addNote, eagerly, indicator, photoShown, visit } from '../../support/field-pages';
import { newOrder } from '../../support/operations';
import { startServer } from '../../support/server';

test('a tablet under a name that is now refused keeps its work, says why, and sends it once the name is listed', async () => {
  const database = await freshDatabase();
  let server = await startServer({ database });
  const { office, tech } = await createBusiness(server);
  const order = await newOrder(office, { assigneeIds: [tech.id] });
  const tablet = await openDevice(server, { viewport: 'tablet', insecure: true });
  async function restartWith(allowedHosts: string[]): Promise<void> {
    await server.stop();
    server = await startServer({ database, settings: { allowedHosts, logLevel: 'error' } });
    tablet.network.leadTo(server.url);
  }

  try {
    const { page } = tablet;
    await tablet.signIn(tech);
    await visit(page, `/field/orders/${order.id}`);
    await addNote(page, 'Sent before');
    await allSaved(page);

    await restartWith([]);
    await addNote(page, 'Valve replaced');
    const buffer = await sharp({ create: { width: 64, height: 48, channels: 3, background: 'teal' } })
      .jpeg()
      .toBuffer();
    await page
      .locator('input[type="file"][multiple][accept^="image"]')
      .first()
      .setInputFiles({ name: 'valve.jpg', mimeType: 'image/jpeg', buffer });
    await eagerly(page, page.getByText('It is sent once “kladde.test” is listed in ALLOWED_HOSTS').waitFor());
    await indicator(page, '2 changes waiting');
    await page.getByRole('heading', { name: 'Heating', level: 1 }).waitFor();

    await restartWith(['kladde.test']);
    await eagerly(page, allSaved(page));
    await photoShown(page);
    const { notes, photos } = await bodyOf(clientAt(server.url, office).get(`/work-orders/${order.id}`));
    assert.equal(notes.map(({ text }) => text).sort(), ['Sent before', 'Valve replaced']);
    assert.equal(
      photos.map(({ status }) => status),
      ['present'],
    );
    assert.is(await page.getByText('ALLOWED_HOSTS').count(), 0);
  } finally {
    await tablet.close().finally(() => server.stop().finally(database.remove));
  }
});

test.run();
