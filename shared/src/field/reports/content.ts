import { type Phrase, say } from '@kladde/sync-protocol/phrase';
import { addressLines, formatDateTime, formatDay } from '../../base/language/format';
import { nonEmpty, type TextTable } from '../../base/pdf/text-table';
import { phaseLabels } from '../records';
import { tablesOf } from './content-tables';
import { reportKindLabels } from './phrases';
import type { Report } from './records';
import type { Snapshot } from './snapshot-schema';

const phrases = {
  customer: { de: 'Kunde', en: 'Customer' },
  customerNumber: { de: 'Kundennr. {number}', en: 'Customer no. {number}' },
  site: { de: 'Objekt', en: 'Site' },
  order: { de: 'Auftrag', en: 'Order' },
  numberFollows: { de: 'Nummer folgt', en: 'Number follows' },
  reference: { de: 'Ihr Zeichen: {reference}', en: 'Your reference: {reference}' },
  people: { de: 'Ausgeführt von', en: 'Carried out by' },
} satisfies Record<string, Phrase>;

export interface Particular {
  readonly label: string;
  readonly lines: readonly string[];
}

export interface CaptionedPhoto {
  readonly clientId: string;
  readonly caption: string | null;
  readonly detail: string;
}

/** A report in words. The screen and the PDF both show this, so the customer gets what they have read. */
export interface ReportContent {
  readonly title: string;
  readonly day: string;
  readonly particulars: readonly Particular[];
  readonly tables: readonly (TextTable & { readonly title: string })[];
  readonly photos: readonly CaptionedPhoto[];
}

function particularsOf({ locale, customer, site, order, people }: Snapshot): Particular[] {
  const { number } = customer;
  const { reference } = order;
  const all: [Phrase, (string | null)[]][] = [
    [
      phrases.customer,
      [
        customer.name,
        ...addressLines(customer.address),
        number && say(phrases.customerNumber, locale, { number }),
      ],
    ],
    [phrases.site, site ? [site.name, site.unit, ...addressLines(site.address)] : []],
    [
      phrases.order,
      [
        order.number ?? phrases.numberFollows[locale],
        reference && say(phrases.reference, locale, { reference }),
      ],
    ],
    [phrases.people, people],
  ];
  return all
    .map(([label, lines]) => ({ label: label[locale], lines: [...new Set(nonEmpty(lines))] }))
    .filter(({ lines }) => lines.length > 0);
}

export function contentOf(snapshot: Snapshot): ReportContent {
  const { locale, timeZone } = snapshot;
  return {
    title: reportKindLabels[snapshot.kind][locale],
    day: formatDay(snapshot.date, locale, 'long'),
    particulars: particularsOf(snapshot),
    tables: tablesOf(snapshot),
    photos: snapshot.photos.map(({ clientId, caption, phase, recordedAt }) => ({
      clientId,
      caption,
      detail: nonEmpty([
        phase && phaseLabels[phase][locale],
        formatDateTime(recordedAt, locale, timeZone),
      ]).join(' · '),
    })),
  };
}

/** Plain ASCII, which suits every header and file system. */
export function pdfNameOf(
  { kind, locale, order, date }: Snapshot,
  { revision }: Pick<Report, 'revision'>,
): string {
  const parts = [
    reportKindLabels[kind][locale],
    order.number?.slice(0, 40),
    date,
    revision > 1 ? `r${revision}` : null,
  ];
  return `${nonEmpty(parts)
    .join('_')
    .replace(/[^\w-]+/g, '-')}.pdf`;
}
