import type { Reader } from '@kladde/shared/base/define-operation';
import { dayOf } from '@kladde/shared/base/language/zoned';
import { outstandingCents, type PaymentState, paymentStateOf } from '@kladde/shared/billing/account/balance';
import { type Billable, billableOf, buyerOf } from '@kladde/shared/billing/content/from-records';
import { invoiceKindLabels } from '@kladde/shared/billing/content/phrases';
import { billingKindLabels } from '@kladde/shared/billing/labels';
import type { BillingRecord, BillingStatus, Invoice } from '@kladde/shared/billing/records';
import { jobOf } from '@kladde/shared/billing/records';
import { readBillingRows, readRowsOf } from '@kladde/shared/billing/shares/rows';
import type { Share } from '@kladde/shared/billing/shares/share';
import { type Accessor, createMemo } from 'solid-js';
import { t } from '../../base/language/locale';
import { timeZone, today } from '../../base/language/time-zone';
import { createQueries } from '../../store/query';
import { type Store, useStore } from '../../store/store';
import type { Option } from '../../ui/fields/option';
import { nameOf } from '../phrases';
import { mainRecordOf } from '../subject';

/** A row of the billing list: an invoice with all its records, or a record that is on no invoice. */
export interface Entry extends Option {
  readonly status: BillingStatus;
  readonly invoice?: Invoice;
  /** Set only for an open record. */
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

async function readOpen(tx: Reader, jobId: string): Promise<Billable[]> {
  const direct = await tx.billingRecords.get(jobId);
  const { customerId } = direct ?? (await tx.workOrders.get(jobId)) ?? {};
  if (!customerId || !(await tx.customers.get(customerId))) return [];
  const rows = await (direct ? readRowsOf(tx, direct) : readBillingRows(tx, jobId));
  return rows.records.filter(isOpen).map((record) => billableOf(rows, record));
}

function survivorIn(store: Store, customerId: string): string {
  const next = store.get('customers', customerId)?.mergedIntoId;
  return next ? survivorIn(store, next) : customerId;
}

type Searched = 'label' | 'detail' | 'orderNumbers';

function withJobs(
  store: Store,
  workOrderIds: readonly string[],
  records: readonly BillingRecord[],
  entry: Omit<Entry, Searched>,
): Entry {
  const orders = workOrderIds.flatMap((id) => store.get('workOrders', id) ?? []);
  const direct = records.filter(({ kind }) => kind === 'direct');
  const orderNumbers = orders.flatMap(({ number }) => number ?? []).join(', ');
  const customers = orders.map(({ customerId }) => store.get('customers', customerId)?.name);
  const references = orders.map(({ reference }) => reference);
  const numbers = entry.invoice
    ? store.list('invoiceDocuments', 'invoiceId', entry.invoice.id).map(({ number }) => number)
    : [];
  return {
    ...entry,
    orderNumbers,
    customerIds: [...entry.customerIds, ...orders.map(({ customerId }) => customerId)],
    label: [...orders, ...direct].map(({ title }) => title).join(', ') || entry.kind,
    detail: [...numbers, entry.kind, entry.recipient, orderNumbers, ...customers, ...references].join(' '),
  };
}

function ofRecord(store: Store, record: BillingRecord, share: Share | null, billable?: Billable): Entry {
  const order = store.get('workOrders', record.workOrderId);
  const customerId = order?.invoiceRecipient?.customerId ?? record.customerId;
  return withJobs(store, order ? [order.id] : [], [record], {
    value: record.id,
    status: record.status,
    billable,
    kind: record.kind === 'direct' ? t(billingKindLabels.direct) : nameOf(record),
    recipient: billable
      ? buyerOf(billable.rows).name
      : ((order?.invoiceRecipient ?? store.get('customers', (order ?? record).customerId))?.name ?? ''),
    customerIds: customerId ? [survivorIn(store, customerId)] : [],
    day: dayOf(record.cancelledAt ?? record.openedAt, timeZone()),
    netCents: share?.netCents ?? 0,
    grossCents: share?.grossCents ?? 0,
    outstandingCents: 0,
    reason: record.cancelReason,
  });
}

/** Its amounts are those on its letter. The records of long-closed orders have left the device. */
function ofInvoice(store: Store, invoice: Invoice): Entry {
  const records = store.list('billingRecords', 'invoiceId', invoice.id);
  const main = mainRecordOf(records);
  return withJobs(store, invoice.workOrderIds, records, {
    value: main?.id ?? invoice.id,
    status: invoice.status === 'issued' ? 'billed' : 'cancelled',
    invoice,
    kind: t(invoiceKindLabels[invoice.kind]),
    recipient: invoice.recipientName,
    customerIds: [survivorIn(store, invoice.customerId)],
    day: main?.cancelledAt ? dayOf(main.cancelledAt, timeZone()) : invoice.issuedOn,
    netCents: invoice.netCents,
    grossCents: invoice.grossCents,
    outstandingCents: outstandingCents(invoice),
    state: paymentStateOf(invoice, today()),
    reason: main?.cancelReason ?? null,
  });
}

/** A final invoice includes its instalments, so a sum that counts the final invoice leaves them out. */
export function countedOnce(entries: readonly Entry[]): Entry[] {
  const ids = new Set(entries.map(({ invoice }) => invoice?.id));
  return entries.filter(({ invoice }) => !invoice?.settledById || !ids.has(invoice.settledById));
}

interface Entries {
  readonly entries: Accessor<Entry[]>;
  /** The open records are priced on the device, which takes a while for thousands. They are missing until then. */
  readonly hasOpen: Accessor<boolean>;
  readonly progress: Accessor<number | undefined>;
}

export function createEntries(): Entries {
  const store = useStore();
  const jobIds = createMemo(() => store.all('billingRecords').filter(isOpen).map(jobOf));
  const { results: open, progress } = createQueries(jobIds, readOpen);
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
