import type { Reader } from '@kladde/shared/base/define-operation';
import { recordPayment } from '@kladde/shared/billing/account/payments';
import { createDirectRecord } from '@kladde/shared/billing/drafts/direct';
import { updateBillingRecord } from '@kladde/shared/billing/drafts/operations';
import { reopenBilling } from '@kladde/shared/billing/drafts/reopening';
import { cancelBilling } from '@kladde/shared/billing/invoices/cancelling';
import { creditInvoice } from '@kladde/shared/billing/invoices/credit-notes';
import { markBilled } from '@kladde/shared/billing/invoices/issuing';
import type { BillingRecord } from '@kladde/shared/billing/records';
import { updateBillingSettings } from '@kladde/shared/billing/settings';
import { reachMilestone } from '@kladde/shared/orders/milestones/reach';
import { createOrder } from '@kladde/shared/orders/operations';
import { transitionOrder } from '@kladde/shared/orders/status/transition';
import { readRecords } from '../src/company/read-records';
import { callOut, flatRate } from './catalogue/price-list';
import type { DemoContext } from './context';
import { placeOf } from './customers/customers';
import { orderBook } from './orders/order-book';

function read<T>(demo: DemoContext, query: (tx: Reader) => Promise<T>): Promise<T> {
  return readRecords(demo.services, demo.caller('office').tenantId, query);
}

async function openRecordOf(demo: DemoContext, workOrderId: string): Promise<BillingRecord> {
  const records = await read(demo, (tx) => tx.billingRecords.list('workOrderId', workOrderId));
  const open = records.find(({ status }) => status === 'open');
  if (!open) throw new Error('The demo has an order with nothing to bill.');
  return open;
}

async function bill(demo: DemoContext, workOrderId: string, day: number): Promise<string> {
  const { id } = await openRecordOf(demo, workOrderId);
  await demo.run('office', demo.at(day, '16:45'), markBilled, { id });
  return id;
}

async function pay(demo: DemoContext, billingRecordId: string, day: number): Promise<void> {
  const { id: invoiceId, dueCents } = await read(demo, async (tx) =>
    tx.invoices.require((await tx.billingRecords.require(billingRecordId)).invoiceId ?? ''),
  );
  const payment = { id: demo.id('payment', invoiceId), invoiceId, amountCents: dueCents };
  await demo.run('office', demo.at(day, '17:00'), recordPayment, payment);
}

/** A paid instalment and its final invoice. They come before the week's orders, so that the numbers run in time. */
export async function addOverdueInvoice(demo: DemoContext): Promise<void> {
  const id = demo.id('order', 'overdue');
  await demo.run('office', demo.at(-30, '08:30'), updateBillingSettings, {
    changes: {
      labourRate: { to: 64 },
      datevConsultant: { to: 29_098 },
      datevClient: { to: 55_003 },
    },
  });
  const milestone = { id: demo.id('milestone', 'overdue'), title: 'Material geliefert', percent: 40 };
  await demo.run('office', demo.at(-30, '09:00'), createOrder, {
    id,
    title: 'Gasleitung erneuern',
    ...placeOf(demo, 'baeckerei'),
    positions: [
      flatRate('Gasleitung zur Backstube erneuern', '1480', '65'),
      flatRate('Dichtheitsprüfung mit Protokoll', '186'),
      callOut,
    ],
    milestones: [milestone],
  });
  await demo.run('office', demo.at(-29, '10:00'), reachMilestone, { id: milestone.id });
  await pay(demo, await bill(demo, id, -29), -25);
  for (const to of ['completed', 'closed'] as const) {
    await demo.run('office', demo.at(-22, '15:00'), transitionOrder, { id, to });
  }
  await bill(demo, id, -22);
}

/** A sale with no order, of which a part comes back. */
async function addCounterSale(demo: DemoContext): Promise<void> {
  const id = demo.id('billing', 'sale');
  const at = demo.at(-1, '11:10');
  const cartridge = { description: 'Filterkartusche für Enthärter', unit: 'Stk', unitPrice: '38.50' };
  await demo.run('office', at, createDirectRecord, {
    id,
    customerId: placeOf(demo, 'baeckerei').customerId,
    title: 'Abholung im Lager',
    lines: [{ ...cartridge, quantity: 4, labourPercent: 0 }],
  });
  await demo.run('office', at, markBilled, { id });
  const { invoiceId } = await read(demo, (tx) => tx.billingRecords.require(id));
  await demo.run('office', demo.at(-1, '15:30'), creditInvoice, {
    id: demo.id('credit', 'sale'),
    invoiceId: invoiceId ?? '',
    reason: 'Eine Kartusche kam ungeöffnet zurück.',
    lines: [cartridge],
  });
}

/** One invoice is paid, one is still due, and one was cancelled and is open again with a discount. */
export async function addBilling(demo: DemoContext): Promise<void> {
  const orderOf = (title: string): string =>
    demo.id(
      'order',
      orderBook.findIndex((order) => order.title === title),
    );
  await pay(demo, await bill(demo, orderOf('Heizungswartung'), -4), -1);
  await bill(demo, orderOf('Spülkasten läuft nach'), -4);

  const pump = orderOf('Umwälzpumpe tauschen');
  const id = await bill(demo, pump, -3);
  const at = demo.at(-1, '09:20');
  await demo.run('office', at, cancelBilling, { id, reason: 'Der vereinbarte Nachlass fehlte.' });
  await demo.run('office', at, reopenBilling, { id });
  const again = await openRecordOf(demo, pump);
  await demo.run('office', at, updateBillingRecord, {
    id: again.id,
    changes: { discountPercent: { to: 5 } },
  });
  await addCounterSale(demo);
}
