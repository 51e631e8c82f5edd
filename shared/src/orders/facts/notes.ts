import * as v from 'valibot';
import { defineTable } from '../../base/define-table';
import { Text } from '../../base/values';
import { withItsOrder } from '../order-part';
import { factFields, factReferences } from './records';

export const Note = v.object({
  ...factFields,
  text: Text,
  /** Kept out of the customer's report. */
  internal: v.boolean(),
  removed: v.boolean(),
});
export type Note = v.InferOutput<typeof Note>;

export const noteTables = {
  notes: defineTable({
    label: { de: 'Notiz', en: 'Note' },
    record: Note,
    indexes: ['workOrderId'],
    sharing: withItsOrder,
    naming: { after: 'workOrderId' },
    fieldLabels: { internal: { de: 'Intern', en: 'Internal' } },
    references: factReferences,
    personal: { under: 'workOrderId', countedAs: 'notes' },
  }),
};
