import type { Article } from '../catalogue/records';
import { COMPANY_ID, type Company } from '../company/records';
import type { Customer, Site } from '../customers/records';
import type { Reader } from '../define-operation';
import type { Material, TimeEntry } from '../fieldwork/records';
import type { MaterialReason } from '../materials/records';
import { asConfirmed } from '../orders/confirmation';
import type { ChangeOrder, Milestone, Position, WorkOrder } from '../orders/records';
import type { User } from '../people/records';
import { readArticles } from './articles';
import type { BillingLine, BillingRecord, BillingSettings, Invoice } from './records';
import { readSettings } from './settings';

/** All that the billing of one order follows from. */
export interface BillingRows {
  readonly company: Company;
  readonly settings: BillingSettings;
  readonly order: WorkOrder;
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
  /** Those that the records name. */
  readonly invoices: readonly Invoice[];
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

export async function readBillingRows(tx: Reader, workOrderId: string): Promise<BillingRows> {
  const order = await asConfirmed(tx, await tx.workOrders.require(workOrderId));
  const payerId = payerIdOf(order);
  const materials = await tx.materials.list('workOrderId', workOrderId);
  const records = await tx.billingRecords.list('workOrderId', workOrderId);
  const positions = await tx.positions.list('workOrderId', workOrderId);
  return {
    company: await tx.companies.require(COMPANY_ID),
    settings: await readSettings(tx),
    order,
    customer: await tx.customers.require(order.customerId),
    payer: payerId ? await tx.customers.get(payerId) : undefined,
    site: order.siteId ? await tx.sites.get(order.siteId) : undefined,
    positions,
    changeOrders: await tx.changeOrders.list('workOrderId', workOrderId),
    milestones: await tx.milestones.list('workOrderId', workOrderId),
    timeEntries: await tx.timeEntries.list('workOrderId', workOrderId),
    materials,
    materialReasons: await tx.materialReasons.list('workOrderId', workOrderId),
    users: await tx.users.all(),
    articles: await readArticles(tx, positions, materials),
    records,
    lines: await tx.billingLines.list('workOrderId', workOrderId),
    invoices: await eachOnce(
      records.map(({ invoiceId }) => invoiceId),
      (id) => tx.invoices.get(id),
    ),
  };
}
