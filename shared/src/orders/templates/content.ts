import { deriveId } from '@kladde/sync-protocol/ids';
import * as v from 'valibot';
import { MilestoneContent, type OrderContent, PositionContent } from '../content';
import type { OrderTemplate } from './records';

/** With prices where the template has them, and otherwise from its outline. */
export function templateContent({ positions, checklist, milestones, outline }: OrderTemplate): OrderContent {
  return {
    positions: positions ?? v.parse(v.array(PositionContent), outline.positions),
    checklist,
    milestones: milestones ?? v.parse(v.array(MilestoneContent), outline.milestones),
  };
}

/**
 * Ids follow the wording and not the place in the list. If the template changes while an order waits on a
 * device, what was recorded there still lands on the line that it was meant for.
 */
export function withIds<Item>(
  orderId: string,
  list: keyof OrderContent,
  items: readonly Item[],
  wording: (item: Item) => string,
): (Item & { id: string })[] {
  const counts = new Map<string, number>();
  return items.map((item) => {
    const count = (counts.get(wording(item)) ?? 0) + 1;
    counts.set(wording(item), count);
    return { ...item, id: deriveId('fromTemplate', orderId, list, count, wording(item)) };
  });
}
