import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import type { InvoiceContent } from './content';
import { datevColumns } from './datev-columns';
import { type DatevRow, type DatevSettings, datevRows } from './datev-rows';
import { euros } from './xml-amounts';

const MAX_ROWS = 99_999;

const phrases = {
  empty: { de: 'Es gibt nichts zu buchen.', en: 'There is nothing to book.' },
  years: {
    de: 'Eine DATEV-Datei fasst nur ein Wirtschaftsjahr. Bitte wählen Sie einen kürzeren Zeitraum.',
    en: 'A DATEV file holds only one financial year. Please choose a shorter period.',
  },
  tooMany: {
    de: 'Eine DATEV-Datei fasst höchstens {most} Buchungen. Bitte wählen Sie einen kürzeren Zeitraum.',
    en: 'A DATEV file holds at most {most} bookings. Please choose a shorter period.',
  },
} satisfies Record<string, Phrase>;

/** Signs that do not fall apart into a Latin letter and an accent. */
const standIns: Readonly<Record<string, string>> = {
  ł: 'l',
  Ł: 'L',
  ı: 'i',
  đ: 'd',
  Đ: 'D',
  '–': '-',
  '’': "'",
  '„': '"',
  '“': '"',
};

/** In the characters that Windows-1252 shares with Unicode's first 256, on one line. */
function quoted(text: string, most: number): string {
  const plain = text
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[^ -ÿ]/gu, (sign) => standIns[sign] ?? /^[ -~]/.exec(sign.normalize('NFD'))?.[0] ?? '?');
  return `"${plain.slice(0, most).replaceAll('"', '""')}"`;
}

const compact = (day: string): string => day.replaceAll('-', '');
const dayFirst = (day: string): string => day.split('-').reverse().join('');

function lineOf({ cents, debtor, account, day, openItem, dueOn, text }: DatevRow): string {
  const fields: Record<string, string> = {
    'Umsatz (ohne Soll/Haben-Kz)': euros(Math.abs(cents)).replace('.', ','),
    'Soll/Haben-Kennzeichen': cents > 0 ? '"S"' : '"H"',
    'WKZ Umsatz': '"EUR"',
    Konto: debtor,
    'Gegenkonto (ohne BU-Schlüssel)': account,
    Belegdatum: dayFirst(day).slice(0, 4),
    // The end of a long number is what tells it from the next.
    'Belegfeld 1': `"${openItem.replace(/[^\w$&%*+/-]/g, '-').slice(-36)}"`,
    Buchungstext: quoted(text, 60),
    Festschreibung: '0',
    Fälligkeit: dueOn ? dayFirst(dueOn) : '',
  };
  return datevColumns.map((column) => fields[column] ?? '').join(';');
}

/** The first day of the financial year that a day lies in. */
function financialYearOf(day: string, firstMonth: number): string {
  const year = Number(day.slice(0, 4)) - (Number(day.slice(5, 7)) < firstMonth ? 1 : 0);
  return `${year}-${String(firstMonth).padStart(2, '0')}-01`;
}

export interface DatevFile {
  /** DATEV finds a file only if its name starts with `EXTF_`. */
  readonly name: string;
  /** CSV in Windows-1252. */
  readonly bytes: Uint8Array;
}

/** A booking batch (EXTF 700) that is not locked, so the adviser can still change it. `createdAt` is an instant. */
export function datevFile(
  contents: readonly InvoiceContent[],
  settings: DatevSettings,
  createdAt: string,
): DatevFile {
  const rows = datevRows(contents, settings);
  const days = rows.map(({ day }) => day).sort();
  const [from, to] = [days[0], days.at(-1)];
  if (!from || !to) throw new Refusal('blocked', phrases.empty, { reason: 'nothing_to_book' });
  if (rows.length > MAX_ROWS)
    throw new Refusal('payload_too_large', fill(phrases.tooMany, { most: MAX_ROWS }));
  const year = financialYearOf(from, settings.firstMonth);
  if (year !== financialYearOf(to, settings.firstMonth)) {
    throw new Refusal('blocked', phrases.years, { reason: 'financial_years' });
  }
  const head = [
    `"EXTF";700;21;"Buchungsstapel";13;${new Date(createdAt).toISOString().replace(/\D/g, '')};;"RE";"Kladde";""`,
    `${settings.consultantNumber};${settings.clientNumber};${compact(year)};${settings.accountLength}`,
    `${compact(from)};${compact(to)};"Ausgangsrechnungen";"";1;0;0;"EUR";;"";;;"${settings.chart.slice(3)}";;;"";""`,
  ];
  const text = [head.join(';'), datevColumns.join(';'), ...rows.map(lineOf), ''].join('\r\n');
  return {
    name: `EXTF_Buchungsstapel_${compact(from)}_${compact(to)}.csv`,
    bytes: Uint8Array.from(text, (sign) => sign.charCodeAt(0)),
  };
}
