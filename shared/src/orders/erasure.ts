import { fieldOf, type Row } from '@kladde/sync-protocol/table';
import type { Reader } from '../base/define-operation';
import type { ErasurePart } from '../company/privacy/parts';
import { distinct, idsOf, type Plan, under } from '../company/privacy/plan';
import { isTheirName, paidByThem } from '../customers/erasure';
import type { ChangeOrder } from './records';
import { hasEnded } from './status/status';

export function orderIdOf(table: string, row: Row): string {
  return String(table === 'workOrders' ? row.id : fieldOf(row, 'workOrderId'));
}

function keepSigned(plan: Plan, changeOrders: readonly ChangeOrder[]): void {
  plan.keep(
    'signed',
    changeOrders,
    changeOrders.map(({ decidedAt }) => decidedAt),
  );
}

/** What was done, for how long and at what price stays. Who it was done for does not. */
async function planCustomer(tx: Reader, plan: Plan): Promise<void> {
  const { laterIds = [] } = plan.circumstances;
  const customerIds = idsOf(plan.own.customers);
  const orders = await under(tx.workOrders, 'customerId', plan.own.customers);
  const paid = paidByThem(plan, await tx.workOrders.all());
  const concerned = distinct([...orders, ...paid, ...(await under(tx.workOrders, 'siteId', plan.own.sites))]);
  plan.own.workOrders = orders;
  plan.concerned.workOrders = concerned;
  plan.spares.push((table, row) => laterIds.includes(orderIdOf(table, row)));
  plan.roots.push(...idsOf(orders).filter((id) => !laterIds.includes(id)));
  plan.block('openOrders', concerned.filter((order) => !hasEnded(order)).length);

  const plans = await tx.maintenancePlans.all();
  plan.erase(
    'maintenancePlans',
    plans.filter(({ customerId }) => customerIds.includes(customerId)),
  );
  plan.blank('onSite', 'workOrders', paid, { invoiceRecipient: null });
  plan.erase('workOrders', orders);
  const unconfirmed = orders.filter(({ unconfirmedPlace }) => unconfirmedPlace);
  const nowhere = { customer: { name: plan.erasedWord, number: null, address: null }, site: null };
  plan.blank(null, 'workOrders', unconfirmed, { unconfirmedPlace: nowhere });
  keepSigned(
    plan,
    (await under(tx.changeOrders, 'workOrderId', orders)).filter(({ signerName }) => signerName),
  );
  plan.keep('work', orders);
}

async function planContact(tx: Reader, plan: Plan): Promise<void> {
  const { customerId } = await tx.contacts.require(plan.person.id);
  const orders = await tx.workOrders.list('customerId', customerId);
  plan.concerned.workOrders = orders;
  const opened = orders.filter(({ onSiteContact }) => isTheirName(plan, onSiteContact?.name));
  plan.blank('onSite', 'workOrders', opened, { onSiteContact: null });
  const changeOrders = await under(tx.changeOrders, 'workOrderId', orders);
  keepSigned(
    plan,
    changeOrders.filter(({ signerName }) => isTheirName(plan, signerName)),
  );
}

export default {
  planners: { customer: planCustomer, contact: planContact },
  goes: {
    plans: { position: 50, de: 'Wartungspläne', en: 'Maintenance plans' },
    orders: {
      position: 70,
      de: 'Aufträge: Titel, Beschreibung und Personen',
      en: 'Orders: title, description and people',
    },
    notes: { position: 80, de: 'Notizen', en: 'Notes' },
    absences: { position: 210, de: 'Abwesenheiten', en: 'Absences' },
  },
  stays: {
    signed: {
      position: 30,
      what: { de: 'Unterschriebene Berichte und Nachträge', en: 'Signed reports and change orders' },
      why: {
        de: 'Sie belegen die abgerechnete Arbeit, mit den Namen, Notizen und Fotos darin (§ 147 AO).',
        en: 'They are the proof of the billed work, with the names, notes and photos in them (§ 147 AO).',
      },
      // What was signed backs an invoice, and shares its period.
      years: 8,
    },
    work: {
      position: 50,
      what: {
        de: 'Aufträge: Nummer, Positionen, Zeiten und Material',
        en: 'Orders: number, positions, time and material',
      },
      why: { de: 'Auf ihnen beruhen Rechnungen und Löhne.', en: 'Invoices and wages rest on them.' },
    },
  },
  obstacles: {
    openOrders: {
      de: 'Es laufen noch Aufträge. Erledigen oder stornieren Sie sie zuerst.',
      en: 'There are still orders under way. Complete or cancel them first.',
    },
  },
  keptHistory: ['milestones', 'positions'],
  mentionsUnder: { field: 'workOrderId', table: 'workOrders' },
} satisfies ErasurePart;
