import { fill, say } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { defineOperation, type Reader } from '../../base/define-operation';
import { requireRight } from '../../base/rights';
import { Id } from '../../base/values';
import { lacksReason, planOf, readPlanRows } from '../../field/materials/plan';
import { requireOrder } from '../access';
import { holdsUpCompletion } from '../checklist';
import { OrderStatus } from '../records';
import { isFinal, nextStatuses, statusLabels } from './status';

const MAX_NAMED_POSITIONS = 5;

const phrases = {
  noWay: {
    de: 'Ein Auftrag im Status „{from}“ kann nicht auf „{to}“ gesetzt werden.',
    en: 'An order that is “{from}” cannot be set to “{to}”.',
  },
  checklist: {
    de: 'Es sind noch Pflichtpunkte der Checkliste offen.',
    en: 'Required items of the checklist are still open.',
  },
  material: {
    de: 'Das verbrauchte Material weicht ohne Grund vom Plan ab: {positions}',
    en: 'The material used deviates from the plan with no reason given: {positions}',
  },
};

function noWay(from: OrderStatus, to: OrderStatus): Refusal {
  const [de, en] = (['de', 'en'] as const).map((locale) =>
    say(phrases.noWay, locale, { from: statusLabels[from][locale], to: statusLabels[to][locale] }),
  ) as [string, string];
  return new Refusal('blocked', { de, en }, { reason: 'transition', from, to });
}

async function requireCompletable(tx: Reader, workOrderId: string): Promise<void> {
  const items = await tx.checklistItems.list('workOrderId', workOrderId);
  const itemIds = items.filter(holdsUpCompletion).map((item) => item.id);
  if (itemIds.length > 0) throw new Refusal('blocked', phrases.checklist, { reason: 'checklist', itemIds });

  const lines = planOf(await readPlanRows(tx, workOrderId)).filter(lacksReason);
  if (lines.length === 0) return;
  const named = lines.slice(0, MAX_NAMED_POSITIONS).map(({ description }) => description.split('\n')[0]);
  const positions = [...named, ...(lines.length > named.length ? ['…'] : [])].join(', ');
  throw new Refusal('blocked', fill(phrases.material, { positions }), {
    reason: 'material',
    positionIds: lines.map(({ positionId }) => positionId),
  });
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
