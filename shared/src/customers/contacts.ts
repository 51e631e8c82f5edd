import { changesOf } from '@kladde/sync-protocol/merge';
import { fill } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { defineOperation, type Reader } from '../base/define-operation';
import { lastSort } from '../base/ordering';
import type { Actor } from '../base/rights';
import { emptyByDefault, Id, Text } from '../base/values';
import { requireCustomer } from './access';
import { type Contact, contactDetails } from './records';

export const MAX_CONTACTS = 200;

const tooMany = {
  de: 'Ein Kunde kann höchstens {limit} Ansprechpersonen haben.',
  en: 'A customer can have at most {limit} contacts.',
};

export async function nextContactSort(tx: Reader, customerId: string): Promise<number> {
  return lastSort(await tx.contacts.list('customerId', customerId)) + 1;
}

async function requireContact(tx: Reader, actor: Actor, id: string): Promise<Contact> {
  const contact = await tx.contacts.require(id);
  await requireCustomer(tx, actor, contact.customerId);
  return contact;
}

export const addContact = defineOperation({
  type: 'contact.create',
  label: { de: 'Ansprechperson angelegt', en: 'Contact added' },
  right: 'customers.write',
  onStale: 'append',
  subject: 'contacts',
  payload: v.object({ id: Id, customerId: Id, name: Text, ...emptyByDefault(contactDetails) }),
  async apply(tx, contact, { actor }) {
    const { id: customerId } = await requireCustomer(tx, actor, contact.customerId);
    if ((await tx.contacts.list('customerId', customerId)).length >= MAX_CONTACTS) {
      throw new Refusal('blocked', fill(tooMany, { limit: MAX_CONTACTS }));
    }
    await tx.contacts.create({ ...contact, customerId, sort: await nextContactSort(tx, customerId) });
  },
});

export const updateContact = defineOperation({
  type: 'contact.update',
  label: { de: 'Ansprechperson geändert', en: 'Contact changed' },
  right: 'customers.write',
  onStale: 'merge',
  subject: 'contacts',
  payload: v.object({ id: Id, changes: changesOf({ name: Text, ...contactDetails }) }),
  async apply(tx, { id, changes }, context) {
    await tx.contacts.update(id, context.merge(await requireContact(tx, context.actor, id), changes));
  },
});

export const removeContact = defineOperation({
  type: 'contact.remove',
  label: { de: 'Ansprechperson entfernt', en: 'Contact removed' },
  right: 'customers.write',
  onStale: 'strict',
  subject: 'contacts',
  payload: v.object({ id: Id }),
  async apply(tx, { id }, { actor }) {
    await requireContact(tx, actor, id);
    await tx.contacts.remove(id);
  },
});

export const contactOperations = [addContact, updateContact, removeContact];
