import { forbidden } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { type Context, defineOperation, type Reader, type Tx } from '../../base/define-operation';
import { type Actor, may } from '../../base/rights';
import { Id } from '../../base/values';
import { notify } from '../../company/notifications/notify';
import { requireOrder } from '../access';
import { namePlace, withSiteDefaults } from '../place';
import type { WorkOrder } from '../records';

/** An order lets its crew read its customer and site, so only who may read them all may choose them freely. */
export function choosesPlaces(actor: Pick<Actor, 'rights'>): boolean {
  return may(actor, 'customers.readAll') || may(actor, 'orders.readAll');
}

export function requireChoiceOfPlaces(actor: Actor): void {
  if (!choosesPlaces(actor)) throw forbidden('customers.readAll');
}

/** Call this after setting an order's customer, site or unit. Unless the office chose them, it must confirm them. */
export async function notePlace(tx: Tx, context: Context, order: WorkOrder, isNew: boolean): Promise<void> {
  const needsConfirmation = isNew && !choosesPlaces(context.actor);
  if (!needsConfirmation && !order.unconfirmedPlace) return;
  await tx.workOrders.derive(order.id, { unconfirmedPlace: await namePlace(tx, order) });
  if (needsConfirmation) await notify(tx, context, 'orders.plan', 'unconfirmedOrder', order.id);
}

/** The order as it will be once it is confirmed, with the contact and the payer that its site would have given it. */
export async function asConfirmed(tx: Reader, order: WorkOrder): Promise<WorkOrder> {
  return order.unconfirmedPlace ? { ...(await withSiteDefaults(tx, order)), unconfirmedPlace: null } : order;
}

export async function confirm(tx: Tx, order: WorkOrder): Promise<WorkOrder> {
  const { onSiteContact, invoiceRecipient, unconfirmedPlace } = await asConfirmed(tx, order);
  return tx.workOrders.derive(order.id, { onSiteContact, invoiceRecipient, unconfirmedPlace });
}

export const confirmOrder = defineOperation({
  type: 'workOrder.confirm',
  label: { de: 'Auftrag bestätigt', en: 'Order confirmed' },
  right: 'orders.plan',
  // An order that has been moved to another site meanwhile must be looked at again.
  onStale: 'strict',
  subject: 'workOrders',
  payload: v.object({ id: Id }),
  async apply(tx, { id }, { actor }) {
    const order = await requireOrder(tx, actor, id);
    requireChoiceOfPlaces(actor);
    await confirm(tx, order);
  },
});
