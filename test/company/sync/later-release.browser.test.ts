import { domain } from '@kladde/shared/app/domain';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { allSaved, openDevice } from '../../support/browser';
import { createBusiness } from '../../support/business';
import { bodyOf } from '../../support/client';
import { addNote, eagerly, indicator, visit } from '../../support/field-pages';
import { inspect } from '../../support/inspect-page';
import { newOrder } from '../../support/operations';
import { startServer } from '../../support/server';

test('a technician is told that a note waits for the server’s update, and it arrives after that', async () => {
  const server = await startServer();
  const tablet = await openDevice(server, { viewport: 'tablet' });
  const known = domain.operations.get('note.add');
  try {
    const { office, tech } = await createBusiness(server);
    const { id } = await newOrder(office, { assigneeIds: [tech.id] });
    const { page } = tablet;
    await tablet.signIn(tech);
    await visit(page, `/field/orders/${id}`);
    domain.operations.delete('note.add');
    await addNote(page, 'Valve replaced');
    await indicator(page, '1 change waiting');
    await visit(page, '/sync');
    await page.getByText('The server needs an update').waitFor();
    await page.getByText('Waiting for the update').waitFor();
    assert.equal(await inspect(page, 'awaiting-update'), []);

    domain.operations.set('note.add', known);
    await eagerly(page, allSaved(page));
    assert.is((await bodyOf(office.get(`/work-orders/${id}`))).notes.length, 1);
  } finally {
    domain.operations.set('note.add', known);
    await tablet.close().finally(() => server.stop());
  }
});

test.run();
