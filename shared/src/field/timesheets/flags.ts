import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { formatDuration } from '../../base/language/format';
import { dayOf } from '../../base/language/zoned';
import { HOUR_MS } from '../../base/time-units';
import type { TimeEntry } from '../records';
import type { Span } from '../time/durations';
import type { Hint } from './working-time';

const FORGOTTEN_AFTER_MS = 12 * HOUR_MS;

export const flagLabels = {
  running: { de: 'Läuft', en: 'Running' },
  overlaps: { de: 'Überschneidung', en: 'Overlap' },
  clockSuspect: { de: 'Uhrzeit prüfen', en: 'Check the time' },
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

/** What somebody should look at before these entries go to payroll. */
export function flagsOf(entries: readonly TimeEntry[]): Flag[] {
  return (Object.keys(flagLabels) as Flag[]).filter((flag) =>
    entries.some((entry) => (flag === 'running' ? entry.endedAt === null : entry[flag])),
  );
}

export function isForgotten({ startedAt, endedAt }: Span, now: string, timeZone: string): boolean {
  if (endedAt !== null) return false;
  const isLong = Date.parse(now) - Date.parse(startedAt) > FORGOTTEN_AFTER_MS;
  return isLong || dayOf(startedAt, timeZone) < dayOf(now, timeZone);
}
