import type { Context, Reader } from '../../base/define-operation';
import { outstandingCents, paymentStateOf } from '../../billing/account/balance';
import type { Invoice } from '../../billing/records';
import type { WorkOrder } from '../../orders/records';
import { type Plan, type Spares, under } from './plan';
import { mustBeKept } from './retention';

export type Circumstances = Pick<Context, 'actor' | 'now'> & { readonly spares?: Spares };

/** Whether one from another program was paid is often known only there. */
function hasBalance(invoice: Invoice, today: string): boolean {
  return outstandingCents(invoice) !== 0 && paymentStateOf(invoice, today) !== 'external';
}

/** An invoice has its own copy of the recipient, so it needs nothing of what is erased. */
export async function planBilling(
  tx: Reader,
  plan: Plan,
  customerIds: readonly string[],
  orders: readonly WorkOrder[],
  { actor, now }: Circumstances,
): Promise<void> {
  const orderIds = new Set(orders.map(({ id }) => id));
  const invoices = (await tx.invoices.all()).filter(
    ({ customerId, workOrderIds }) =>
      customerIds.includes(customerId) || workOrderIds.some((id) => orderIds.has(id)),
  );
  const documents = await under(tx.invoiceDocuments, 'invoiceId', invoices);
  const customers = customerIds.map((id) => ({ id }));
  const records = [
    ...(await under(tx.billingRecords, 'workOrderId', orders)),
    ...(await under(tx.billingRecords, 'customerId', customers)),
  ];
  plan.keep(
    'invoices',
    invoices,
    documents.map(({ issuedOn }) => issuedOn),
  );
  plan.kept.push(...documents, ...records.filter(({ frozen }) => frozen));
  // With the module off, nobody could clear these.
  if (!actor.modules.includes('billing')) return;
  plan.block('unbilled', records.filter(({ status }) => status === 'open').length);
  plan.block('unpaid', invoices.filter((invoice) => hasBalance(invoice, now.slice(0, 10))).length);
}

async function planSigned(tx: Reader, plan: Plan, orders: readonly WorkOrder[]): Promise<void> {
  const reports = await under(tx.reports, 'workOrderId', orders);
  const approved = reports.filter(({ status }) => status === 'approved');
  const changeOrders = (await under(tx.changeOrders, 'workOrderId', orders)).filter(
    ({ signerName }) => signerName,
  );
  const moments = [
    ...approved.map(({ approvedAt }) => approvedAt),
    ...changeOrders.map(({ decidedAt }) => decidedAt),
  ];
  plan.keep(
    'signed',
    [...approved, ...changeOrders],
    moments.filter((moment) => moment !== null),
  );
  plan.blank(null, 'reports', approved, { sentTo: null, mailings: null, displacedSummary: null });
  plan.remove(
    'drafts',
    'reports',
    reports.filter(({ status }) => status === 'draft'),
  );
}

async function planLetters(tx: Reader, plan: Plan, orders: readonly WorkOrder[], now: string): Promise<void> {
  const documents = await under(tx.documents, 'workOrderId', orders);
  const imports = await under(tx.imports, 'workOrderId', orders);
  const isKept = ({ createdAt }: { createdAt: string }): boolean => mustBeKept('letters', createdAt, now);
  const kept = [...documents, ...imports].filter(isKept);
  plan.keep(
    'letters',
    kept,
    kept.map(({ createdAt }) => createdAt),
  );
  plan.remove(
    'documents',
    'documents',
    documents.filter((document) => !isKept(document)),
  );
  plan.remove(
    'documents',
    'imports',
    imports.filter((record) => !isKept(record)),
  );
}

/** What was done, for how long and at what price stays. Who it was done for does not. */
export async function planOrders(
  tx: Reader,
  plan: Plan,
  orders: readonly WorkOrder[],
  title: string,
  now: string,
): Promise<void> {
  const nobody = { description: null, reference: null, onSiteContact: null, invoiceRecipient: null };
  plan.blank('orders', 'workOrders', orders, { title, ...nobody });
  const unconfirmed = orders.filter(({ unconfirmedPlace }) => unconfirmedPlace);
  const nowhere = { customer: { name: title, number: null, address: null }, site: null };
  plan.blank(null, 'workOrders', unconfirmed, { unconfirmedPlace: nowhere });
  plan.blank(null, 'appointments', await under(tx.appointments, 'workOrderId', orders), { note: null });
  plan.blank(null, 'checklistItems', await under(tx.checklistItems, 'workOrderId', orders), {
    photoId: null,
  });
  plan.remove('notes', 'notes', await under(tx.notes, 'workOrderId', orders));
  plan.remove('photos', 'photos', await under(tx.photos, 'workOrderId', orders));
  plan.remove('voiceNotes', 'voiceNotes', await under(tx.voiceNotes, 'workOrderId', orders));
  await planSigned(tx, plan, orders);
  await planLetters(tx, plan, orders, now);
  plan.keep('work', orders);
}
