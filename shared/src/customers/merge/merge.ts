import type { Phrase } from '@kladde/sync-protocol/phrase';
import { invalid, notFound, Refusal } from '@kladde/sync-protocol/refusal';
import { because } from '@kladde/sync-protocol/validation';
import * as v from 'valibot';
import { defineOperation, type Reader } from '../../base/define-operation';
import { inOrder } from '../../base/ordering';
import type { Actor } from '../../base/rights';
import { Id } from '../../base/values';
import { requireCustomer, seesPlace } from '../access';
import { nextContactSort } from '../contacts';
import { customerLabels } from '../labels';
import type { Customer } from '../records';
import { type FieldMerge, localeOf, mergeDetails } from './merge-fields';

const phrases = {
  unconfirmed: {
    de: 'Bitte bestätigen Sie das Zusammenführen. Es lässt sich nicht rückgängig machen.',
    en: 'Please confirm the merge. It cannot be undone.',
  },
  itself: {
    de: 'Ein Kunde lässt sich nicht mit sich selbst zusammenführen.',
    en: 'A customer cannot be merged into itself.',
  },
  gone: {
    de: 'Dieser Kunde wurde schon mit einem anderen zusammengeführt.',
    en: 'This customer has already been merged into another.',
  },
} satisfies Record<string, Phrase>;

export interface MergePlan extends FieldMerge {
  readonly from: Customer;
  readonly into: Customer;
}

/** What a merge would do to the two customers. The preview and the merge both come from here. */
export async function planMerge(tx: Reader, actor: Actor, id: string, intoId: string): Promise<MergePlan> {
  const from = await requireCustomer(tx, actor, id);
  if (from.id !== id) throw new Refusal('blocked', phrases.gone, { reason: 'already_merged' });
  const into = await requireCustomer(tx, actor, intoId);
  if (into.id === id) throw invalid('intoId', phrases.itself);
  // The preview and the result show both, so having known one of them is not enough.
  for (const customer of [from, into])
    if (!(await seesPlace(tx, actor, customer, 'customerId'))) throw notFound();
  return {
    from,
    into,
    ...mergeDetails(into, from, await localeOf(tx, actor)),
  };
}

export const mergeCustomer = defineOperation({
  type: 'customer.merge',
  label: { de: 'Kunden zusammengeführt', en: 'Customers merged' },
  right: 'customers.merge',
  reach: 'online',
  onStale: 'append',
  subject: 'customers',
  payload: v.object({ id: Id, intoId: Id, confirm: v.literal(true, because(phrases.unconfirmed)) }),
  fieldLabels: { intoId: customerLabels.mergedIntoId, confirm: { de: 'Bestätigt', en: 'Confirmed' } },
  async apply(tx, { id, intoId }, { actor }) {
    const { from, into, patch } = await planMerge(tx, actor, id, intoId);
    // The contacts go behind those that are there. Everything else follows by its declared references.
    const firstSort = await nextContactSort(tx, into.id);
    for (const [index, contact] of inOrder(await tx.contacts.list('customerId', id)).entries()) {
      await tx.contacts.derive(contact.id, { sort: firstSort + index });
    }
    await tx.customers.update(into.id, {
      ...patch,
      provisional: into.provisional && from.provisional,
      archived: into.archived && from.archived,
    });
    await tx.customers.update(id, { mergedIntoId: into.id, provisional: false });
  },
});
