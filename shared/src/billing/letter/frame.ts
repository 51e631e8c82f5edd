import { say } from '@kladde/sync-protocol/phrase';
import { Document, type DocumentProps, Image, Page, type PageLayoutProps } from '@react-pdf/renderer';
import { createElement, type ReactElement, type ReactNode } from 'react';
import { withCountryName } from '../../base/identifiers/countries';
import { formatIban } from '../../base/identifiers/iban';
import { addressLines, formatAddress, formatDay } from '../../base/language/format';
import { atMost, box, colours, type Style, small, strong, text } from '../../base/pdf/elements';
import { fontFamily } from '../../base/pdf/fonts';
import { pageCount } from '../../base/pdf/page-frame';
import { nonEmpty } from '../../base/pdf/text-table';
import type { InvoiceContent } from '../content/content';
import { labels } from '../content/phrases';
import { careOfLine } from '../e-invoice/parties';
import { formatPeriod, invoiceTitle } from './wording';

// The measures are those of DIN 5008, form B.

export const mm = (millimetres: number): number => (millimetres * 72) / 25.4;

const TOP = 12;
const LEFT = 25;
const WINDOW_TOP = 45;
const RIGHT = 15;
const SUBJECT_TOP = 98.5;
const BLOCK_WIDTH = 70;
/** In points. */
const LABEL_WIDTH = 83;
/** Fold, hole and fold. */
const MARKS = [105, 148.5, 210];

function letterhead({ seller }: InvoiceContent, logo: Blob | undefined): ReactElement {
  return box(
    { height: mm(WINDOW_TOP - TOP), paddingBottom: mm(8), flexDirection: 'row', alignItems: 'center' },
    text(seller.name, {
      ...strong,
      ...atMost(5),
      flex: 1,
      fontSize: seller.name.length > 60 ? 11 : 15,
      color: colours.accent,
    }),
    logo &&
      createElement(Image, {
        src: logo,
        style: {
          width: mm(60),
          height: mm(22),
          marginLeft: 14,
          objectFit: 'contain',
          objectPositionX: '100%',
        },
      }),
  );
}

/** A long address gets smaller type to stay in the window. One that is longer still runs on, and is never cut. */
function addressField({ seller, buyer, locale }: InvoiceContent): ReactElement {
  const address = addressLines(withCountryName(buyer.address, locale));
  const lines = nonEmpty([buyer.name, careOfLine(buyer.careOf), ...address]);
  const printed = lines
    .flatMap((line) => line.split('\n'))
    .reduce((sum, line) => sum + Math.ceil(line.length / 42), 0);
  return box(
    { width: mm(80) },
    box(
      { height: mm(17.7), justifyContent: 'flex-end', paddingBottom: 5 },
      text(nonEmpty([seller.name, formatAddress(seller.address)]).join(' · '), {
        ...small,
        ...atMost(3),
        fontSize: 6.5,
      }),
    ),
    text(lines.join('\n'), { fontSize: printed > 6 ? 8 : 10 }),
  );
}

function informationBlock(content: InvoiceContent): ReactElement {
  const { kind, locale, buyer, orders, servicePeriod: period } = content;
  const order = orders.length === 1 ? orders[0] : undefined;
  const isInvoice = kind !== 'sheet' && kind !== 'credit';
  const entries = [
    [kind === 'sheet' ? labels.billedAs : isInvoice ? labels.number : labels.documentNumber, content.number],
    [isInvoice ? labels.issuedOn : labels.date, formatDay(content.issuedOn, locale)],
    [period?.from === period?.to ? labels.day : labels.period, period && formatPeriod(period, locale)],
    [labels.customer, buyer.customerNumber],
    [labels.order, order?.number],
    [labels.reference, order?.reference],
    [labels.leitwegId, buyer.leitwegId],
    [labels.buyerVatId, buyer.vatId],
    [labels.contact, content.seller.contactName],
  ] as const;
  function entry(label: string, value: string): ReactElement {
    // A long word gets the whole width, below its label.
    const isBeside = !/\S{17}/.test(value);
    return box(
      { marginBottom: 2.5, ...(isBeside && { flexDirection: 'row' }) },
      text(label, { ...small, width: LABEL_WIDTH, paddingTop: 0.5 }),
      text(
        value,
        { fontSize: 8.5, ...(isBeside && { flex: 1 }) },
        mm(BLOCK_WIDTH) - (isBeside ? LABEL_WIDTH : 0),
      ),
    );
  }
  return box(
    { width: mm(BLOCK_WIDTH), marginTop: mm(5) },
    ...entries.map(([label, value]) => (value ? entry(label[locale], value) : null)),
  );
}

