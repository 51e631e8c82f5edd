import { deriveId } from '@kladde/sync-protocol/ids';
import { changesOf } from '@kladde/sync-protocol/merge';
import * as v from 'valibot';
import { defineOperation } from '../base/define-operation';
import { may } from '../base/rights';
import { emptyByDefault, Id, Text } from '../base/values';
import { notify } from '../company/notifications/notify';
import { takeNumber } from '../company/numbers/numbers';
import { requireCustomer, requireSite } from './access';
import { archiveOperations } from './archive';
import { contactOperations, MAX_CONTACTS } from './contacts';
import { contactLabels } from './labels';
import { mergeCustomer } from './merge/merge';
import { localeOf, mergeLateEdit } from './merge/merge-fields';
import { followMerges } from './merge/redirects';
import { contactDetails, customerDetails, customerKinds, siteDetails } from './records';
import { unitOperations } from './units';

const NewContact = v.object({ id: v.optional(Id), name: Text, ...emptyByDefault(contactDetails) });

export const createCustomer = defineOperation({
  type: 'customer.create',
  label: { de: 'Kunde angelegt', en: 'Customer created' },
  right: 'customers.create',
  onStale: 'append',
  subject: 'customers',
  payload: v.object({
    id: Id,
    name: Text,
    kind: v.optional(v.picklist(customerKinds), 'private'),
    ...emptyByDefault(customerDetails),
    provisional: v.optional(v.boolean(), false),
    contacts: v.optional(v.pipe(v.array(NewContact), v.maxLength(MAX_CONTACTS)), []),
  }),
  fieldLabels: { contacts: { de: 'Ansprechpersonen', en: 'Contacts', fields: contactLabels } },
  async apply(tx, { contacts, ...customer }, context) {
    const provisional = customer.provisional || !may(context.actor, 'customers.write');
    await tx.customers.create({
      ...customer,
      number: await takeNumber(tx, context, 'customer', customer.id),
      provisional,
      archived: false,
      mergedIntoId: null,
      createdBy: context.actor.id,
      createdAt: context.now,
    });
    for (const [index, contact] of contacts.entries()) {
      const id = contact.id ?? deriveId('contact', customer.id, index);
      await tx.contacts.create({ ...contact, id, customerId: customer.id, sort: index + 1 });
    }
    if (provisional) await notify(tx, context, 'customers.write', 'provisionalCustomer', customer.id);
  },
});

export const updateCustomer = defineOperation({
  type: 'customer.update',
  label: { de: 'Kunde geändert', en: 'Customer changed' },
  right: 'customers.write',
  onStale: 'merge',
  subject: 'customers',
  payload: v.object({
    id: Id,
    changes: changesOf({
      name: Text,
      kind: v.picklist(customerKinds),
      provisional: v.boolean(),
      ...customerDetails,
    }),
  }),
  async apply(tx, { id, changes }, context) {
    const survivor = await requireCustomer(tx, context.actor, id);
    const named = await tx.customers.require(id);
    const patch = context.merge(named, changes);
    await tx.customers.update(id, patch);
    if (survivor.id === id) return;
    const locale = await localeOf(tx, context.actor);
    await tx.customers.update(survivor.id, mergeLateEdit(survivor, named, patch, locale));
  },
});

export const confirmCustomer = defineOperation({
  type: 'customer.confirm',
  label: { de: 'Kunde bestätigt', en: 'Customer confirmed' },
  right: 'customers.write',
  onStale: 'append',
  subject: 'customers',
  payload: v.object({ id: Id }),
  async apply(tx, { id }, { actor }) {
    await tx.customers.update((await requireCustomer(tx, actor, id)).id, { provisional: false });
  },
});

export const createSite = defineOperation({
  type: 'site.create',
  label: { de: 'Objekt angelegt', en: 'Site created' },
  right: 'customers.create',
  onStale: 'append',
  subject: 'sites',
  payload: v.object({ id: Id, customerId: Id, name: Text, ...emptyByDefault(siteDetails) }),
  async apply(tx, site, { actor, now }) {
    const customer = await requireCustomer(tx, actor, site.customerId);
    await tx.sites.create({
      ...site,
      customerId: customer.id,
      archived: false,
      createdBy: actor.id,
      createdAt: now,
    });
  },
});

export const updateSite = defineOperation({
  type: 'site.update',
  label: { de: 'Objekt geändert', en: 'Site changed' },
  right: 'customers.write',
  onStale: 'merge',
  subject: 'sites',
  payload: v.object({ id: Id, changes: changesOf({ customerId: Id, name: Text, ...siteDetails }) }),
  async apply(tx, { id, changes }, context) {
    const patch = context.merge(await requireSite(tx, context.actor, id), await followMerges(tx, changes));
    if (patch.customerId) patch.customerId = (await requireCustomer(tx, context.actor, patch.customerId)).id;
    await tx.sites.update(id, patch);
  },
});

export const customerOperations = [
  createCustomer,
  updateCustomer,
  confirmCustomer,
  mergeCustomer,
  ...contactOperations,
  createSite,
  updateSite,
  ...unitOperations,
  ...archiveOperations,
];
