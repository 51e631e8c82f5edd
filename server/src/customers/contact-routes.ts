import { addContact, removeContact, updateContact } from '@kladde/shared/customers/contacts';
import { Contact } from '@kladde/shared/customers/records';
import { defineResource, findVisible, readRoute } from '../company/api/resource';
import { actionRoute, createRoute, patchRoute } from '../company/api/resource-writes';

const contacts = defineResource({
  path: '/contacts',
  noun: 'a contact person',
  right: 'customers.read',
  item: Contact,
  find: (view, id) => findVisible(view, 'contacts', id),
});

export const contactRoutes = [
  createRoute(contacts, addContact),
  readRoute(contacts),
  patchRoute(contacts, updateContact),
  actionRoute(contacts, removeContact, { method: 'DELETE', summary: 'Remove a contact person' }),
];
