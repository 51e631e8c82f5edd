import { groupedBy } from '@kladde/sync-protocol/maps';
import Big from 'big.js';
import { isNotRemoved } from '../../orders/facts/records';
import { lineKey } from '../shares/lines';
import type { BillingRows } from '../shares/rows';
import { ratedTime } from './hours';
import { reservesItsWork, type Unbilled } from './unbilled';
import { materialLines, positionLines, quantityOf, type Terms, timeLines, travelOf } from './work-lines';

export interface RecordedWork {
  /** The quantity at which the line charges all that was recorded and that no earlier record accounts for. */
  readonly quantity: string;
  /** More was used than was ordered at a fixed price. */
  readonly isExcess?: boolean;
  /** Travel time, for which a call-out fee or position pays. */
  readonly isFlatRate?: boolean;
}

/** By line: what was used beyond the order, less what earlier records have billed or have seen and passed. */
function excessOf(rows: BillingRows, unbilled: Unbilled): [string, RecordedWork][] {
  const all = groupedBy(rows.materials.filter(isNotRemoved), ({ positionId }) => positionId ?? '');
  const fresh = groupedBy(unbilled.materials, ({ positionId }) => positionId ?? '');
  const earlier = rows.records.filter(reservesItsWork).flatMap(({ frozen }) => frozen?.lines ?? []);
  return unbilled.positions.flatMap(({ position, quantity, ordered }): [string, RecordedWork][] => {
    const used = quantityOf(all.get(position.id) ?? []);
    if (position.billedBy !== 'fixed' || used.eq(0) || used.lte(position.quantity)) return [];
    const key = lineKey('position', position.id);
    const billed = earlier.reduce(
      (total, line) => total.plus(line.key === key ? line.quantity : 0),
      new Big(0),
    );
    const bounds = [used.minus(billed), used.minus(position.quantity).plus(ordered)];
    const unseen = quantityOf(fresh.get(position.id) ?? []);
    const least = bounds.reduce((a, b) => (a.lt(b) ? a : b), unseen);
    return least.gt(quantity) ? [[key, { quantity: least.toFixed(), isExcess: true }]] : [];
  });
}

/** By the key of each line that the order gives to a final or supplementary record. */
export function recordedWork(rows: BillingRows, terms: Terms, unbilled: Unbilled): Map<string, RecordedWork> {
  const time = ratedTime(rows, unbilled, terms.roundingMinutes ?? rows.settings.roundingMinutes);
  const { isFlatRate } = travelOf(rows, terms, unbilled);
  const travel = time.filter(({ kind }) => kind === 'travel');
  const charged = [
    ...positionLines(rows, unbilled, time),
    ...timeLines(rows, time, ['work']),
    ...materialLines(rows, unbilled, true),
  ];
  return new Map<string, RecordedWork>([
    ...charged.map(({ key, quantity }) => [key, { quantity }] as const),
    ...timeLines(rows, travel, ['travel']).map(
      ({ key, quantity }) => [key, { quantity, isFlatRate }] as const,
    ),
    ...excessOf(rows, unbilled),
  ]);
}
