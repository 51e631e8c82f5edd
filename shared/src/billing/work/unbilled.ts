import { entryOf, groupedBy } from '@kladde/sync-protocol/maps';
import Big from 'big.js';
import { dayOf } from '../../base/language/zoned';
import { MINUTE_MS } from '../../base/time-units';
import type { Material, TimeEntry } from '../../field/records';
import { durationsOf } from '../../field/time/durations';
import { byRecording, isNotRemoved } from '../../orders/facts/records';
import { agreedPositions } from '../../orders/positions/agreed';
import { hasAmount, sum } from '../../orders/positions/totals';
import type { Position } from '../../orders/records';
import type { BillingRecord } from '../records';
import type { BillingRows } from '../shares/rows';
import type { Coverage, Share } from '../shares/share';
import { dueOf, reportedUnused } from './unused-material';

const billableKinds = ['work', 'travel'] as const;

export interface UnbilledTime {
  readonly userId: string;
  readonly kind: (typeof billableKinds)[number];
  /** By day. A day is negative if time has been moved away from it since it was billed. */
  readonly minutes: readonly number[];
}

export interface UnbilledPosition {
  readonly position: Position;
  /** What is left of the agreed quantity. */
  readonly ordered: string;
  /** That, less what was reported as not used. */
  readonly quantity: string;
}

/** What no billed or cancelled record accounts for yet. */
export interface Unbilled {
  readonly positions: readonly UnbilledPosition[];
  readonly materials: readonly Material[];
  readonly time: readonly UnbilledTime[];
  readonly coverage: Coverage;
  readonly entryIds: string[];
  /** The moments at which the work was done. */
  readonly moments: readonly string[];
}

/** A record that the office has cancelled keeps its work from being billed, until it is reopened. */
export function reservesItsWork({ withdrawn, reopenedAsId }: BillingRecord): boolean {
  return !withdrawn && reopenedAsId === null;
}

function minutesBySource(entries: readonly TimeEntry[], timeZone: string): Map<string, Map<string, number>> {
  const byDay = groupedBy(entries, ({ userId, startedAt }) => `${userId} ${dayOf(startedAt, timeZone)}`);
  const bySource = new Map<string, Map<string, number>>();
  for (const [key, ofDay] of byDay) {
    const [userId, day] = key.split(' ');
    // None of them is running, so the present does not matter.
    const durations = durationsOf(ofDay, '');
    for (const kind of billableKinds) {
      const minutes = Math.round(durations[kind] / MINUTE_MS);
      entryOf(bySource, `${userId} ${kind}`, () => new Map()).set(`${userId} ${kind} ${day}`, minutes);
    }
  }
  return bySource;
}

function coveredBy(shares: readonly Share[]): Map<string, Big> {
  const covered = new Map<string, Big>();
  for (const [source, amount] of shares.flatMap(({ coverage }) => Object.entries(coverage))) {
    covered.set(source, new Big(amount).plus(covered.get(source) ?? 0));
  }
  return covered;
}

/** Recorded work that has shrunk since it was billed is not credited: that takes a cancellation. */
export function unbilledOf(rows: BillingRows): Unbilled {
  const earlier = rows.records.filter(reservesItsWork).flatMap(({ frozen }) => frozen ?? []);
  const covered = coveredBy(earlier);
  const coverage: Coverage = {};
  const rest = (source: string, amount: string | number): Big =>
    new Big(amount).minus(covered.get(source) ?? 0);
  const take = (source: string, amount: Big): string => {
    if (!amount.eq(0)) coverage[source] = amount.toFixed();
    return amount.toFixed();
  };

  const unused = reportedUnused(rows);
  const positions = agreedPositions(rows.positions, rows.changeOrders).map((position) => {
    const left = hasAmount(position.kind) ? rest(position.id, position.quantity) : new Big(0);
    const quantity = take(position.id, dueOf(left, unused.get(position.id)));
    return { position, ordered: left.toFixed(), quantity };
  });
  const materials = rows.materials
    .filter((entry) => isNotRemoved(entry) && rest(entry.id, entry.quantity).gt(0))
    .sort((a, b) => byRecording(a, b) || a.id.localeCompare(b.id))
    .map((entry) => ({ ...entry, quantity: take(entry.id, rest(entry.id, entry.quantity)) }));

  const entries = rows.timeEntries.filter(({ endedAt, kind }) => endedAt !== null && kind !== 'pause');
  const recorded = minutesBySource(entries, rows.company.timeZone);
  const time = [...new Set(entries.map(({ userId }) => userId))].sort().flatMap((userId) =>
    billableKinds.flatMap((kind): UnbilledTime[] => {
      const now = recorded.get(`${userId} ${kind}`) ?? new Map<string, number>();
      const before = [...covered.keys()].filter((source) => source.startsWith(`${userId} ${kind} `));
      const days = [...new Set([...now.keys(), ...before])].map(
        (source) => [source, rest(source, now.get(source) ?? 0)] as const,
      );
      if (sum(days.map(([, minutes]) => minutes.toNumber())) <= 0) return [];
      return [{ userId, kind, minutes: days.map(([source, minutes]) => Number(take(source, minutes))) }];
    }),
  );

  const known = new Set(earlier.flatMap(({ entryIds }) => entryIds));
  const newTime = entries.filter(({ id }) => !known.has(id));
  return {
    positions,
    materials,
    time,
    coverage,
    entryIds: [...newTime, ...materials].flatMap(({ id }) => (known.has(id) ? [] : [id])).sort(),
    moments: [...newTime.map(({ startedAt }) => startedAt), ...materials.map(({ recordedAt }) => recordedAt)],
  };
}

/** For each time and material entry, the billed record that accounts for it. */
export function recordsByEntry(records: readonly BillingRecord[]): Map<string, BillingRecord> {
  const billed = records.filter(({ status }) => status === 'billed');
  return new Map(
    billed.flatMap((record) => (record.frozen?.entryIds ?? []).map((id) => [id, record] as const)),
  );
}
