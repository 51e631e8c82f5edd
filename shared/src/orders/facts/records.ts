import * as v from 'valibot';
import { type Actor, may } from '../../base/rights';
import { Id, Instant, recordFields } from '../../base/values';

/** A fact is a thing recorded on an order. It is `late` if the order was reassigned or had ended when it arrived. */
export const factFields = {
  ...recordFields,
  workOrderId: Id,
  authorId: Id,
  recordedAt: Instant,
  late: v.boolean(),
};

export const factReferences = { workOrderId: 'workOrders', authorId: 'users' } as const;

export interface Fact {
  readonly workOrderId: string;
  readonly authorId: string;
  readonly recordedAt: string;
  readonly late: boolean;
}

/** A note, photo or voice note that was removed stays on record, so that Undo brings it back as it was. */
export function isNotRemoved({ removed }: { readonly removed: boolean }): boolean {
  return !removed;
}

/** Compares facts by when they were recorded, the oldest first. */
export function byRecording(a: { readonly recordedAt: string }, b: { readonly recordedAt: string }): number {
  return a.recordedAt.localeCompare(b.recordedAt);
}

export function mayRemove(actor: Actor, { authorId }: Fact): boolean {
  return authorId === actor.id || may(actor, 'orders.plan');
}
