import { deriveId } from '@kladde/sync-protocol/ids';
import * as v from 'valibot';
import { defineOperation } from '../../base/define-operation';
import { emptyByDefault, Id, MaybeNumberText, MaybeText, Text } from '../../base/values';
import { issuedNumberId, takeNumber } from '../../company/numbers/numbers';
import { customerLabels } from '../labels';
import { customerDetails, customerKinds } from '../records';

export const ImportedCustomer = v.object({
  id: Id,
  name: Text,
  kind: v.picklist(customerKinds),
  ...emptyByDefault({ ...customerDetails, number: MaybeNumberText, contact: MaybeText }),
});
export type ImportedCustomer = v.InferOutput<typeof ImportedCustomer>;

export const importCustomers = defineOperation({
  type: 'customer.import',
  label: { de: 'Kunden importiert', en: 'Customers imported' },
  right: 'customers.write',
  reach: 'internal',
  onStale: 'append',
  subject: null,
  payload: v.object({ customers: v.array(ImportedCustomer) }),
  fieldLabels: {
    ...customerLabels,
    customers: { de: 'Kunden', en: 'Customers' },
    contact: { de: 'Ansprechperson', en: 'Contact' },
  },
  async apply(tx, { customers }, context) {
    // The numbers that they bring come first, so that the range steps over them.
    await tx.issuedNumbers.createAll(
      customers.flatMap(({ id, number }) =>
        number
          ? { id: issuedNumberId('customer', number), kind: 'customer' as const, number, recordId: id }
          : [],
      ),
    );
    const origin = {
      provisional: false,
      archived: false,
      mergedIntoId: null,
      createdBy: context.actor.id,
      createdAt: context.now,
    };
    const rows = [];
    for (const { contact: _, ...customer } of customers) {
      const number = customer.number ?? (await takeNumber(tx, context, 'customer', customer.id));
      rows.push({ ...customer, ...origin, number });
    }
    await tx.customers.createAll(rows);
    const details = { role: null, email: null, phone: null, sort: 1 };
    await tx.contacts.createAll(
      customers.flatMap(({ id, contact }) =>
        contact ? { id: deriveId('contact', id, 0), customerId: id, name: contact, ...details } : [],
      ),
    );
  },
});
