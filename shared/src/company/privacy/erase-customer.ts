import type { Row } from '@kladde/sync-protocol/table';
import type { Reader } from '../../base/define-operation';
import { survivorId } from '../../customers/merge/redirects';
import { type Customer, customerDetails, type OnSiteContact, type Site } from '../../customers/records';
import { hasEnded } from '../../orders/status/status';
import { COMPANY_ID } from '../settings/records';
import { planFiles } from './erase-files';
import { type Circumstances, planBilling, planOrders } from './erase-orders';
import { Plan, under } from './plan';

const erased = { de: 'Gelöscht', en: 'Erased' };

/** In the business's language, since it is stored. */
export async function erasedWord(tx: Reader): Promise<string> {
  return erased[(await tx.companies.require(COMPANY_ID)).locale];
}

function distinct<R extends Row>(rows: readonly R[]): R[] {
  return [...new Map(rows.map((row) => [row.id, row])).values()];
}

/** The customer, and the duplicates that were merged into them, which still have their own names and addresses. */
async function withMerged(tx: Reader, customer: Customer): Promise<Customer[]> {
  const all = [customer];
  for (const { id } of all) all.push(...(await tx.customers.list('mergedIntoId', id)));
  return all;
}

async function planSites(tx: Reader, plan: Plan, sites: readonly Site[], name: string): Promise<void> {
  const nobody = { address: null, accessNotes: null, onSiteContact: null, invoiceRecipient: null };
  plan.blank('sites', 'sites', sites, { name, ...nobody });
  plan.blank(null, 'units', await under(tx.units, 'siteId', sites), {
    name,
    occupant: null,
    accessNotes: null,
  });
  const equipment = await under(tx.equipment, 'siteId', sites);
  plan.blank(null, 'equipment', equipment, {
    serialNumber: null,
    notes: null,
    nextServiceOn: null,
    retired: true,
  });
  plan.remove('documents', 'documents', await under(tx.documents, 'siteId', sites));
}

export async function planCustomer(tx: Reader, id: string, circumstances: Circumstances): Promise<Plan> {
  const customer = await tx.customers.require(await survivorId(tx, id));
  const plan = new Plan(customer.name, circumstances.spares);
  const word = await erasedWord(tx);
  const customers = await withMerged(tx, customer);
  const customerIds = customers.map((one) => one.id);
  const contacts = await under(tx.contacts, 'customerId', customers);
  const sites = await under(tx.sites, 'customerId', customers);
  const orders = await under(tx.workOrders, 'customerId', customers);
  const unspared = orders.filter((order) => !circumstances.spares?.('workOrders', order));
  plan.roots.push(...[...customers, ...sites, ...unspared].map((root) => root.id));

  // The debtor number ties the invoices that stay to the books.
  const details = Object.keys(customerDetails).filter((field) => field !== 'debtorNumber');
  const noDetails = Object.fromEntries(details.map((field) => [field, null]));
  for (const one of customers) {
    const name = one.number ? `${word} (${one.number})` : word;
    plan.blank('details', 'customers', [one], { name, ...noDetails, provisional: false });
    if (one.name !== name) plan.lookFor(one.name, one.email, one.phone);
  }
  for (const { name, email, phone } of contacts) plan.lookFor(name, email, phone);
  plan.remove('contacts', 'contacts', contacts);
  await planSites(tx, plan, sites, word);
  const events = [
    ...(await under(tx.siteEvents, 'siteId', sites)),
    ...(await under(tx.siteEvents, 'workOrderId', orders)),
  ];
  plan.remove(null, 'siteEvents', distinct(events));
  const plans = (await tx.maintenancePlans.all()).filter(({ customerId }) =>
    customerIds.includes(customerId),
  );
  plan.remove('plans', 'maintenancePlans', plans);

  const isPaidByThem = ({
    customerId,
    invoiceRecipient,
  }: Pick<Site, 'customerId' | 'invoiceRecipient'>): boolean =>
    !customerIds.includes(customerId) && customerIds.includes(invoiceRecipient?.customerId ?? '');
  const paidOrders = (await tx.workOrders.all()).filter(isPaidByThem);
  plan.blank('onSite', 'sites', (await tx.sites.all()).filter(isPaidByThem), { invoiceRecipient: null });
  plan.blank('onSite', 'workOrders', paidOrders, { invoiceRecipient: null });

  const concerned = distinct([...orders, ...paidOrders, ...(await under(tx.workOrders, 'siteId', sites))]);
  plan.block('openOrders', concerned.filter((order) => !hasEnded(order)).length);
  await planBilling(tx, plan, customerIds, concerned, circumstances);
  await planOrders(tx, plan, orders, word, circumstances.now);
  await planFiles(tx, plan, [...sites.map((site) => site.id), ...events.map(({ siteId }) => siteId)]);
  return plan;
}

/** A contact is also who opens the door, wherever their customer's sites and orders have the same name. */
export async function planContact(tx: Reader, id: string): Promise<Plan> {
  const contact = await tx.contacts.require(id);
  const plan = new Plan(contact.name);
  plan.lookFor(contact.name, contact.email, contact.phone);
  plan.remove('details', 'contacts', [contact]);

  const isNamed = (name: string | null | undefined): boolean =>
    name?.toLowerCase() === contact.name.toLowerCase();
  const isThem = (person: OnSiteContact | null): boolean => isNamed(person?.name);
  const sites = await tx.sites.list('customerId', contact.customerId);
  const units = await under(tx.units, 'siteId', sites);
  const orders = await tx.workOrders.list('customerId', contact.customerId);
  plan.blank(
    'onSite',
    'sites',
    sites.filter((site) => isThem(site.onSiteContact)),
    { onSiteContact: null },
  );
  plan.blank(
    'onSite',
    'units',
    units.filter((unit) => isThem(unit.occupant)),
    { occupant: null },
  );
  plan.blank(
    'onSite',
    'workOrders',
    orders.filter((order) => isThem(order.onSiteContact)),
    { onSiteContact: null },
  );

  const reports = await under(tx.reports, 'workOrderId', orders);
  const mailed = reports.filter(({ sentTo }) => sentTo !== null && sentTo === contact.email);
  plan.blank(null, 'reports', mailed, { sentTo: null });
  const tried = reports.filter(({ mailings }) => mailings?.some(({ sentTo }) => sentTo === contact.email));
  plan.blank(null, 'reports', tried, { mailings: null });
  const changeOrders = await under(tx.changeOrders, 'workOrderId', orders);
  const signed = [...reports, ...changeOrders].filter(({ signerName }) => isNamed(signerName));
  plan.keep(
    'signed',
    signed,
    signed.flatMap((row) => ('approvedAt' in row ? row.approvedAt : row.decidedAt) ?? []),
  );
  return plan;
}
