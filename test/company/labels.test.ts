import { domain, tables } from '@kladde/shared/app/domain';
import { tableNamed } from '@kladde/shared/base/area';
import {
  declaredLabel,
  fieldLabel,
  labelsOfOperation,
  labelsOfTable,
  labelsWithin,
  valueLabel,
} from '@kladde/shared/base/labels';
import { captionOf } from '@kladde/shared/base/naming';
import { targetOf } from '@kladde/shared/base/references/lookup';
import type { FieldLabels } from '@kladde/sync-protocol/labels';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

const NEVER_SHOWN = /^(id|version|clientId|\w+ClientId|\w*[sS]ha256|takenAt|totals|process|changes)$/;
/** Their values read well as they are, or are worded by the rights and modules themselves. */
const PLAIN_VALUES = ['chart', 'datevChart', 'level', 'protectionOverride', 'rights', 'modules'];

interface Schema {
  readonly type: string;
  readonly wrapped?: Schema;
  readonly item?: Schema;
  readonly options?: readonly Schema[];
  readonly entries?: Record<string, Schema>;
}

/** The paths of the fields, and of the values to choose from, that have no label. */
function unlabelled(schema: Schema, labels: FieldLabels, field = ''): string[] {
  const { type, options = [], entries = {} } = schema;
  const inner = schema.wrapped ?? schema.item ?? (entries.from && entries.to?.type && field && entries.to);
  if (inner) return unlabelled(inner, labels, field);
  if (type === 'picklist') {
    const lacking = options.filter((value) => !valueLabel(labels, field, value));
    return PLAIN_VALUES.includes(field) ? [] : lacking.map((value) => `${field}=${value}`);
  }
  const within = labelsWithin(labels, field);
  return [
    ...options.flatMap((option) => unlabelled(option, labels, field)),
    ...Object.entries(entries).flatMap(([name, entry]) => [
      ...(NEVER_SHOWN.test(name) || declaredLabel(within, name).de ? [] : [name]),
      ...(name === 'totals' ? [] : unlabelled(entry, within, name)),
    ]),
  ];
}

test('every field that a person can be shown has a label, and so has every value to choose from', () => {
  const shown = Object.entries(tables).filter(
    ([name, { audited, sharing }]) => !name.endsWith('Journal') && (sharing || audited !== false),
  );
  const lacking = shown.flatMap(([name, { record }]) =>
    unlabelled(record as Schema, labelsOfTable(name)).map((field) => `${name}: ${field}`),
  );
  // The bell words a notification as a sentence.
  assert.equal(
    lacking.filter((line) => !line.startsWith('notifications: kind=')),
    [],
  );
});

test('so has every field of a payload', () => {
  const lacking = [...domain.operations.values()].flatMap(({ type, payload }) =>
    unlabelled(payload as Schema, labelsOfOperation(type)).map((field) => `${type}: ${field}`),
  );
  // A transition is shown as an edit of the status.
  assert.equal(
    lacking.filter((line) => !/^workOrder.transition: (from|to)=/.test(line)),
    [],
  );
});

test('a value is worded by its own table', () => {
  assert.is(valueLabel(labelsOfTable('invoices'), 'kind', 'final')?.de, 'Schlussrechnung');
  assert.is(valueLabel(labelsOfTable('billingRecords'), 'kind', 'final')?.de, 'Schlussabrechnung');
  assert.is(valueLabel(labelsOfTable('customers'), 'kind', 'final'), undefined);
});

test('a field with no label is spelt out', () => {
  assert.is(fieldLabel('workOrders', 'plannedStart').de, 'Geplanter Beginn');
  assert.is(fieldLabel('workOrders', 'meterReadingId').en, 'Meter reading');
  assert.is(fieldLabel('workOrders', 'constructor').en, 'Constructor');
});

test('a row is named after a record that has a name of its own', () => {
  for (const [name, { naming }] of Object.entries(tables)) {
    if (naming?.after) assert.ok(tableNamed(targetOf(name, naming.after) ?? '')?.naming?.fields, name);
  }
});

test('a change is listed under its order, or else its site, or else its customer', () => {
  const touched = (table: string, fields: object) => ({ table, row: { id: 'x', version: 1, ...fields } });
  const customer = touched('customers', { number: 'K-1', name: 'Krause' });
  const site = touched('sites', { name: 'Hof' });
  assert.is(captionOf([customer, touched('workOrders', { number: 'A-7', title: 'Bad' }), site]), 'A-7 · Bad');
  assert.is(captionOf([touched('workOrders', { number: null, title: 'Bad' })]), 'Bad');
  assert.is(captionOf([customer, site]), 'Hof');
  assert.is(captionOf([customer]), 'Krause');
  assert.is(captionOf([touched('users', { name: 'Timo' })]), null);
});

test.run();
