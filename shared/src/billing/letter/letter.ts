import { Path, Svg } from '@react-pdf/renderer';
import { createElement, type ReactElement } from 'react';
import { formatIban } from '../../base/identifiers/iban';
import { box, colours, flow, type Style, small, strong, text } from '../../base/pdf/elements';
import type { FontSource } from '../../base/pdf/fonts';
import { renderPdf } from '../../base/pdf/render';
import { nonEmpty } from '../../base/pdf/text-table';
import { qrCodeOf } from '../../base/qr-code';
import { sum } from '../../orders/positions/totals';
import type { InvoiceContent } from '../content/content';
import { labels } from '../content/phrases';
import { type InvoiceTotals, invoiceTotals } from '../content/totals';
import { letter, mm } from './frame';
import { linesTable } from './lines';
import { paymentCode } from './payment-code';
import { asksForPayment, paymentSentences } from './payment-wording';
import { hasShortSums, sums } from './sums';
import { invoiceTitle, legalNotes, orderDetails, orderName, siteLine, statementOf } from './wording';

/** A closing of more lines may run over a page break. Any text has at least so many characters to a line. */
const SHORT_CLOSING = { lines: 12, characters: 50 };

const paragraph: Style = { fontSize: 9, lineHeight: 1.4, marginTop: 6 };

function subject(content: InvoiceContent): ReactElement[] {
  const { kind, locale, orders, introduction } = content;
  const statement = statementOf(content);
  const isSingle = orders.length === 1;
  const ofOrders = orders.flatMap((order) => {
    const details = isSingle ? siteLine(order, locale) : orderDetails(order, locale).join(' · ');
    return [
      text(isSingle ? order.title : orderName(order, locale), {
        fontSize: isSingle ? 10.5 : 9,
        marginTop: 4,
      }),
      ...(details ? [text(details, { ...small, marginTop: 2 })] : []),
    ];
  });
  return [
    text(invoiceTitle(content), { ...strong, fontSize: 16 }),
    ...(content.subject ? [text(content.subject, { fontSize: 10.5, marginTop: 4 })] : []),
    ...ofOrders,
    ...(statement
      ? [text(statement, { ...paragraph, ...strong, ...(kind === 'sheet' && { color: colours.warning }) })]
      : []),
    ...(introduction ? [text(introduction, paragraph)] : []),
    box({ height: 12 }),
  ];
}

function qrCode(content: string): ReactElement {
  const { size, path } = qrCodeOf(content);
  return createElement(
    Svg,
    { viewBox: `0 0 ${size} ${size}`, width: mm(25), height: mm(25) },
    createElement(Path, { d: path, fill: '#000000' }),
  );
}

function payment(content: InvoiceContent, totals: InvoiceTotals): ReactElement {
  const { seller, locale, number } = content;
  const code = paymentCode(content, totals);
  const account =
    seller.iban && asksForPayment(content, totals)
      ? nonEmpty([`IBAN ${formatIban(seller.iban)}`, seller.bic && `BIC ${seller.bic}`]).join(' · ')
      : null;
  return flow(
    { wrap: false, style: { flexDirection: 'row', marginTop: 10, marginBottom: 5 } },
    box(
      { flex: 1 },
      ...paymentSentences(content, totals).map((sentence, index) =>
        text(sentence, { ...paragraph, ...(index === 0 && strong) }),
      ),
      account && text(`${account}\n${labels.transferText[locale]}: ${number}`, paragraph),
    ),
    code &&
      box(
        { width: mm(25), marginLeft: 20, marginTop: 6 },
        qrCode(code),
        text(labels.scan[locale], { ...small, fontSize: 6.5, marginTop: 8, textAlign: 'center' }),
      ),
  );
}

function isShort(closing: string | null): boolean {
  const lines = (closing ?? '')
    .split('\n')
    .map((line) => Math.ceil((line.length + 1) / SHORT_CLOSING.characters));
  return sum(lines) <= SHORT_CLOSING.lines;
}

/** All below the lines. The notes and the closing stay with the block above them, so they never fill a page alone. */
function ending(content: InvoiceContent, totals: InvoiceTotals): ReactElement[] {
  const { kind, closing } = content;
  const blocks = [...sums(content, totals), ...(kind === 'sheet' ? [] : [payment(content, totals)])];
  const notes = [
    ...legalNotes(content, totals).map((note) => text(note, { ...paragraph, fontSize: 8, marginTop: 4 })),
    ...(closing ? [text(closing, { ...paragraph, marginTop: 10 })] : []),
  ];
  const fitsOnePage = isShort(closing) && (kind !== 'sheet' || hasShortSums(content));
  if (!fitsOnePage) return [...blocks, ...notes];
  return [...blocks.slice(0, -1), flow({ wrap: false }, ...blocks.slice(-1), ...notes)];
}

/** The pages of any kind of document, without the XML. The logo is a JPEG or PNG. */
export function renderLetter(
  content: InvoiceContent,
  logo: Blob | undefined,
  fonts: FontSource,
): Promise<Blob> {
  const totals = invoiceTotals(content);
  return renderPdf(fonts, content, () =>
    letter(content, logo, ...subject(content), linesTable(content, totals), ...ending(content, totals)),
  );
}
