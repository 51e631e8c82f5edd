import { fillEach, type Locale } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { defineOperation, type Reader } from '../../base/define-operation';
import { requireRight } from '../../base/rights';
import { Id } from '../../base/values';
import { requireOrder } from '../access';
import { blocksCompletion } from '../checklist';
import { OrderStatus } from '../records';
import { isFinal, nextStatuses, statusLabels } from './status';

const phrases = {
  noWay: {
    de: 'Ein Auftrag im Status „{from}“ kann nicht auf „{to}“ gesetzt werden.',
    en: 'An order that is “{from}” cannot be set to “{to}”.',
  },
  checklist: {
    de: 'Es sind noch Pflichtpunkte der Checkliste offen.',
    en: 'Required items of the checklist are still open.',
  },
};

function noWay(from: OrderStatus, to: OrderStatus): Refusal {
  const named = (locale: Locale) => ({ from: statusLabels[from][locale], to: statusLabels[to][locale] });
  return new Refusal('blocked', fillEach(phrases.noWay, named), { reason: 'transition', from, to });
}

async function requireCompletable(tx: Reader, workOrderId: string): Promise<void> {
  const items = await tx.checklistItems.list('workOrderId', workOrderId);
  const itemIds = items.filter(blocksCompletion).map((item) => item.id);
  if (itemIds.length > 0) throw new Refusal('blocked', phrases.checklist, { reason: 'checklist', itemIds });
}

export const transitionOrder = defineOperation({
  type: 'workOrder.transition',
  label: { de: 'Auftragsstatus geändert', en: 'Order status changed' },
  right: 'orders.edit',
  onStale: 'merge',
  subject: 'workOrders',
  payload: v.object({ id: Id, from: v.optional(OrderStatus), to: OrderStatus }),
  async apply(tx, { id, from, to }, context) {
    if (isFinal(to)) requireRight(context.actor, 'orders.plan');
    const order = await requireOrder(tx, context.actor, id);
    const { status } = context.merge(order, { status: { from, to } });
    if (!status) return;
    if (!nextStatuses[order.status].includes(status)) throw noWay(order.status, status);
    if (status === 'completed') await requireCompletable(tx, id);

    await tx.workOrders.update(id, { status, statusChangedAt: context.now });
  },
});
