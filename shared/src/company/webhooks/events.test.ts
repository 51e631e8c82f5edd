import '../../app/domain';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { eventsOf } from './events';

const AT = '2031-03-04T09:00:00.000Z';

function typesOf(table, before, after) {
  const row = (fields) => fields && { id: 'a', version: 1, ...fields };
  return eventsOf([{ table, id: 'a', before: row(before), after: row(after) }], AT).map(({ type }) => type);
}

test('a new record and a changed one are different events, and a removed one is none', () => {
  assert.equal(typesOf('sites', undefined, {}), ['site.created']);
  assert.equal(typesOf('sites', {}, { name: 'Yard' }), ['site.updated']);
  assert.equal(typesOf('customers', {}, { name: 'Lind' }), ['customer.updated']);
  assert.equal(typesOf('customers', {}, undefined), []);
});

test('a status is told when it is reached, and not again while it holds', () => {
  for (const [table, from, to, type] of [
    ['reports', 'draft', 'approved', 'report.approved'],
    ['billingRecords', 'open', 'billed', 'billing.billed'],
    ['imports', 'processing', 'review', 'import.ready'],
  ]) {
    assert.equal(typesOf(table, { status: from }, { status: to }), [type]);
    assert.equal(typesOf(table, { status: to }, { status: to }), []);
  }
});

test.run();
