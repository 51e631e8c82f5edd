import { inOrder } from '@kladde/shared/base/ordering';
import { Contact, Customer } from '@kladde/shared/customers/records';
import * as v from 'valibot';
import { columnsOf, defineResource, type View, visible } from '../company/api/resource';

export const CustomerWithContacts = v.object({ ...Customer.entries, contacts: v.array(Contact) });
type CustomerWithContacts = v.InferOutput<typeof CustomerWithContacts>;

export async function withContacts(view: View, rows: readonly Customer[]): Promise<CustomerWithContacts[]> {
  const shown = await visible(view, 'customers', rows);
  if (shown.length === 0) return [];
  const ids = shown.map(({ id }) => id);
  const query = view.trx.selectFrom('contacts').select(columnsOf(Contact)).where('customerId', 'in', ids);
  const contacts = inOrder(await visible(view, 'contacts', await query.execute()));
  return shown.map((customer) => ({
    ...customer,
    contacts: contacts.filter(({ customerId }) => customerId === customer.id),
  }));
}

/** The customer, or the one that it was merged into. */
async function findSurvivor(view: View, id: string): Promise<CustomerWithContacts | undefined> {
  const query = view.trx.selectFrom('customers').select(columnsOf(Customer)).where('id', '=', id);
  const customer = await query.executeTakeFirst();
  if (customer?.mergedIntoId) return findSurvivor(view, customer.mergedIntoId);
  return customer && (await withContacts(view, [customer]))[0];
}

export const customers = defineResource({
  path: '/customers',
  noun: 'a customer',
  right: 'customers.read',
  item: CustomerWithContacts,
  find: findSurvivor,
});
