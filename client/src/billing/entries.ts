import { type Billable, billableOf, buyerOf } from '@kladde/shared/billing/invoice-content';
import { outstandingCents, type PaymentState, paymentStateOf } from '@kladde/shared/billing/receivables';
import type { BillingRecord, BillingStatus, Invoice } from '@kladde/shared/billing/records';
import { readBillingRows } from '@kladde/shared/billing/rows';
import type { Share } from '@kladde/shared/billing/share';
import type { Reader } from '@kladde/shared/define-operation';
import { invoiceKindLabels } from '@kladde/shared/invoices/phrases';
import { dayOf } from '@kladde/shared/language/zoned';
import { sum } from '@kladde/shared/orders/totals';
import { type Accessor, createMemo } from 'solid-js';
import { t } from '../language/locale';
import { timeZone, today } from '../language/time-zone';
import { createQueries } from '../store/query';
import { type Store, useStore } from '../store/store';
import type { Option } from '../ui/option';
import { nameOf } from './phrases';
import { mainRecordOf } from './subject';

/** A row of the billing list: an invoice with all its records, or a record that is on no invoice. */
export interface Entry extends Option {
  readonly status: BillingStatus;
  readonly invoice?: Invoice;
  /** Of an open record. */
  readonly billable?: Billable;
  readonly kind: string;
  readonly orderNumbers: string;
  readonly recipient: string;
  /** Who ordered and who pays. */
  readonly customerIds: readonly string[];
  readonly day: string;
  readonly netCents: number;
  readonly grossCents: number;
  readonly outstandingCents: number;
  readonly state?: PaymentState;
  readonly reason: string | null;
}

function isOpen({ status }: BillingRecord): boolean {
  return status === 'open';
}

async function readOpen(tx: Reader, workOrderId: string): Promise<Billable[]> {
  const order = await tx.workOrders.get(workOrderId);
  if (!order || !(await tx.customers.get(order.customerId))) return [];
  const rows = await readBillingRows(tx, workOrderId);
  return rows.records.filter(isOpen).map((record) => billableOf(rows, record));
}

type Searched = 'label' | 'detail' | 'orderNumbers';

function withOrders(store: Store, workOrderIds: readonly string[], entry: Omit<Entry, Searched>): Entry {
  const orders = workOrderIds.flatMap((id) => store.get('workOrders', id) ?? []);
  const orderNumbers = orders.flatMap(({ number }) => number ?? []).join(', ');
  const customers = orders.map(({ customerId }) => store.get('customers', customerId)?.name);
  const references = orders.map(({ reference }) => reference);
  return {
    ...entry,
    orderNumbers,
    customerIds: [...entry.customerIds, ...orders.map(({ customerId }) => customerId)],
    label: orders.map(({ title }) => title).join(', ') || entry.kind,
    detail: [
      entry.invoice?.number,
      entry.kind,
      entry.recipient,
      orderNumbers,
      ...customers,
      ...references,
    ].join(' '),
  };
}

function ofRecord(store: Store, record: BillingRecord, share: Share | null, billable?: Billable): Entry {
  const order = store.get('workOrders', record.workOrderId);
  const payer = order?.invoiceRecipient;
  return withOrders(store, [record.workOrderId], {
    value: record.id,
    status: record.status,
    billable,
    kind: nameOf(record),
    recipient: billable
      ? buyerOf(billable.rows).name
      : ((payer ?? store.get('customers', order?.customerId))?.name ?? ''),
    customerIds: payer?.customerId ? [payer.customerId] : [],
    day: dayOf(record.cancelledAt ?? record.openedAt, timeZone()),
    netCents: share?.netCents ?? 0,
    grossCents: share?.grossCents ?? 0,
    outstandingCents: 0,
    reason: record.cancelReason,
  });
}

/** The records of long-closed orders have left the device. The invoice then speaks for itself. */
function ofInvoice(store: Store, invoice: Invoice): Entry {
  const records = store.list('billingRecords', 'invoiceId', invoice.id);
  const main = mainRecordOf(records);
  const isWhole = invoice.workOrderIds.every((id) => records.some(({ workOrderId }) => workOrderId === id));
  const settled = store.list('invoices', 'settledById', invoice.id);
  const share = (field: 'netCents' | 'grossCents'): number =>
    isWhole
      ? sum(records.map(({ frozen }) => frozen?.[field] ?? 0))
      : invoice[field] - sum(settled.map((instalment) => instalment[field]));
  return withOrders(store, invoice.workOrderIds, {
    value: main?.id ?? invoice.id,
    status: invoice.status === 'issued' ? 'billed' : 'cancelled',
    invoice,
    kind: t(invoiceKindLabels[invoice.kind]),
    recipient: invoice.recipientName,
    customerIds: [invoice.customerId],
    day: main?.cancelledAt ? dayOf(main.cancelledAt, timeZone()) : invoice.issuedOn,
    netCents: share('netCents'),
    grossCents: share('grossCents'),
    outstandingCents: outstandingCents(invoice),
    state: paymentStateOf(invoice, today()),
    reason: main?.cancelReason ?? null,
  });
}

export interface Entries {
  readonly entries: Accessor<Entry[]>;
  /** The open records are priced on the device, which takes a while for thousands. They are missing until then. */
  readonly hasOpen: Accessor<boolean>;
  readonly progress: Accessor<number | undefined>;
}

export function createEntries(): Entries {
  const store = useStore();
  const orderIds = createMemo(() =>
    store
      .all('billingRecords')
      .filter(isOpen)
      .map(({ workOrderId }) => workOrderId),
  );
  const { results: open, progress } = createQueries(orderIds, readOpen);
  const frozen = createMemo(() => [
    ...store.all('invoices').map((invoice) => ofInvoice(store, invoice)),
    ...store
      .all('billingRecords')
      .filter(({ status, invoiceId }) => status === 'cancelled' && !invoiceId)
      .map((record) => ofRecord(store, record, record.frozen)),
  ]);
  const entries = createMemo(() => [
    ...(open() ?? []).flat().map((billable) => ofRecord(store, billable.record, billable.share, billable)),
    ...frozen(),
  ]);
  return { entries, hasOpen: () => open() !== undefined, progress };
}
