import { fillEach, type Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { type Context, defineOperation, type Reader, type Tx } from '../../base/define-operation';
import { may, requireRight } from '../../base/rights';
import { Id } from '../../base/values';
import { notify, notifyActor } from '../../company/notifications/notify';
import { involvement, requireOrder, seesOrder } from '../access';
import { blocksCompletion } from '../checklist';
import { OrderStatus, type WorkOrder } from '../records';
import { addInternalNote } from './internal-note';
import { reportLateWork } from './late-work';
import { isFinal, nextStatuses, statusLabels } from './status';

const phrases = {
  noWay: {
    de: 'Ein Auftrag im Status „{from}“ kann nicht auf „{to}“ gesetzt werden.',
    en: 'An order that is “{from}” cannot be set to “{to}”.',
  },
  afterLeaving: {
    de: 'Vor Ort auf „{to}“ gesetzt. Der Auftrag war inzwischen anders eingeteilt, deshalb bleibt sein Status „{from}“.',
    en: 'Set to “{to}” on site. The order had been reassigned meanwhile, so its status stays “{from}”.',
  },
  afterEnding: {
    de: 'Vor Ort auf „{to}“ gesetzt. Der Auftrag war inzwischen „{from}“, und dabei bleibt es.',
    en: 'Set to “{to}” on site. The order was “{from}” by then, and stays so.',
  },
  checklist: {
    de: 'Es sind noch Pflichtpunkte der Checkliste offen.',
    en: 'Required items of the checklist are still open.',
  },
};

function withStatuses(phrase: Phrase, from: OrderStatus, to: OrderStatus): Phrase {
  return fillEach(phrase, (locale) => ({ from: statusLabels[from][locale], to: statusLabels[to][locale] }));
}

function noWay(from: OrderStatus, to: OrderStatus): Refusal {
  return new Refusal('blocked', withStatuses(phrases.noWay, from, to), { reason: 'transition', from, to });
}

async function requireCompletable(tx: Reader, workOrderId: string): Promise<void> {
  const items = await tx.checklistItems.list('workOrderId', workOrderId);
  const itemIds = items.filter(blocksCompletion).map((item) => item.id);
  if (itemIds.length > 0) throw new Refusal('blocked', phrases.checklist, { reason: 'checklist', itemIds });
}

const Transition = v.object({
  id: Id,
  from: v.optional(OrderStatus),
  to: OrderStatus,
  resumes: v.optional(
    v.pipe(v.boolean(), v.description('Lets an order that is planned or on hold be completed in one step.')),
  ),
});

/** Whether a change from a device comes too late for the order, so that nobody could choose to keep it. */
async function isOvertaken(
  tx: Reader,
  { actor, deviceId }: Context,
  order: WorkOrder,
  { from, to }: v.InferOutput<typeof Transition>,
): Promise<boolean> {
  if (!deviceId || isFinal(to)) return false;
  // After a restore, what had overtaken it may not be back yet.
  if (actor.wasLate) return true;
  if (!(await seesOrder(tx, actor, order))) return (await involvement(tx, order, actor.id)) === 'once';
  const isFromSite = to === 'completed' || !may(actor, 'orders.plan');
  return isFromSite && isFinal(order.status) && from !== undefined && !isFinal(from);
}

/** The status stays. What was done on site is noted on the order, and both sides are told of a finished job. */
async function noteOvertaken(tx: Tx, context: Context, order: WorkOrder, to: OrderStatus): Promise<void> {
  const hasEnded = isFinal(order.status);
  const what = withStatuses(hasEnded ? phrases.afterEnding : phrases.afterLeaving, order.status, to);
  await reportLateWork(tx, context, order.id);
  await addInternalNote(tx, context, order.id, what);
  if (to !== 'completed') return;
  await notify(tx, context, 'orders.plan', 'signedOffLate', order.id);
  await notifyActor(tx, context, hasEnded ? 'arrivedAfterEnding' : 'arrivedAfterLeaving', order.id);
}

export const transitionOrder = defineOperation({
  type: 'workOrder.transition',
  label: { de: 'Auftragsstatus geändert', en: 'Order status changed' },
  right: 'orders.edit',
  onStale: 'merge',
  subject: 'workOrders',
  payload: Transition,
  fieldLabels: { resumes: { de: 'Fortgesetzt', en: 'Resumed' } },
  settling: {
    editing: {
      changes: ({ from, to }) => ({ status: { from, to } }),
      remake: ({ id }, { status }) => ({
        id,
        ...status,
        ...(status?.to === 'completed' && { resumes: true }),
      }),
    },
  },
  async apply(tx, transition, context) {
    const { id, from, to, resumes } = transition;
    if (isFinal(to)) requireRight(context.actor, 'orders.plan');
    const order = await tx.workOrders.require(id);
    if (await isOvertaken(tx, context, order, transition)) return noteOvertaken(tx, context, order, to);
    await requireOrder(tx, context.actor, id);
    const { status } = context.merge(order, { status: { from, to } });
    if (!status) return;
    const next = nextStatuses[order.status];
    const isResumed = resumes && status === 'completed' && next.includes('in_progress');
    if (!isResumed && !next.includes(status)) throw noWay(order.status, status);
    if (status === 'completed') await requireCompletable(tx, id);

    await tx.workOrders.update(id, { status, statusChangedAt: context.now });
  },
});
