import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { allSaved, openDevice } from '../../support/browser';
import { createBusiness } from '../../support/business';
import { bodyOf } from '../../support/client';
import { addNote } from '../../support/field-pages';
import { inspect } from '../../support/inspect-page';
import { newOrder, note, push } from '../../support/operations';
import { startServer } from '../../support/server';

test('a technician is told why a note stays on the tablet, and the bell leads the office to where it makes room', async () => {
  const server = await startServer({ settings: { quotaDailyDataMib: 1 } });
  const [tablet, desk] = [await openDevice(server, { viewport: 'tablet' }), await openDevice(server)];
  try {
    const { tenantId, admin, office, tech } = await createBusiness(server);
    const order = await newOrder(office, { assigneeIds: [tech.id] });
    await push(tech, note(randomUUID()));
    await tech.upload({ bytes: Buffer.from('A wiring plan'), kind: 'document' });
    // A note is stored three times, so the eighteenth of these passes 1 MiB.
    const other = await newOrder(office, { assigneeIds: [tech.id] });
    await tech.sync(Array.from({ length: 20 }, () => note(other.id, 'x'.repeat(20_000))));
    await tablet.signIn(tech);
    await tablet.page.goto(`/field/orders/${order.id}`);
    await addNote(tablet.page, 'Valve replaced');
    await tablet.page.getByText(/You have already saved 1 MiB of changes within 24 hours/).waitFor();
    await tablet.page.locator('.sync-indicator[data-state="waiting"]').waitFor();
    assert.equal(await inspect(tablet.page, 'quota-banner'), []);

    const { page } = desk;
    // The refused note's notification stands in for one that only a later release knows.
    await server.services.database.forTenant(tenantId, (trx) =>
      sql`update notifications set kind = 'later' where user_id = ${admin.id} and record_id <> ${tech.id}`.execute(
        trx,
      ),
    );
    await desk.signIn(admin);
    await page.getByRole('button', { name: /^Notifications/ }).click();
    await page.getByText('Update Kladde to read this notification').waitFor();
    await page.getByText('A quota is used up').click();
    await page.getByText('Used up', { exact: true }).waitFor();
    assert.equal(await inspect(page, 'quotas'), []);
    await page.getByLabel('Size of the quotas').first().selectOption('2');
    await page.getByText('Used up', { exact: true }).waitFor({ state: 'detached' });
    await page.getByRole('button', { name: 'Delete what was not accepted' }).click();
    await page.getByText('1 operation is still open').waitFor();
    assert.equal(await inspect(page, 'quotas-clear'), []);
    await page.getByRole('button', { name: 'Delete', exact: true }).click();
    await page.getByRole('button', { name: 'Delete what was not accepted' }).waitFor({ state: 'detached' });

    // The tablet would try again by itself in half a minute.
    await tablet.page.reload();
    await allSaved(tablet.page);
    const { notes } = await bodyOf(office.get(`/work-orders/${order.id}`));
    assert.equal(
      notes.map(({ text }) => text),
      ['Valve replaced'],
    );
  } finally {
    await Promise.all([tablet.close(), desk.close()]).finally(server.stop);
  }
});

test.run();
