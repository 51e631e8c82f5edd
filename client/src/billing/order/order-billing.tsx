import { outstandingCents } from '@kladde/shared/billing/account/balance';
import type { BillingStatus } from '@kladde/shared/billing/records';
import { type BillingRows, readBillingRows } from '@kladde/shared/billing/shares/rows';
import { sharesOf } from '@kladde/shared/billing/shares/shares';
import { agreedPositions } from '@kladde/shared/orders/positions/agreed';
import { sum, totalsOf } from '@kladde/shared/orders/positions/totals';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, type JSX, type ParentProps, Show } from 'solid-js';
import { formatCents } from '../../base/language/format';
import { t } from '../../base/language/locale';
import { createQuery } from '../../store/query';
import { EmptyState } from '../../ui/feedback/empty-state';
import { Card } from '../../ui/layout/card';
import { Figure, Figures } from '../figures';
import { billingWords } from '../phrases';
import { RecordList } from '../record-list';
import { PlanCard } from './plan-card';
import '../billing.css';

const phrases = {
  gross: { de: 'Beträge brutto', en: 'Gross amounts' },
  total: { de: 'Auftragssumme', en: 'Order total' },
  billed: { de: 'Abgerechnet', en: 'Billed' },
  ready: { de: 'Bereit zur Abrechnung', en: 'Ready for billing' },
  unpaid: { de: 'Offene Rechnungen', en: 'Unpaid invoices' },
  none: { de: 'Noch nichts abzurechnen', en: 'Nothing to bill yet' },
  when: {
    de: 'Jeder erreichte Meilenstein öffnet einen Abschlag, der erledigte Auftrag die Schlussabrechnung.',
    en: 'Each milestone that is reached opens an instalment, and completing the order opens the final record.',
  },
} satisfies Record<string, Phrase>;

function RecordsCard(props: { rows: BillingRows }): JSX.Element {
  const shares = createMemo(() => sharesOf(props.rows));
  const total = (status: BillingStatus): string =>
    formatCents(sum(shares().map(({ record, share }) => (record.status === status ? share.grossCents : 0))));
  return (
    <Card flush title={t(billingWords.billing)} meta={t(phrases.gross)}>
      <Figures>
        <Figure label={phrases.total}>
          {formatCents(totalsOf(agreedPositions(props.rows.positions, props.rows.changeOrders)).grossCents)}
        </Figure>
        <Figure label={phrases.billed}>{total('billed')}</Figure>
        <Figure label={phrases.ready}>{total('open')}</Figure>
        <Figure label={phrases.unpaid}>{formatCents(sum(props.rows.invoices.map(outstandingCents)))}</Figure>
      </Figures>
      <Show
        when={shares().length > 0}
        fallback={
          <EmptyState compact title={t(phrases.none)}>
            {t(phrases.when)}
          </EmptyState>
        }
      >
        <RecordList shares={shares()} />
      </Show>
    </Card>
  );
}

/** The tab "Milestones & Billing". Its children are the milestones. */
export function OrderBilling(props: ParentProps<{ workOrderId: string }>): JSX.Element {
  const rows = createQuery((tx) => readBillingRows(tx, props.workOrderId));
  return (
    <div class="billing-tab">
      <div class="stack">
        {props.children}
        <Show when={rows()}>{(all) => <RecordsCard rows={all()} />}</Show>
      </div>
      <PlanCard workOrderId={props.workOrderId} />
    </div>
  );
}
