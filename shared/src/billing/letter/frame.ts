import { Document, type DocumentProps, Image, Page, type PageLayoutProps } from '@react-pdf/renderer';
import { createElement, type ReactElement, type ReactNode } from 'react';
import { withCountryName } from '../../base/identifiers/countries';
import { formatIban } from '../../base/identifiers/iban';
import { addressLines, formatAddress, formatDay } from '../../base/language/format';
import { canvas, columnsOfLines } from '../../base/pdf/canvas';
import { atMost, box, colours, small, smallLook, strong, text } from '../../base/pdf/elements';
import { fontFamily } from '../../base/pdf/fonts';
import { A4_WIDTH, pageCountLines } from '../../base/pdf/page-frame';
import type { TextArea } from '../../base/pdf/table';
import { nonEmpty } from '../../base/pdf/text-table';
import { firstLines, flushRight, typeset } from '../../base/pdf/typeset';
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

export const letterArea: TextArea = {
  width: A4_WIDTH - mm(LEFT + RIGHT),
  look: { size: 9, colour: colours.text },
};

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

function footOf({ seller, locale }: InvoiceContent): (page: PageLayoutProps) => ReactElement {
  const { width } = letterArea;
  const tiny = { ...smallLook, size: 7 };
  const columns = [
    [seller.name, ...addressLines(seller.address)],
    [seller.phone, seller.email, seller.website],
    [seller.bankName, seller.iban && `IBAN ${formatIban(seller.iban)}`, seller.bic && `BIC ${seller.bic}`],
    [
      seller.vatId && `${labels.vatId[locale]} ${seller.vatId}`,
      seller.taxNumber && `${labels.taxNumber[locale]} ${seller.taxNumber}`,
    ],
  ];
  const edges = [0, 22, 50, 78, 100].map((share) => (width * share) / 100);
  const details = columnsOfLines(
    columns.map((lines, index) => {
      const [left = 0, right = 0] = edges.slice(index);
      return nonEmpty(lines).flatMap((line) =>
        firstLines(typeset(line, tiny, left, right - (index < 3 ? 6 : 0)), 6),
      );
    }),
    tiny.size,
    { style: { marginTop: 4, paddingTop: 5, borderTopWidth: 0.5, borderTopColor: colours.line } },
  );
  const legalNotice = seller.legalNotice?.replace(/\s*\n\s*/g, ' · ');
  const notice =
    legalNotice &&
    columnsOfLines([firstLines(typeset(legalNotice, tiny, 0, width), 4)], tiny.size, {
      style: { marginTop: 4 },
    });
  return (page) =>
    box(
      { marginTop: 10 },
      columnsOfLines([pageCountLines(page, locale, width)], smallLook.size),
      details,
      notice,
    );
}

function runningHead(content: InvoiceContent): ReactElement {
  const { kind, locale, seller, issuedOn } = content;
  const title = nonEmpty([
    invoiceTitle(content),
    kind === 'sheet' ? labels.noInvoice[locale] : null,
    formatDay(issuedOn, locale),
  ]);
  const { width } = letterArea;
  const name = typeset(seller.name, { ...smallLook, strong: true, colour: colours.accent }, 0, width * 0.45);
  const subject = firstLines(typeset(title.join(' · '), smallLook, width * 0.45, width), 2);
  return columnsOfLines(
    [firstLines(name, 1), subject.map((line) => flushRight(line, width))],
    smallLook.size,
    {
      style: { marginTop: 6, marginBottom: 14 },
    },
  );
}

function marks(): ReactElement {
  return canvas(
    { style: { position: 'absolute', top: 0, left: 0, width: mm(LEFT), height: '100%' } },
    (painter) => {
      for (const top of MARKS)
        painter.rect(mm(5), mm(top), mm(top === MARKS[1] ? 6 : 4), 0.4).fill(colours.muted);
    },
  );
}

/** A letter for a window envelope. The file's date is the day of issue, so that the same content gives the same bytes. */
export function letter(
  content: InvoiceContent,
  logo: Blob | undefined,
  ...body: ReactNode[]
): ReactElement<DocumentProps> {
  const [head, foot] = [runningHead(content), footOf(content)];
  const layout = (page: PageLayoutProps): ReactElement =>
    box(
      { flex: 1, paddingTop: mm(TOP), paddingLeft: mm(LEFT), paddingRight: mm(RIGHT), paddingBottom: mm(10) },
      marks(),
      (page.pageNumber ?? 1) > 1 ? head : letterhead(content, logo),
      box({ flex: 1 }, page.children),
      foot(page),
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
      { size: 'A4', style: { fontFamily, fontSize: letterArea.look.size, color: colours.text }, layout },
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
