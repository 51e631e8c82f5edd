import { randomUUID } from 'node:crypto';
import { presetRoleId } from '@kladde/shared/company/people/role-presets';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBusiness } from '../../support/business';
import { type ApiClient, bodyOf } from '../../support/client';
import { apply, change, newOrder, note, op, push } from '../../support/operations';
import { startServer } from '../../support/server';
import { backUpTenant } from '../../support/tenant-backup';

let server;
let tenantId: string;
let admin: ApiClient;
let office: ApiClient;
let tech: ApiClient;
let tech2: ApiClient;

test.before(async () => {
  server = await startServer();
  ({ tenantId, admin, office, tech, tech2 } = await createBusiness(server));
});
test.after(() => server.stop());

/** Applies operations after a backup, and puts that back. Gives them as their devices send them again. */
async function lose(...work: [ApiClient, object][]) {
  const putBack = await backUpTenant(server.services, tenantId);
  const replays = [];
  let last;
  for (const [author, operation] of work) {
    const sent = { occurredAt: new Date().toISOString(), ...operation };
    last = await bodyOf(author.sync([sent]));
    const [{ status, seq, version, late, proof }] = last.results;
    assert.match(status, /^(applied|merged)$/, JSON.stringify(last.results));
    replays.push({ ...sent, original: { epoch: last.epoch, seq, status, version, late, proof } });
  }
  await putBack();
  assert.is((await admin.get(`/field/bundle?head=${last.head}`)).body.error.details.reason, 'reset');
  return replays;
}

const read = (id: string) => bodyOf(admin.get(`/work-orders/${id}`));
const retitle = (id: string, from: string, to: string) => change('workOrder', id, { title: [from, to] });
const move = (id: string, from: string, to: string) => op('workOrder.transition', { id, from, to });

/** For each replay, whether it still waits. */
async function waits(author: ApiClient, ...replays): Promise<boolean[]> {
  return (await push(author, ...replays)).map(({ status }) => status === 'waiting');
}

async function setUser({ id }: ApiClient, fields: object): Promise<void> {
  const { version } = await bodyOf(admin.get(`/users/${id}`));
  await bodyOf(admin.patch(`/users/${id}`, { baseVersion: version, ...fields }));
}

test('edits that later work has replaced change nothing, and their other fields come back', async () => {
  const { id } = await newOrder(office);
  const [first, second, third] = await lose(
    [office, change('workOrder', id, { title: ['Heating', 'Pump'], reference: [null, 'A-7'] })],
    [office, retitle(id, 'Pump', 'Heating')],
    [admin, retitle(id, 'Heating', 'Boiler')],
  );
  await apply(admin, third);
  await push(office, first, second);
  await apply(office, first, second);
  const { title, reference } = await read(id);
  assert.equal([title, reference], ['Boiler', 'A-7']);
});

test('a sign-off that came after a reassignment does not complete the order, whichever comes back first', async () => {
  for (const isFirst of [true, false]) {
    const { id } = await newOrder(office, { assigneeIds: [tech.id] });
    await apply(office, move(id, 'planned', 'in_progress'));
    const [reassignment, signOff] = await lose(
      [office, change('workOrder', id, { assigneeIds: [[tech.id], [tech2.id]] })],
      [tech, move(id, 'in_progress', 'completed')],
    );
    if (isFirst) await apply(tech, signOff);
    await apply(office, reassignment);
    await apply(tech, signOff);
    const { status, notes } = await read(id);
    assert.equal([status, notes.length], ['in_progress', 1]);
  }
});

test('an edit that comes back after its own undoing stays undone', async () => {
  const { id } = await newOrder(office);
  const [edit, undoing] = await lose(
    [office, retitle(id, 'Heating', 'Pump')],
    [admin, retitle(id, 'Pump', 'Heating')],
  );
  await apply(
    admin,
    change('workOrder', id, { reference: [null, 'A'] }),
    change('workOrder', id, { reference: ['A', 'B'] }),
  );
  await apply(admin, undoing);
  await apply(office, edit);
  assert.is((await read(id)).title, 'Heating');
});

test('an edit waits for a person if the value that stands in its way was entered without seeing it', async () => {
  const { id } = await newOrder(office);
  const replays = await lose(
    [office, retitle(id, 'Heating', 'Pump')],
    [office, retitle(id, 'Pump', 'Valve')],
    [office, retitle(id, 'Valve', 'Pump')],
  );
  await apply(office, replays[0], replays[1]);
  await apply(admin, retitle(id, 'Valve', 'Boiler'));
  assert.equal(await waits(office, replays[2]), [true]);
  assert.is((await read(id)).title, 'Boiler');
});

