import type { Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { windows1252 } from 'iconv-lite/codecs';
import { euros } from '../e-invoice/amounts';
import { datevColumns } from './columns';
import type { DatevRow, DatevSettings } from './rows';
import { financialYearOf } from './year';

const phrases = {
  empty: { de: 'Es gibt nichts zu buchen.', en: 'There is nothing to book.' },
  years: {
    de: 'Eine DATEV-Datei fasst nur ein Wirtschaftsjahr. Bitte wählen Sie einen kürzeren Zeitraum.',
    en: 'A DATEV file holds only one financial year. Please choose a shorter period.',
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

/** An earlier export is written anew from its rows, so the line for a given row must never change. */
function lineOf({ cents, debtor, account, day, openItem, dueOn, text, service, vatId }: DatevRow): string {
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
    'EU-Land u. UStID (Bestimmung)': vatId ? quoted(vatId, 15) : '',
    Festschreibung: '0',
    Leistungsdatum: service ? dayFirst(service.day) : '',
    'Datum Zuord. Steuerperiode': service ? dayFirst(service.taxDay) : '',
    Fälligkeit: dueOn ? dayFirst(dueOn) : '',
  };
  return datevColumns.map((column) => fields[column] ?? '').join(';');
}

export interface DatevFile {
  /** DATEV finds a file only if its name starts with `EXTF_`. */
  readonly name: string;
  /** CSV in Windows-1252. */
  readonly bytes: Uint8Array;
}

/** A booking batch (EXTF 700) that is not locked, so the adviser can still change it. `createdAt` is an instant. */
export function datevFile(rows: readonly DatevRow[], settings: DatevSettings, createdAt: string): DatevFile {
  const days = rows.map(({ day }) => day).sort();
  const [from, to] = [days[0], days.at(-1)];
  if (!from || !to) throw new Refusal('blocked', phrases.empty, { reason: 'nothing_to_book' });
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
    bytes: windows1252.encode(text),
  };
}
