import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fieldFor } from './form-path';

const fields = [
  'title',
  'address.street',
  'address.city',
  'assigneeIds',
  'positions.1.unit',
  'positions.10.unit',
];

test('a problem is shown at the field that it is about', () => {
  assert.is(fieldFor('positions.10.unit', fields), 'positions.10.unit');
  assert.is(fieldFor('assigneeIds.3', fields), 'assigneeIds');
  assert.is(fieldFor('address', fields), 'address.street');
});

test("a problem with an update's new value is shown at the edited field", () => {
  assert.is(fieldFor('changes.title.to', fields), 'title');
  assert.is(fieldFor('changes.address.to.city', fields), 'address.city');
});

test('a problem with no field of its own gets none', () => {
  for (const path of ['', 'titles', 'positions.2.unit']) assert.is(fieldFor(path, fields), undefined);
});

test.run();