function foot(
  { seller, locale }: InvoiceContent,
  { pageNumber = 1, totalPages = 1 }: PageLayoutProps,
): ReactElement {
  const tiny: Style = { ...small, fontSize: 7 };
  const columns = [
    [seller.name, ...addressLines(seller.address)],
    [seller.phone, seller.email, seller.website],
    [seller.bankName, seller.iban && `IBAN ${formatIban(seller.iban)}`, seller.bic && `BIC ${seller.bic}`],
    [
      seller.vatId && `${labels.vatId[locale]} ${seller.vatId}`,
      seller.taxNumber && `${labels.taxNumber[locale]} ${seller.taxNumber}`,
    ],
  ];
  const widths = [22, 28, 28, 22].map((share) => (mm(210 - LEFT - RIGHT) * share) / 100);
  return box(
    { marginTop: 10 },
    text(say(pageCount, locale, { page: pageNumber, pages: totalPages }), { ...small, textAlign: 'right' }),
    box(
      {
        flexDirection: 'row',
        marginTop: 4,
        paddingTop: 5,
        borderTopWidth: 0.5,
        borderTopColor: colours.line,
      },
      ...columns.map((lines, index) =>
        box(
          { width: widths[index] ?? 0, paddingRight: index < 3 ? 6 : 0 },
          ...nonEmpty(lines).map((line) => text(line, { ...tiny, ...atMost(6) }, (widths[index] ?? 0) - 6)),
        ),
      ),
    ),
    seller.legalNotice &&
      text(seller.legalNotice.replace(/\s*\n\s*/g, ' · '), { ...tiny, ...atMost(4), marginTop: 4 }),
  );
}

function runningHead(content: InvoiceContent): ReactElement {
  const { kind, locale, seller, issuedOn } = content;
  const title = nonEmpty([
    invoiceTitle(content),
    kind === 'sheet' ? labels.noInvoice[locale] : null,
    formatDay(issuedOn, locale),
  ]);
  return box(
    { flexDirection: 'row', marginTop: 6, marginBottom: 14 },
    text(seller.name, { ...small, ...strong, ...atMost(1), width: '45%', color: colours.accent }),
    text(title.join(' · '), { ...small, ...atMost(2), width: '55%', textAlign: 'right' }),
  );
}

function mark(top: number): ReactElement {
  const place: Style = { position: 'absolute', top: mm(top), left: mm(5) };
  return box({ ...place, width: mm(top === MARKS[1] ? 6 : 4), height: 0.4, backgroundColor: colours.muted });
}

/** A letter for a window envelope. The file's date is the day of issue, so that the same content gives the same bytes. */
export function letter(
  content: InvoiceContent,
  logo: Blob | undefined,
  ...body: ReactNode[]
): ReactElement<DocumentProps> {
  const layout = (page: PageLayoutProps): ReactElement =>
    box(
      { flex: 1, paddingTop: mm(TOP), paddingLeft: mm(LEFT), paddingRight: mm(RIGHT), paddingBottom: mm(10) },
      ...MARKS.map(mark),
      (page.pageNumber ?? 1) > 1 ? runningHead(content) : letterhead(content, logo),
      box({ flex: 1 }, page.children),
      foot(content, page),
    );
  const oneLine = (words: string): string =>
    words.replace(/[\s\p{Cc}\p{Noncharacter_Code_Point}]+/gu, ' ').slice(0, 200);
  return createElement(
    Document,
    {
      title: oneLine(invoiceTitle(content)),
      author: oneLine(content.seller.name),
      creator: 'Kladde',
      language: content.locale,
      creationDate: new Date(`${content.issuedOn}T12:00:00Z`),
    },
    createElement(
      Page,
      { size: 'A4', style: { fontFamily, fontSize: 9, color: colours.text }, layout },
      box(
        {
          minHeight: mm(SUBJECT_TOP - WINDOW_TOP),
          paddingBottom: 10,
          flexDirection: 'row',
          justifyContent: 'space-between',
        },
        addressField(content),
        informationBlock(content),
      ),
      ...body,
    ),
  );
}