test('a paragraph waits for a person although a later edit of its text has been merged without it', async () => {
  const { id } = await newOrder(office, { description: 'Pump\nValve' });
  const describe = (from, to) => change('workOrder', id, { description: [from, to] });
  const [first, second] = await lose(
    [office, describe('Pump\nValve', 'New pump\nValve')],
    [office, describe('New pump\nValve', 'New pump\nNew valve')],
  );
  await apply(admin, describe('Pump\nValve', 'Old pump\nValve'));
  await apply(admin, describe('Old pump\nValve', 'Older pump\nValve'));
  await apply(office, second);
  assert.equal(await waits(office, first), [true]);
  assert.is((await read(id)).description, 'Older pump\nNew valve');
});

test('a decision fits although later work has come back first and raised the version', async () => {
  const { id } = await newOrder(office);
  await apply(office, move(id, 'draft', 'cancelled'));
  const [takenBack, later] = await lose(
    [office, op('workOrder.takeBack', { id, reason: 'Wrong order' }, { baseVersion: 2 })],
    [admin, retitle(id, 'Heating', 'Pump')],
  );
  await apply(admin, later);
  await apply(office, takenBack);
  const { status, title } = await read(id);
  assert.equal([status, title], ['draft', 'Pump']);
});

async function newContact(): Promise<string> {
  const [{ customerId }, id] = [await newOrder(office), randomUUID()];
  await apply(office, op('contact.create', { id, customerId, name: 'Kurt' }));
  return id;
}

test('a removal waits if an edit made since the restore has given the record the same version', async () => {
  const id = await newContact();
  const [, removal] = await lose(
    [admin, change('contact', id, { name: ['Kurt', 'Curt'] })],
    [office, op('contact.remove', { id }, { baseVersion: 2 })],
  );
  await apply(admin, change('contact', id, { phone: [null, '0170 1234'] }));
  assert.equal(await waits(office, removal), [true]);
});

test('what was removed again needs no second removal, but an edit of it waits', async () => {
  const id = await newContact();
  const [edit, removal] = await lose(
    [office, change('contact', id, { name: ['Kurt', 'Curt'] })],
    [office, op('contact.remove', { id }, { baseVersion: 2 })],
  );
  await apply(admin, op('contact.remove', { id }, { baseVersion: 1 }));
  assert.equal(await waits(office, removal, edit), [false, true]);
});

test('an accepted edit comes back although its author has been taken off the order, and a claimed one does not', async () => {
  const { id } = await newOrder(office, { assigneeIds: [tech.id] });
  const [edit] = await lose([tech, retitle(id, 'Heating', 'Pump')]);
  await apply(office, change('workOrder', id, { assigneeIds: [[tech.id], [tech2.id]] }));
  const { original, occurredAt } = edit;
  assert.equal(await waits(tech, { ...retitle(id, 'Heating', 'Mine'), original, occurredAt }), [true]);
  await apply(tech, edit);
  assert.is((await read(id)).title, 'Pump');
});

test('accepted work comes back with the rights of its time, and a proof gives no others', async () => {
  const { id: orderId, customerId } = await newOrder(office, { assigneeIds: [tech.id] });
  const id = randomUUID();
  const [created, noted] = await lose(
    [office, op('workOrder.create', { id, customerId, title: 'Roof', assigneeIds: [tech.id] })],
    [tech, note(orderId)],
  );
  await setUser(office, { roleId: presetRoleId('technician') });
  const withProof = (proof) => ({ ...created, original: { ...created.original, proof } });
  for (const proof of [undefined, noted.original.proof, created.original.proof.replace(/-\w+/, '-ffffffff')])
    assert.equal(await waits(office, withProof(proof)), [true]);
  const [first] = await apply(office, created);
  await setUser(office, { roleId: presetRoleId('office') });
  assert.is((await apply(office, created))[0].proof, first.proof);
  assert.equal((await read(id)).assigneeIds, [tech.id]);
});

test('an order comes back although its team has been dissolved since, and goes to the last members', async () => {
  const [{ customerId }, teamId, id] = [await newOrder(office), randomUUID(), randomUUID()];
  await apply(office, op('team.create', { id: teamId, name: 'Roof', memberIds: [tech.id] }));
  const [created] = await lose([office, op('workOrder.create', { id, customerId, title: 'Roof', teamId })]);
  await apply(admin, op('team.dissolve', { id: teamId }));
  await apply(office, created);
  const order = await read(id);
  assert.equal([order.teamId, order.assigneeIds], [null, [tech.id]]);
});

test('a replay that the server holds follows its order although its author has been deactivated', async () => {
  const [{ customerId }, id] = [await newOrder(office), randomUUID()];
  const [created, noted] = await lose(
    [office, op('workOrder.create', { id, customerId, title: 'Roof', assigneeIds: [tech2.id] })],
    [tech2, note(id)],
  );
  assert.equal(await waits(tech2, noted), [true]);
  await setUser(tech2, { active: false });
  await apply(office, created);
  assert.equal(
    (await read(id)).notes.map(({ text }) => text),
    ['Valve replaced'],
  );
});

test.run();
