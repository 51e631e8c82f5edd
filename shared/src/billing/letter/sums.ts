import { type Locale, say } from '@kladde/sync-protocol/phrase';
import type { ReactElement } from 'react';
import { formatCents } from '../../base/language/format';
import { atMost, box, colours, flow, heading, type Style, strong, text } from '../../base/pdf/elements';
import { table } from '../../base/pdf/table';
import { nonEmpty } from '../../base/pdf/text-table';
import { sum } from '../../orders/positions/totals';
import type { Instalment, InvoiceContent } from '../content/content';
import { labels } from '../content/phrases';
import { grossOf, hasRate, type InvoiceTotals } from '../content/totals';
import { letterArea } from './frame';
import { dueNowCents, prepaidName } from './payment-wording';
import { adjustmentName, cashDiscountTaken, formatPercent, instalmentName, taxName } from './wording';

/** So many instalments and payments stand on one page with what is left to pay. */
const KEPT_TOGETHER = 6;

export function hasShortSums({ instalments, prepaid = [] }: InvoiceContent): boolean {
  return instalments.length + prepaid.length <= KEPT_TOGETHER;
}

const result: Style = {
  ...strong,
  fontSize: 10.5,
  marginTop: 4,
  paddingVertical: 5,
  backgroundColor: colours.ground,
};

function sumLine(label: string, value: string, style: Style = {}): ReactElement {
  return box(
    { flexDirection: 'row', marginLeft: '33%', paddingTop: 3, paddingHorizontal: 6, ...style },
    text(label, { flex: 1, ...atMost(4) }),
    text(value, { width: 105, textAlign: 'right' }),
  );
}

function together(...lines: ReactElement[]): ReactElement {
  return flow({ wrap: false, style: { marginTop: 5 } }, ...lines);
}

function ofJob({ kind, locale }: InvoiceContent, totals: InvoiceTotals): ReactElement {
  const money = (cents: number): string => formatCents(cents, locale);
  const adjustments = totals.adjustments.map((adjustment) =>
    sumLine(
      `${adjustmentName(adjustment, locale)} (${formatPercent(adjustment.percent, locale)})`,
      money(adjustment.cents),
    ),
  );
  const taxes = totals.vat.map((share) => {
    const tax = taxName(share, locale);
    const net = money(share.netCents);
    const isAlone = totals.vat.length === 1;
    // Where the recipient owes the VAT, or none is owed, no amount may stand.
    if (!hasRate(share.category)) return sumLine(isAlone ? tax : `${tax}: ${net}`, '–');
    return sumLine(isAlone ? tax : say(labels.vatOn, locale, { tax, net }), money(share.vatCents));
  });
  return together(
    ...(adjustments.length > 0
      ? [sumLine(labels.lines[locale], money(totals.linesCents)), ...adjustments]
      : []),
    sumLine(labels.netTotal[locale], money(totals.netCents)),
    ...taxes,
    sumLine(labels[kind === 'credit' ? 'reduction' : 'gross'][locale], money(totals.grossCents), result),
  );
}

function instalmentsTable(instalments: readonly Instalment[], locale: Locale): ReactElement {
  const heads = [labels.billed, labels.received, labels.receivedNet, labels.receivedVat];
  return table(letterArea, {
    columns: [
      { head: labels.number[locale], share: 35 },
      ...heads.map((head) => ({ head: head[locale], share: 16.25, isFigure: true })),
    ],
    rows: instalments.map((instalment) => [
      nonEmpty([instalmentName(instalment, locale), cashDiscountTaken(instalment, locale)]).join('\n'),
      ...[
        grossOf(instalment.billed),
        grossOf(instalment.received),
        sum(instalment.received.map((share) => share.netCents)),
        sum(instalment.received.map((share) => share.vatCents)),
      ].map((cents) => formatCents(cents, locale)),
    ]),
  });
}

function lessInstalments(totals: InvoiceTotals, locale: Locale): ReactElement[] {
  const money = (cents: number): string => formatCents(cents, locale);
  const taxes = totals.received
    .filter(({ category }) => category === 'standard')
    .map((share) =>
      sumLine(say(labels.included, locale, { tax: taxName(share, locale), vat: money(share.vatCents) }), '', {
        fontSize: 8,
        color: colours.muted,
      }),
    );
  return [
    sumLine(labels.gross[locale], money(totals.grossCents)),
    sumLine(labels.lessReceived[locale], money(0 - totals.receivedCents)),
    ...taxes,
  ];
}

function leftToPay(
  { kind, locale, instalments, prepaid = [] }: InvoiceContent,
  totals: InvoiceTotals,
): ReactElement[] {
  const money = (cents: number): string => formatCents(cents, locale);
  const { dueCents, retainedCents } = totals;
  if (kind === 'cancellation') return [sumLine(labels.balance[locale], money(dueCents), result)];
  if (dueCents < 0) return [sumLine(labels.credit[locale], money(-dueCents), result)];
  if (retainedCents === 0) return [sumLine(labels.due[locale], money(dueCents), result)];
  return [
    ...(instalments.length + prepaid.length > 0
      ? [sumLine(labels.due[locale], money(dueCents), strong)]
      : []),
    sumLine(labels.retention[locale], money(-retainedCents)),
    sumLine(labels.dueNow[locale], money(dueNowCents(totals)), result),
  ];
}

/** The sums of the job, less instalments (§ 14 (5) UStG), less what else is settled, less the retention. */
export function sums(content: InvoiceContent, totals: InvoiceTotals): ReactElement[] {
  const { instalments, prepaid = [], locale } = content;
  const job = ofJob(content, totals);
  if (instalments.length + prepaid.length === 0 && totals.retainedCents === 0) return [job];
  const isFinal = instalments.length > 0;
  const deducted = [
    ...(isFinal ? lessInstalments(totals, locale) : []),
    ...prepaid.map((entry) => sumLine(prepaidName(entry, locale), formatCents(0 - entry.cents, locale))),
  ];
  const isShort = hasShortSums(content);
  const rest = [
    ...(isFinal ? [heading(labels.instalments[locale]), instalmentsTable(instalments, locale)] : []),
    // A long list of payments runs over pages.
    ...(prepaid.length <= KEPT_TOGETHER
      ? [together(...deducted, ...leftToPay(content, totals))]
      : [...deducted.map((line) => flow({ wrap: false }, line)), together(...leftToPay(content, totals))]),
  ];
  return isFinal ? [job, flow({ wrap: !isShort }, ...rest)] : [flow({ wrap: !isShort }, job, ...rest)];
}
