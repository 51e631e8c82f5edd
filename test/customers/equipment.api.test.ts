import { randomUUID } from 'node:crypto';
import { MAX_HISTORY_LINES } from '@kladde/shared/field/site-history/publish';
import sharp from 'sharp';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { type Business, createBusiness } from '../support/business';
import { apply, change, newOrder, op, PlainReplica, push } from '../support/operations';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
let ours: Business;

test.before(async () => {
  server = await startServer();
  ours = await createBusiness(server);
});
test.after(() => server.stop());

const move = (id, from, to) => op('workOrder.transition', { id, from, to }, { baseVersion: 1 });

test('technicians keep the equipment of their own sites, and their edits merge with the office’s', async () => {
  const { office, tech, tech2 } = ours;
  const { id: workOrderId, siteId } = await newOrder(office, { assigneeIds: [tech.id] });
  const fields = { siteId, kind: 'Boiler', serialNumber: 'CX-4711', nextServiceOn: '2030-05-01' };
  assert.is((await tech2.post('/equipment', fields)).status, 404);
  assert.is((await tech.post('/equipment', { ...fields, unitId: randomUUID() })).status, 422);
  const { id } = (await tech.post('/equipment', fields)).body;
  assert.is((await tech2.get(`/equipment/${id}`)).status, 404);

  await office.patch(`/equipment/${id}`, { baseVersion: 1, make: 'Calorex' });
  const edits = [
    change('equipment', id, { model: [null, 'GT'] }),
    change('equipment', id, { make: [null, 'X'] }),
  ];
  assert.equal(
    (await push(tech, ...edits)).map(({ status }) => status),
    ['merged', 'conflict'],
  );

  const found = async (query) =>
    (await office.get(`/equipment?${query}`)).body.items.map((piece) => piece.id);
  assert.is((await tech.post(`/equipment/${id}/link`, { workOrderId })).status, 200);
  assert.is(
    (await office.post(`/equipment/${id}/link`, { workOrderId: (await newOrder(office)).id })).status,
    422,
  );
  assert.equal(await found(`workOrderId=${workOrderId}`), [id]);
  assert.equal((await office.get(`/sites/${siteId}/history`)).body.items[0].equipmentIds, [id]);
  assert.is((await tech.get('/search?q=CX-4711')).body.items[0].id, siteId);
  assert.equal([await found('serviceDueBy=2030-04-30'), await found('serviceDueBy=2030-05-01')], [[], [id]]);
  await apply(tech, change('equipment', id, { retired: [false, true] }));
  assert.equal(await found('serviceDueBy=2030-05-01'), []);
});

test('the next technician’s history follows completion, late work, corrections and reopening', async () => {
  const { office, tech, tech2 } = ours;
  const { id: workOrderId, customerId, siteId } = await newOrder(office, { assigneeIds: [tech.id] });
  await office.post('/work-orders', { customerId, siteId, title: 'Next', assigneeIds: [tech2.id] });
  const replica = new PlainReplica(tech2);
  async function history() {
    await replica.pull();
    return replica
      .rows('siteEvents')
      .map(({ kind, text }) => `${kind}: ${text}`)
      .sort();
  }
  const bytes = await sharp({ create: { width: 8, height: 8, channels: 3, background: '#47a' } })
    .jpeg()
    .toBuffer();
  const { clientId } = (await tech.upload({ bytes })).body;
  const photoStatus = async () => (await tech2.get(`/field/documents/${clientId}`)).status;
  const photoId = randomUUID();
  await apply(
    tech,
    op('photo.attach', { id: photoId, workOrderId, clientId, caption: 'Pump' }),
    op('report.create', { id: randomUUID(), workOrderId, kind: 'completion', summary: 'Sealed.' }),
  );
  assert.equal([await history(), await photoStatus()], [[], 404]);

  await apply(tech, move(workOrderId, 'in_progress', 'completed'));
  await apply(
    tech,
    op('material.record', { id: randomUUID(), workOrderId, description: 'Seal', quantity: '2' }),
  );
  const all = ['material: 2 Seal', 'photo: Pump', 'report: Sealed.', 'visit: Sealed.'];
  assert.equal([await history(), await photoStatus()], [all, 200]);
  const kinds = (await office.get(`/sites/${siteId}/history`)).body.items.map(({ kind }) => kind);
  assert.equal(kinds.sort(), ['material', 'order', 'order', 'photo', 'report', 'visit']);

  await apply(
    tech,
    move(workOrderId, 'completed', 'in_progress'),
    change('photo', photoId, { removed: [false, true] }),
  );
  assert.equal([await history(), await photoStatus()], [['material: 2 Seal', 'report: Sealed.'], 404]);

  const photo = () => op('photo.attach', { id: randomUUID(), workOrderId, clientId: randomUUID() });
  await apply(tech, ...Array.from({ length: MAX_HISTORY_LINES.photo + 1 }, photo));
  assert.is((await history()).filter((line) => line.startsWith('photo')).length, MAX_HISTORY_LINES.photo);
});

test.run();
