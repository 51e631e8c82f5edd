import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { formatDuration } from '../../base/language/format';
import { dayOf } from '../../base/language/zoned';
import { HOUR_MS } from '../../base/time-units';
import type { TimeEntry } from '../records';
import { LONGEST_ENTRY_MS } from '../time/bounds';
import { lengthOf, type Span } from '../time/durations';
import type { Hint } from './working-time';

const FORGOTTEN_AFTER_MS = 12 * HOUR_MS;
const QUIET_MS = 2 * HOUR_MS;

export const flagLabels = {
  running: { de: 'Läuft', en: 'Running' },
  overlaps: { de: 'Überschneidung', en: 'Overlap' },
  clockSuspect: { de: 'Uhrzeit prüfen', en: 'Check the time' },
  long: { de: 'Uhr vergessen?', en: 'Forgotten timer?' },
  afterLock: { de: 'Nach der Sperre', en: 'After the lock' },
} satisfies Record<string, Phrase>;
export type Flag = keyof typeof flagLabels;

const hintTexts: Record<Hint['kind'], Phrase> = {
  longDay: { de: '{actual} Arbeitszeit, erlaubt sind {limit}', en: '{actual} worked, {limit} is the limit' },
  longStretch: {
    de: '{actual} am Stück, erlaubt sind {limit}',
    en: '{actual} at a stretch, {limit} is the limit',
  },
  shortPause: { de: '{actual} Pause, nötig sind {limit}', en: '{actual} of pause, {limit} is due' },
  shortRest: {
    de: '{actual} Ruhezeit davor, nötig sind {limit}',
    en: '{actual} of rest before, {limit} is due',
  },
};

export function hintText({ kind, actualMs, limitMs }: Hint): Phrase {
  return fill(hintTexts[kind], { actual: formatDuration(actualMs), limit: formatDuration(limitMs) });
}

/** A timer that was stopped late leaves a long entry, which stands once somebody has corrected it. */
function isTooLong(entry: TimeEntry): boolean {
  const isUnchecked = entry.sessionId !== null && entry.correctionReason === null;
  return lengthOf(entry, entry.startedAt) > (isUnchecked ? FORGOTTEN_AFTER_MS : LONGEST_ENTRY_MS);
}

function hasFlag(entry: TimeEntry, flag: Flag): boolean {
  if (flag === 'running') return entry.endedAt === null;
  return flag === 'long' ? isTooLong(entry) : entry[flag];
}

/** What somebody should look at before these entries go to payroll. */
export function flagsOf(entries: readonly TimeEntry[]): Flag[] {
  return (Object.keys(flagLabels) as Flag[]).filter((flag) => entries.some((entry) => hasFlag(entry, flag)));
}

/** A recent tap of today shows that a long day or a night shift goes on. */
export function isForgotten(
  { startedAt, endedAt }: Span,
  now: string,
  timeZone: string,
  lastTap = startedAt,
): boolean {
  if (endedAt !== null) return false;
  const since = (instant: string): number => Date.parse(now) - Date.parse(instant);
  const isEarlierDay = (instant: string): boolean => dayOf(instant, timeZone) < dayOf(now, timeZone);
  const isOld = since(startedAt) > FORGOTTEN_AFTER_MS || isEarlierDay(startedAt);
  return isOld && (isEarlierDay(lastTap) || since(lastTap) > QUIET_MS);
}
