import type { Locale, Phrase } from '@kladde/sync-protocol/phrase';
import { dayOf, timeOf } from '../../base/language/zoned';
import type { ExportRows, ExportValue } from '../../base/sheets/write-csv';
import { absenceLabels } from '../../orders/planning/records';
import { flagLabels, flagsOf, hintText } from './flags';
import { type SheetDay, type Timesheet, workedMs } from './timesheet';

const headings: readonly Phrase[] = [
  { de: 'Person', en: 'Person' },
  { de: 'Tag', en: 'Day' },
  { de: 'Beginn', en: 'Start' },
  { de: 'Ende', en: 'End' },
  { de: 'Arbeit (h)', en: 'Work (h)' },
  { de: 'Fahrt (h)', en: 'Travel (h)' },
  { de: 'Pause (h)', en: 'Pause (h)' },
  { de: 'Arbeit und Fahrt (h)', en: 'Work and travel (h)' },
  { de: 'Abwesenheit', en: 'Absence' },
  { de: 'Hinweise', en: 'Hints' },
];

function hours(milliseconds: number): ExportValue {
  return { decimal: (Math.round(milliseconds / 36_000) / 100).toFixed(2) };
}

/** A day's first and last minute of work. Work that goes on into the next day ends at 24:00. */
function clockTimesOf({ day, startedAt, endedAt }: SheetDay, timeZone: string): string[] {
  if (!startedAt || !endedAt) return ['', ''];
  return [timeOf(startedAt, timeZone), dayOf(endedAt, timeZone) > day ? '24:00' : timeOf(endedAt, timeZone)];
}

/** One row for each person and day with time or an absence, below a row of headings. */
export function payrollRows(
  sheets: readonly (Timesheet & { readonly name: string })[],
  locale: Locale,
  timeZone: string,
): ExportRows {
  const words = (phrases: readonly Phrase[]): string => phrases.map((phrase) => phrase[locale]).join(' / ');
  const rows = sheets.flatMap(({ name, days, entries }) => {
    const byId = new Map(entries.map((entry) => [entry.id, entry]));
    return days
      .filter(({ entryIds, absences }) => entryIds.length + absences.length > 0)
      .map((day) => {
        const flags = flagsOf(day.entryIds.flatMap((id) => byId.get(id) ?? []));
        return [
          name,
          { day: day.day },
          ...clockTimesOf(day, timeZone),
          ...[day.workMs, day.travelMs, day.pauseMs, workedMs(day)].map(hours),
          words(day.absences.map((kind) => absenceLabels[kind])),
          words([...flags.map((flag) => flagLabels[flag]), ...day.hints.map(hintText)]),
        ];
      });
  });
  return [headings.map((heading) => heading[locale]), ...rows];
}
