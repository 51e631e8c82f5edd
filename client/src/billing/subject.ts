import type { InvoiceItem } from '@kladde/shared/billing/answers';
import type { BillingRecord, Invoice } from '@kladde/shared/billing/records';
import { onceRead } from '../base/unread-rows';
import { api } from '../store/network/api';
import type { Store } from '../store/store';

/** What a billing sheet is about. The records of a long-closed order have left the device, and its invoice has not. */
export interface Subject {
  readonly id: string;
  readonly record: BillingRecord | undefined;
  readonly invoice: Invoice | undefined;
}

/** The record that stands for an invoice. A final one has its instalments among its lines. */
export function mainRecordOf(records: readonly BillingRecord[]): BillingRecord | undefined {
  const inOrder = records.toSorted((a, b) => a.openedAt.localeCompare(b.openedAt));
  return inOrder.find(({ kind }) => kind !== 'instalment') ?? inOrder[0];
}

/** By the id of a record or of an invoice. */
export function subjectOf(store: Store, id = ''): Subject | undefined {
  const record =
    store.get('billingRecords', id) ?? mainRecordOf(store.list('billingRecords', 'invoiceId', id));
  const invoice = store.get('invoices', record ? record.invoiceId : id);
  return record || invoice ? { id: record?.id ?? id, record, invoice } : undefined;
}

/** The routes take a record's id, which only the server may still know. */
export async function recordIdFor(store: Store, id: string): Promise<string> {
  const subject = await onceRead(() => subjectOf(store, id));
  if (!subject || subject.record) return subject?.id ?? id;
  return (await api.get<InvoiceItem>(`/invoices/${id}`)).billingRecordIds[0] ?? id;
}
