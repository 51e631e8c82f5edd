import type { Reader } from '../../base/define-operation';
import type { Article } from '../../catalogue/records';
import type { User } from '../../company/people/records';
import { COMPANY_ID, type Company } from '../../company/settings/records';
import { survivorId } from '../../customers/merge/redirects';
import type { Customer, Site } from '../../customers/records';
import type { MaterialReason } from '../../field/materials/records';
import type { Material, TimeEntry } from '../../field/records';
import { agreedPositions } from '../../orders/positions/agreed';
import type { ChangeOrder, Milestone, Position, WorkOrder } from '../../orders/records';
import { asConfirmed } from '../../orders/status/confirmation';
import { type Credit, readCredit } from '../account/set-off';
import type { BillingLine, BillingRecord, BillingSettings, Invoice } from '../records';
import { readSettings } from '../settings';
import { chargesTime } from '../work/hours';
import { readArticles } from './articles';

/** For a direct record, a stand-in that has its title and no id. */
type BilledOrder = Pick<WorkOrder, 'number' | 'title' | 'reference' | 'invoiceRecipient' | 'status'> & {
  readonly id: string | null;
};

/** All that the billing of one order, or of one direct record, follows from. */
export interface BillingRows {
  readonly company: Company;
  readonly settings: BillingSettings;
  readonly order: BilledOrder;
  readonly customer: Customer;
  /** The customer record of whoever pays: see `payerIdOf`. */
  readonly payer: Customer | undefined;
  readonly site: Site | undefined;
  readonly positions: readonly Position[];
  readonly changeOrders: readonly ChangeOrder[];
  readonly milestones: readonly Milestone[];
  readonly timeEntries: readonly TimeEntry[];
  readonly materials: readonly Material[];
  readonly materialReasons: readonly MaterialReason[];
  readonly users: readonly User[];
  /** At least the labour articles, and those whose numbers the materials and positions name. */
  readonly articles: readonly Article[];
  readonly records: readonly BillingRecord[];
  readonly lines: readonly BillingLine[];
  /** The invoices that the records name, in the order of issue. */
  readonly invoices: readonly Invoice[];
  /** The cancelled `invoices` that hold payments or refunds, and are on the account that is billed now. */
  readonly credits: readonly Credit[];
}

/** Null for an invoice recipient who has no customer record. */
function payerIdOf({ invoiceRecipient, customerId }: WorkOrder): string | null {
  return invoiceRecipient ? invoiceRecipient.customerId : customerId;
}

async function eachOnce<Row>(
  keys: readonly (string | null)[],
  read: (key: string) => Promise<Row | Row[] | undefined>,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (const key of new Set(keys)) {
    const found = key === null ? undefined : await read(key);
    if (found) rows.push(...(Array.isArray(found) ? found : [found]));
  }
  return rows;
}

async function readInvoices(
  tx: Reader,
  records: readonly BillingRecord[],
  customer: Customer,
  payer: Customer | undefined,
): Promise<Pick<BillingRows, 'invoices' | 'credits'>> {
  const oldestFirst = records.toSorted((a, b) => (a.billedAt ?? '').localeCompare(b.billedAt ?? ''));
  const invoices = await eachOnce(
    oldestFirst.map(({ invoiceId }) => invoiceId),
    (id) => tx.invoices.get(id),
  );
  const credits: Credit[] = [];
  for (const invoice of invoices) {
    if (invoice.status !== 'cancelled' || invoice.paidCents === 0 || invoice.thirdParty !== !payer) continue;
    if ((await survivorId(tx, invoice.customerId)) === (payer ?? customer).id)
      credits.push(await readCredit(tx, invoice));
  }
  return { invoices, credits };
}

/** With `onlyChargedTime`, an order at a fixed price comes without its time entries. */
export async function readBillingRows(
  tx: Reader,
  workOrderId: string,
  { onlyChargedTime = false } = {},
): Promise<BillingRows> {
  const order = await asConfirmed(tx, await tx.workOrders.require(workOrderId));
  const payerId = payerIdOf(order);
  const materials = await tx.materials.list('workOrderId', workOrderId);
  const records = await tx.billingRecords.list('workOrderId', workOrderId);
  const positions = await tx.positions.list('workOrderId', workOrderId);
  const changeOrders = await tx.changeOrders.list('workOrderId', workOrderId);
  const needsTime = !onlyChargedTime || chargesTime(agreedPositions(positions, changeOrders));
  const customer = await tx.customers.require(order.customerId);
  const payer = payerId ? await tx.customers.get(payerId) : undefined;
  return {
    company: await tx.companies.require(COMPANY_ID),
    settings: await readSettings(tx),
    order,
    customer,
    payer,
    site: order.siteId ? await tx.sites.get(order.siteId) : undefined,
    positions,
    changeOrders,
    milestones: await tx.milestones.list('workOrderId', workOrderId),
    timeEntries: needsTime ? await tx.timeEntries.list('workOrderId', workOrderId) : [],
    materials,
    materialReasons: await tx.materialReasons.list('workOrderId', workOrderId),
    users: await tx.users.all(),
    articles: await readArticles(tx, positions, materials),
    records,
    lines: await tx.billingLines.list('workOrderId', workOrderId),
    ...(await readInvoices(tx, records, customer, payer)),
  };
}

/** A direct record, after the cancelled ones whose place it has taken. */
async function withPredecessors(tx: Reader, record: BillingRecord): Promise<BillingRecord[]> {
  const [earlier] = await tx.billingRecords.list('reopenedAsId', record.id);
  return [...(earlier ? await withPredecessors(tx, earlier) : []), record];
}

export async function readRowsOf(tx: Reader, record: BillingRecord): Promise<BillingRows> {
  if (record.workOrderId) return readBillingRows(tx, record.workOrderId);
  const customer = await tx.customers.require(await survivorId(tx, record.customerId ?? ''));
  const records = await withPredecessors(tx, record);
  const title = record.title ?? '';
  return {
    company: await tx.companies.require(COMPANY_ID),
    settings: await readSettings(tx),
    order: { id: null, number: null, title, reference: null, invoiceRecipient: null, status: 'completed' },
    customer,
    payer: customer,
    site: undefined,
    positions: [],
    changeOrders: [],
    milestones: [],
    timeEntries: [],
    materials: [],
    materialReasons: [],
    users: [],
    articles: [],
    records,
    lines: await tx.billingLines.list('billingRecordId', record.id),
    ...(await readInvoices(tx, records, customer, customer)),
  };
}
