import { sql } from 'kysely';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { migrations } from '../../migrations/src/all';
import { createBusiness } from '../support/business';
import { bodyOf, outcome } from '../support/client';
import { newOrder } from '../support/operations';
import { startServer } from '../support/server';

test('an order that a technician made for himself before the update waits for the office after it', async () => {
  const server = await startServer();
  try {
    const { office, tech } = await createBusiness(server);
    const { id, customerId, siteId } = await newOrder(office, { assigneeIds: [tech.id] });
    const unit = await bodyOf(office.post('/units', { siteId, name: 'Cellar' }));
    const own = await bodyOf(
      tech.post('/work-orders', { customerId, siteId, unitId: unit.id, title: 'Leak' }),
    );
    await bodyOf(office.patch(`/work-orders/${id}`, { baseVersion: 1, assigneeIds: [office.id] }));

    const db = server.services.database.system.withoutPlugins();
    await sql`alter table work_orders drop column unconfirmed_place, drop column departures`.execute(db);
    await migrations['0028-unconfirmed-orders'].up(db);

    const placeOf = async (orderId) => (await bodyOf(office.get(`/work-orders/${orderId}`))).unconfirmedPlace;
    assert.equal((await placeOf(own.id)).site, { name: 'Gartenstraße 3', unit: 'Cellar', address: null });
    assert.equal(await placeOf(own.id), own.unconfirmedPlace);
    assert.is(await placeOf(id), null);
    assert.is(outcome(await tech.get(`/sites/${siteId}`)), 'not_found');
  } finally {
    await server.stop();
  }
});

test.run();
