import { updateCustomer } from '@kladde/shared/customers/operations';
import type { Contact } from '@kladde/shared/customers/records';
import { invalid } from '@kladde/sync-protocol/refusal';
import { fieldOf } from '@kladde/sync-protocol/table';
import * as v from 'valibot';
import { ById, requireFound } from '../company/api/resource';
import { patchRoute } from '../company/api/resource-writes';
import type { Route } from '../company/api/route';
import { customers } from './resource';

const contactsDiffer = {
  de: 'Ansprechpersonen werden einzeln geändert: mit POST /contacts und mit PATCH oder DELETE /contacts/ID.',
  en: 'Contacts are changed one by one: with POST /contacts, and with PATCH or DELETE /contacts/ID.',
};

const SentContacts = v.array(v.looseObject({}));

function areUnchanged(sent: unknown, stored: readonly Contact[]): boolean {
  if (!v.is(SentContacts, sent) || sent.length !== stored.length) return false;
  return stored.every((contact, index) =>
    Object.entries(sent[index] ?? {}).every(([field, value]) => fieldOf(contact, field) === value),
  );
}

const plainPatch = patchRoute(customers, updateCustomer);

/** Like any `PATCH`, but an old id leads to the survivor, as it does for reading, and changed contacts are refused, not ignored. */
export const patchCustomer: Route = {
  ...plainPatch,
  async handler(call) {
    const { id } = v.parse(ById, call.params);
    const customer = await requireFound(call, (view) => customers.find(view, id));
    const sent = fieldOf(call.body as object, 'contacts');
    if (sent !== undefined && !areUnchanged(sent, customer.contacts))
      throw invalid('contacts', contactsDiffer);
    return plainPatch.handler({ ...call, params: { id: customer.id } });
  },
};
