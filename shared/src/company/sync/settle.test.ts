import { randomUUID } from 'node:crypto';
import { mergeChanges } from '@kladde/sync-protocol/merge';
import { Collision } from '@kladde/sync-protocol/refusal';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { changesIn, collisionsWith, keepMine } from './settle';

const id = randomUUID();
const edit = {
  opType: 'workOrder.update',
  payload: { id, changes: { title: { from: 'Old', to: 'Mine' }, reference: { from: 'A-1', to: null } } },
};
const merged = (row, payload) => mergeChanges(row, changesIn(payload), { stale: true });

test('keeping mine sets all of my values on the state that I was shown, and on no later one', () => {
  const row = { title: 'Theirs', reference: 'A-1', description: 'Untouched' };
  const payload = keepMine(edit, row);
  assert.equal(merged(row, payload), { title: 'Mine', reference: null });
  assert.throws(
    () => merged({ ...row, reference: 'B-2' }, payload),
    (error) => error instanceof Collision,
  );
});

test('a field that has changed only since the refusal is shown too', () => {
  assert.equal(collisionsWith(edit, { title: 'Theirs', reference: 'B-2' }), [
    { field: 'title', base: 'Old', mine: 'Mine', theirs: 'Theirs' },
    { field: 'reference', base: 'A-1', mine: null, theirs: 'B-2' },
  ]);
  assert.equal(collisionsWith(edit, { title: 'Mine', reference: 'A-1' }), []);
});

test('what an edit empties along the way is shown, and is part of keeping mine', () => {
  const changes = { siteId: { from: id, to: null } };
  const [sent, row] = [
    { ...edit, payload: { id, changes } },
    { siteId: id, unitId: randomUUID() },
  ];
  assert.equal(collisionsWith(sent, row), [{ field: 'unitId', base: null, mine: null, theirs: row.unitId }]);
  assert.equal(merged(row, keepMine(sent, row)), { siteId: null, unitId: null });
});

test('values are compared in canonical form, and a field that I cannot see is not rebased', () => {
  const changes = { quantity: { from: '2.50', to: '3' }, unitPrice: { from: '10', to: '12' } };
  const sent = { opType: 'position.update', payload: { id, changes } };
  assert.equal(collisionsWith(sent, { quantity: '2.5' }), []);
  assert.equal(changesIn(keepMine(sent, { quantity: '2.5' })).unitPrice, changes.unitPrice);
});

test('a transition starts from the present status, and a fact stays as it is', () => {
  const sent = { opType: 'workOrder.transition', payload: { id, from: 'planned', to: 'in_progress' } };
  assert.equal(keepMine(sent, { status: 'on_hold' }), { id, from: 'on_hold', to: 'in_progress' });
  assert.is(collisionsWith(sent, { status: 'on_hold' })[0].theirs, 'on_hold');
  const note = { opType: 'note.add', payload: { id, text: 'Valve replaced' } };
  assert.equal(keepMine(note, { text: 'Another' }), note.payload);
});

test.run();
