import { addContact, removeContact, updateContact } from '@kladde/shared/customers/contacts';
import { Contact } from '@kladde/shared/customers/records';
import { readRoute } from '../company/api/resource';
import { actionRoute, createRoute, patchRoute } from '../company/api/resource-writes';
import { tableResource } from '../company/api/table-resource';

const contacts = tableResource('contacts', Contact, {
  path: '/contacts',
  noun: 'a contact person',
  right: 'customers.read',
});

export const contactRoutes = [
  createRoute(contacts, addContact),
  readRoute(contacts),
  patchRoute(contacts, updateContact),
  actionRoute(contacts, removeContact, { method: 'DELETE', summary: 'Remove a contact person' }),
];
