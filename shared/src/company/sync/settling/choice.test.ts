import { randomUUID } from 'node:crypto';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import '../../../app/areas';
import { replacementFor } from './choice';
import { compare } from './compare';
import { inputKindOf } from './inputs';

const id = randomUUID();
const occurredAt = '2026-03-10T12:00:00.000Z';
const sent = (opType, payload) => ({ opType, payload: { id, ...payload }, occurredAt });
const edit = sent('workOrder.update', {
  changes: { title: { from: 'Old', to: 'Mine' }, reference: { from: 'A-1', to: null } },
});
const chosen = (change, row, choice) => replacementFor(change, choice, { row, root: id }, randomUUID());
const states = (change, row) => compare(change, row).map(({ field, state }) => `${field} ${state}`);
const overtaken = { title: 'Theirs', reference: 'A-1' };

test('keeping mine replaces the value that I was shown, and no later one', () => {
  assert.equal(chosen(edit, overtaken, { how: 'keep' }).payload.changes, {
    title: { from: 'Theirs', to: 'Mine' },
    reference: { from: 'A-1', to: null },
  });
});

test('taking theirs keeps my other fields, and is a discard only if none is left', () => {
  const theirs = { how: 'edit', without: ['title'] };
  assert.equal(chosen(edit, overtaken, theirs).payload.changes, { reference: { from: 'A-1', to: null } });
  assert.is(chosen(edit, { ...overtaken, reference: null }, theirs).opType, 'operation.discard');
});

test('a field that has changed only since the refusal is shown too', () => {
  assert.equal(states(edit, { title: 'Theirs', reference: 'B-2' }), ['title collides', 'reference collides']);
  assert.equal(states(edit, { title: 'Mine', reference: 'A-1' }), ['title done', 'reference open']);
});

test('a text whose other paragraph has changed does not collide, and keeping mine keeps that paragraph', () => {
  const description = { from: 'One\nTwo', to: 'One!\nTwo' };
  const change = sent('workOrder.update', { changes: { ...edit.payload.changes, description } });
  const row = { ...overtaken, description: 'One\nTwo!' };
  assert.is(
    states(change, row).find((state) => state.startsWith('description')),
    'description open',
  );
  assert.equal(chosen(change, row, { how: 'keep' }).payload.changes.description, description);
  assert.is(compare(change, row).find(({ field }) => field === 'description')?.merged, 'One!\nTwo!');
});

test('a start collides along with its end, and the crew stays a choice of its own', () => {
  const at = (day, hour) => `2026-03-${day}T${hour}:00:00.000Z`;
  const changes = {
    startsAt: { from: at(12, 10), to: at(11, 10) },
    endsAt: { from: at(12, 12), to: at(11, 12) },
    userIds: { from: [], to: [id] },
  };
  const row = { startsAt: at(12, 10), endsAt: at(12, 14), userIds: [] };
  assert.equal(states(sent('appointment.update', { changes }), row).sort(), [
    'endsAt collides',
    'startsAt collides',
    'userIds open',
  ]);
});

test('what an edit empties along the way is shown, and goes only with the change that empties it', () => {
  const [unitId, title] = [randomUUID(), { from: 'Old', to: 'Mine' }];
  const change = sent('workOrder.update', { changes: { title, siteId: { from: id, to: null } } });
  const row = { title: 'Old', siteId: id, unitId };
  assert.ok(states(change, row).includes('unitId collides'));
  assert.equal(chosen(change, row, { how: 'keep' }).payload.changes.unitId, { from: unitId, to: null });
  assert.equal(chosen(change, row, { how: 'edit', without: ['siteId'] }).payload.changes, { title });
  assert.equal(chosen(change, row, { how: 'edit', without: ['unitId'] }).payload.changes.unitId, {
    from: unitId,
    to: unitId,
  });
});

test('values are compared in canonical form, and a field that I cannot see is not rebased', () => {
  const changes = { quantity: { from: '2.50', to: '3' }, unitPrice: { from: '10', to: '12' } };
  const change = sent('position.update', { changes });
  assert.equal(states(change, { quantity: '2.5' }), ['quantity open', 'unitPrice open']);
  assert.equal(
    chosen(change, { quantity: '2.5' }, { how: 'keep' }).payload.changes.unitPrice,
    changes.unitPrice,
  );
});

test('a measurement collides as a value, also in the payload of the release', () => {
  const change = sent('checklistItem.set', { from: false, to: true, value: '1,8' });
  assert.equal(compare(change, { done: true, value: '2,4', photoId: null }), [
    { field: 'done', base: false, mine: true, theirs: true, state: 'done' },
    { field: 'value', base: null, mine: '1,8', theirs: '2,4', state: 'collides' },
  ]);
});

test('how a value is typed comes from its schema', () => {
  const kinds = (opType, fields) => fields.map((field) => inputKindOf({ opType }, field));
  assert.equal(kinds('workOrder.update', ['title', 'reference', 'plannedStart', 'teamId']), [
    'text',
    'text',
    'instant',
    undefined,
  ]);
  assert.equal(kinds('material.record', ['quantity', 'reason', 'id']), ['decimal', 'text', undefined]);
  assert.equal(kinds('absence.add', ['firstDay', 'kind']), ['day', undefined]);
});

test.run();
