import { type Phrase, say } from '@kladde/sync-protocol/phrase';
import {
  formatDateTime,
  formatDay,
  formatDuration,
  formatQuantity,
  formatTime,
} from '../../base/language/format';
import { dayOf } from '../../base/language/zoned';
import { nonEmpty, type TextTable } from '../../base/pdf/text-table';
import { lengthOf } from '../time/durations';
import { timeKindLabels } from '../time/labels';
import type { Snapshot } from './snapshot-schema';

const phrases = {
  times: { de: 'Zeiten', en: 'Time' },
  day: { de: 'Datum', en: 'Date' },
  person: { de: 'Name', en: 'Name' },
  kind: { de: 'Art', en: 'Kind' },
  span: { de: 'Von – bis', en: 'From – to' },
  duration: { de: 'Dauer', en: 'Duration' },
  total: { de: 'Gesamt ohne Pausen', en: 'Total without pauses' },
  overlap: {
    de: 'Zeiten einer Person, die sich überschneiden, zählen einmal.',
    en: 'Where a person’s times overlap, they count once.',
  },
  material: { de: 'Material', en: 'Material' },
  description: { de: 'Bezeichnung', en: 'Description' },
  articleNumber: { de: 'Artikelnr.', en: 'Article no.' },
  quantity: { de: 'Menge', en: 'Quantity' },
  deviations: { de: 'Abweichungen vom geplanten Material', en: 'Deviations from the planned material' },
  reason: { de: 'Grund: {reason}', en: 'Reason: {reason}' },
  noReason: { de: 'Kein Grund angegeben', en: 'No reason given' },
  planned: { de: 'Geplant', en: 'Planned' },
  used: { de: 'Verbraucht', en: 'Used' },
  checklist: { de: 'Checkliste', en: 'Checklist' },
  item: { de: 'Punkt', en: 'Item' },
  result: { de: 'Ergebnis', en: 'Result' },
  done: { de: 'Erledigt', en: 'Done' },
  open: { de: 'Offen', en: 'Open' },
  notes: { de: 'Notizen', en: 'Notes' },
  note: { de: 'Notiz', en: 'Note' },
  written: { de: 'Erfasst', en: 'Recorded' },
} satisfies Record<string, Phrase>;

type Titled = TextTable & { readonly title: string };

function timeTable({ locale, timeZone, timeEntries, totals, takenAt }: Snapshot): Titled {
  const listed = timeEntries.reduce((sum, entry) => sum + lengthOf(entry, takenAt), 0);
  const kinds = (['pause', 'travel', 'work'] as const).filter((kind) => totals[kind] > 0);
  function spanOf(startedAt: string, endedAt: string): string {
    // Midnight still belongs to the day that it ends.
    const endsLater = dayOf(Date.parse(endedAt) - 1, timeZone) > dayOf(startedAt, timeZone);
    const end = endsLater ? formatDateTime(endedAt, locale, timeZone) : formatTime(endedAt, timeZone);
    return `${formatTime(startedAt, timeZone)} – ${end}`;
  }
  return {
    title: phrases.times[locale],
    columns: [
      { head: phrases.day[locale], share: 16 },
      { head: phrases.person[locale], share: 34 },
      { head: phrases.kind[locale], share: 14 },
      { head: phrases.span[locale], share: 22 },
      { head: phrases.duration[locale], share: 14, isFigure: true },
    ],
    rows: timeEntries.map((entry) => [
      formatDay(dayOf(entry.startedAt, timeZone), locale),
      entry.person,
      timeKindLabels[entry.kind][locale],
      spanOf(entry.startedAt, entry.endedAt),
      formatDuration(lengthOf(entry, takenAt)),
    ]),
    totals: [
      ...kinds.map((kind) => ({ label: timeKindLabels[kind][locale], value: formatDuration(totals[kind]) })),
      { label: phrases.total[locale], value: formatDuration(totals.work + totals.travel) },
    ],
    remark: listed > totals.work + totals.travel + totals.pause ? phrases.overlap[locale] : undefined,
  };
}

function materialTable({ locale, materials }: Snapshot): Titled {
  const hasNumbers = materials.some((material) => material.articleNumber);
  return {
    title: phrases.material[locale],
    columns: [
      { head: phrases.description[locale], share: hasNumbers ? 58 : 78 },
      ...(hasNumbers ? [{ head: phrases.articleNumber[locale], share: 20 }] : []),
      { head: phrases.quantity[locale], share: 22, isFigure: true },
    ],
    rows: materials.map(({ description, articleNumber, quantity, unit }) => [
      description,
      ...(hasNumbers ? [articleNumber ?? ''] : []),
      formatQuantity(quantity, locale, unit),
    ]),
  };
}

function deviationTable({ locale, deviations = [] }: Snapshot): Titled {
  return {
    title: phrases.deviations[locale],
    columns: [
      { head: phrases.description[locale], share: 64 },
      { head: phrases.planned[locale], share: 18, isFigure: true },
      { head: phrases.used[locale], share: 18, isFigure: true },
    ],
    rows: deviations.map(({ description, unit, planned, used, reason }) => [
      `${description}\n${reason ? say(phrases.reason, locale, { reason }) : phrases.noReason[locale]}`,
      formatQuantity(planned, locale, unit),
      formatQuantity(used, locale, unit),
    ]),
  };
}

function checklistTable({ locale, checklist }: Snapshot): Titled {
  return {
    title: phrases.checklist[locale],
    columns: [
      { head: phrases.item[locale], share: 72 },
      { head: phrases.result[locale], share: 28, isFigure: true },
    ],
    rows: checklist.map(({ title, done, value, unit }) => [
      title,
      nonEmpty([value && nonEmpty([value, unit]).join(' '), phrases[done ? 'done' : 'open'][locale]]).join(
        ' · ',
      ),
    ]),
  };
}

function noteTable({ locale, timeZone, notes }: Snapshot): Titled {
  return {
    title: phrases.notes[locale],
    columns: [
      { head: phrases.written[locale], share: 26 },
      { head: phrases.note[locale], share: 74 },
    ],
    rows: notes.map(({ person, recordedAt, text }) => [
      `${formatDateTime(recordedAt, locale, timeZone)}\n${person}`,
      text,
    ]),
  };
}

/** The recorded work, without the tables that would be empty. */
export function tablesOf(snapshot: Snapshot): Titled[] {
  return [timeTable, materialTable, deviationTable, checklistTable, noteTable]
    .map((table) => table(snapshot))
    .filter(({ rows }) => rows.length > 0);
}
