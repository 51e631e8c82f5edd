import { notFound } from '@kladde/sync-protocol/refusal';
import type { Reader } from '../base/define-operation';
import { type Actor, may } from '../base/rights';
import { involvement } from '../orders/access';
import type { Fact } from './record-on';
import type { Photo } from './records';

/** A note, photo or voice note that was removed stays on record, so that Undo brings it back as it was. */
export function isKept({ removed }: { readonly removed: boolean }): boolean {
  return !removed;
}

/** The file that stands for a photo in lists and reports. */
export function shownFile({
  clientId,
  drawingClientId,
}: Pick<Photo, 'clientId' | 'drawingClientId'>): string {
  return drawingClientId ?? clientId;
}

export function mayRemove(actor: Actor, { authorId }: Fact): boolean {
  return authorId === actor.id || may(actor, 'orders.plan');
}

/** Having once been on the order is enough, since a correction made offline can arrive after a reassignment. */
export async function requireOrderOf(
  tx: Reader,
  actor: Actor,
  { workOrderId }: Pick<Fact, 'workOrderId'>,
): Promise<void> {
  const involved = await involvement(tx, await tx.workOrders.require(workOrderId), actor.id);
  if (involved === 'never' && !may(actor, 'orders.readAll')) throw notFound();
}
