import { locales } from '@kladde/sync-protocol/phrase';
import { because } from '@kladde/sync-protocol/validation';
import * as v from 'valibot';
import {
  Address,
  Day,
  Decimal,
  Id,
  Instant,
  listOf,
  MaybeText,
  Quantity,
  Sha256,
  Text,
} from '../../base/values';
import { MAX_POSITIONS, NamedPlace } from '../../orders/records';
import { photoPhases, TimeKind } from '../records';

/** For each of time entries, material, checklist items and notes. */
const MAX_REPORT_LINES = 2000;
const MAX_REPORT_PHOTOS = 500;

export const ReportKind = v.picklist(['daily', 'completion']);
export type ReportKind = v.InferOutput<typeof ReportKind>;

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch (error) {
    if (error instanceof RangeError) return false;
    throw error;
  }
}

const unknownZone = because({ de: 'Diese Zeitzone gibt es nicht.', en: 'There is no such time zone.' });
const Milliseconds = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const MaybeAddress = v.nullable(Address);

/** All that a report shows, complete in itself, so that no later change reaches it. Prices are never in it. */
export const Snapshot = v.object({
  format: v.literal(1),
  kind: ReportKind,
  date: Day,
  takenAt: Instant,
  locale: v.picklist(locales),
  timeZone: v.pipe(Text, v.check(isTimeZone, unknownZone)),
  company: v.object({
    name: Text,
    address: MaybeAddress,
    phone: MaybeText,
    email: MaybeText,
    website: MaybeText,
    legalNotice: MaybeText,
    logo: v.optional(v.object({ clientId: Id, sha256: Sha256 })),
  }),
  ...NamedPlace.entries,
  order: v.object({ id: Id, number: MaybeText, title: Text, reference: MaybeText }),
  people: listOf(MAX_REPORT_LINES, Text),
  summary: MaybeText,
  timeEntries: listOf(
    MAX_REPORT_LINES,
    v.object({ person: Text, kind: TimeKind, startedAt: Instant, endedAt: Instant }),
  ),
  totals: v.object({ travel: Milliseconds, work: Milliseconds, pause: Milliseconds }),
  materials: listOf(
    MAX_REPORT_LINES,
    v.object({
      description: Text,
      articleNumber: MaybeText,
      quantity: Quantity,
      unit: MaybeText,
    }),
  ),
  /** The positions of which more or less was used than planned. Absent if there is none. */
  deviations: v.optional(
    listOf(
      MAX_POSITIONS,
      v.object({ description: Text, unit: MaybeText, planned: Decimal, used: Decimal, reason: MaybeText }),
    ),
  ),
  checklist: listOf(
    MAX_REPORT_LINES,
    v.object({ title: Text, done: v.boolean(), value: MaybeText, unit: MaybeText }),
  ),
  notes: listOf(MAX_REPORT_LINES, v.object({ person: Text, recordedAt: Instant, text: Text })),
  photos: listOf(
    MAX_REPORT_PHOTOS,
    v.object({
      clientId: Id,
      /** Null if the file was still on another device. */
      sha256: v.nullable(Sha256),
      caption: MaybeText,
      phase: v.nullable(v.picklist(photoPhases)),
      recordedAt: Instant,
    }),
  ),
});
export type Snapshot = v.InferOutput<typeof Snapshot>;
