import { type Actor, may } from '../base/rights';
import type { Fact } from '../orders/record-on';
import type { Photo } from './records';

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
