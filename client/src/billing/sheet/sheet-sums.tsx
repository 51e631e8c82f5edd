import { totalOf } from '@kladde/shared/billing/account/allocations';
import { type Billable, setOffFor, settledBy } from '@kladde/shared/billing/content/from-records';
import { taxCategoryLabels } from '@kladde/shared/billing/content/phrases';
import { invoiceTotals } from '@kladde/shared/billing/content/totals';
import type { Invoice } from '@kladde/shared/billing/records';
import { isBilledLine } from '@kladde/shared/billing/shares/share';
import { sum } from '@kladde/shared/orders/positions/totals';
import { groupedBy } from '@kladde/sync-protocol/maps';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, Index, type JSX, Show } from 'solid-js';
import { formatCents, formatQuantity } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { accountWords } from '../account/phrases';
import { billingWords } from '../phrases';

const phrases = {
  lines: { de: 'Summe der Positionen', en: 'Sum of the lines' },
  vat: { de: 'USt. {percent} % auf {net}', en: 'VAT {percent} % on {net}' },
  received: { de: 'Erhalten auf {number}', en: 'Received on {number}' },
  prepaid: { de: 'Schon bezahlt auf {number}', en: 'Already paid on {number}' },
  refunded: { de: 'Schon erstattet zu {number}', en: 'Already refunded on {number}' },
  receivedAll: { de: 'Erhaltene Abschlagszahlungen', en: 'Received on instalments' },
  share: {
    de: 'Nach Abschlägen von {instalments} entfallen {gross} brutto ({net} netto) auf diese Abrechnung. Die Rechnung zieht nur ab, was darauf bezahlt ist.',
    en: 'After instalments of {instalments}, this record’s share is {gross} gross ({net} net). The invoice deducts only what was paid on them.',
  },
  labour: {
    de: 'Arbeitskosten nach § 35a EStG: {gross} brutto.',
    en: 'Labour under § 35a EStG: {gross} gross.',
  },
} satisfies Record<string, Phrase>;

interface Row {
  readonly label: string;
  readonly cents: number;
  readonly isMain?: boolean;
}

/** What a final invoice takes off. A collective one does so once, for all its orders. */
function receivedRows(billable: Billable, invoice: Invoice | undefined): Row[] {
  const { status, kind } = billable.record;
  if (status === 'open' || (status === 'billed' && invoice?.kind === 'final' && kind === 'final')) {
    return settledBy(billable).map(({ number, paidCents, cashDiscountCents }) => ({
      label: t(phrases.received, { number }),
      cents: 0 - paidCents - cashDiscountCents,
    }));
  }
  if (invoice?.kind !== 'final' || kind !== 'final') return [];
  return [{ label: t(phrases.receivedAll), cents: invoice.dueCents - invoice.grossCents }];
}

/** What was paid on a draft's cancelled invoices, which the new invoice deducts. */
function prepaidRows(billable: Billable, claimCents: number): Row[] {
  if (billable.record.status !== 'open') return [];
  const moves = groupedBy(setOffFor([billable], claimCents, []), ({ number }) => number);
  return [...moves].map(([number, parts]) => {
    const { amountCents, cashDiscountCents } = totalOf(parts);
    return {
      label: t(amountCents < 0 ? phrases.refunded : phrases.prepaid, { number }),
      cents: 0 - amountCents - cashDiscountCents,
    };
  });
}

export function SheetSums(props: { billable: Billable; invoice: Invoice | undefined }): JSX.Element {
  const totals = createMemo(() => {
    const { lines, adjustments } = props.billable.share;
    return invoiceTotals({
      lines: lines.filter((line) => line.origin !== 'deduction' && isBilledLine(line)),
      adjustments,
    });
  });
  const rows = createMemo((): Row[] => {
    const { linesCents, adjustments, netCents, vat, grossCents } = totals();
    const after = (deducted: readonly Row[]): number => grossCents + sum(deducted.map(({ cents }) => cents));
    const instalments = receivedRows(props.billable, props.invoice);
    const received = [...instalments, ...prepaidRows(props.billable, after(instalments))];
    const payable = after(received);
    return [
      ...(adjustments.length > 0 ? [{ label: t(phrases.lines), cents: linesCents }] : []),
      ...adjustments.map(({ percent, cents }) => ({
        label: `${t(billingWords.discount)} ${formatQuantity(percent, '%')}`,
        cents,
      })),
      { label: t(billingWords.net), cents: netCents },
      ...vat.map(({ category, percent, netCents: base, vatCents }) => ({
        label:
          category === 'standard'
            ? t(phrases.vat, { percent: formatQuantity(percent), net: formatCents(base) })
            : t(taxCategoryLabels[category]),
        cents: vatCents,
      })),
      { label: t(billingWords.gross), cents: grossCents, isMain: true },
      ...received,
      ...(received.length > 0
        ? [
            {
              label: t(payable < 0 ? accountWords.credit : billingWords.payable),
              cents: Math.abs(payable),
              isMain: true,
            },
          ]
        : []),
    ];
  });
  const deducted = (): number => totals().grossCents - props.billable.share.grossCents;
  return (
    <div class="billing-foot">
      <div class="muted small">
        <Show when={deducted()}>
          <p>
            {t(phrases.share, {
              instalments: formatCents(deducted()),
              gross: formatCents(props.billable.share.grossCents),
              net: formatCents(props.billable.share.netCents),
            })}
          </p>
        </Show>
        <Show when={totals().labour?.grossCents}>
          {(cents) => <p>{t(phrases.labour, { gross: formatCents(cents()) })}</p>}
        </Show>
      </div>
      <dl>
        <Index each={rows()}>
          {(row) => (
            <div data-main={row().isMain}>
              <dt>{row().label}</dt>
              <dd>{formatCents(row().cents)}</dd>
            </div>
          )}
        </Index>
      </dl>
    </div>
  );
}
