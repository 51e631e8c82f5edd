import { deriveId } from '@kladde/sync-protocol/ids';
import * as v from 'valibot';
import { Id, Instant, MaybeText, Text } from '../../base/values';
import { siteEventKinds } from './records';

export const HistoryLine = v.object({
  /** The id of the order, visit, report, photo or material. */
  id: Id,
  kind: v.picklist(['order', ...siteEventKinds]),
  at: Instant,
  userId: Id,
  /** Null if the caller may not see the order. */
  workOrderId: v.nullable(Id),
  /** The order's title. */
  title: Text,
  text: MaybeText,
  /** The upload of a photo. */
  clientId: v.nullable(Id),
  /** What the order is about, on its own line and that of its completion. */
  equipmentIds: v.array(Id),
});
export type HistoryLine = v.InferOutput<typeof HistoryLine>;

export function visitId(workOrderId: string): string {
  return deriveId('visit', workOrderId);
}

/** The id of the line that a report, a photo or a material gives to its site's own events. */
export function eventId(kind: HistoryLine['kind'], factId: string): string {
  return deriveId('siteEvent', kind, factId);
}
