import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { type Context, defineOperation, type Reader, type Tx } from '../../base/define-operation';
import { defineExtensionPoint } from '../../base/extension-point';
import { Id } from '../../base/values';
import { notify } from '../../company/notifications/notify';
import { WORKING_SET_DAYS, workingSetStart } from '../../company/sync/table-access';
import { peopleOn, requireOrder } from '../access';
import { assign } from '../planning/assignment';
import type { OrderStatus, WorkOrder } from '../records';
import { addInternalNote, Reason } from './internal-note';
import { isFinal } from './status';

const phrases = {
  nothing: {
    de: 'Dieser Auftrag ist weder abgeschlossen noch storniert.',
    en: 'This order is neither closed nor cancelled.',
  },
  tooOld: {
    de: 'Dieser Auftrag wurde vor mehr als {days} Tagen beendet. Bitte legen Sie einen neuen an.',
    en: 'This order ended more than {days} days ago. Please create a new one.',
  },
  closed: {
    de: 'Der Abschluss des Auftrags wurde zurückgenommen: {reason}',
    en: 'The closing of the order was taken back: {reason}',
  },
  cancelled: {
    de: 'Die Stornierung des Auftrags wurde zurückgenommen: {reason}',
    en: 'The cancellation of the order was taken back: {reason}',
  },
} satisfies Record<string, Phrase>;

/** Each says whether work of its kind is recorded on an order. */
export const signsOfWork = defineExtensionPoint<(tx: Reader, workOrderId: string) => Promise<boolean>>();

/** The status follows from what is recorded now, since work can have arrived after the cancellation. */
async function resumedStatus(tx: Reader, { id, assigneeIds, teamId }: WorkOrder): Promise<OrderStatus> {
  for (const hasWork of signsOfWork.all()) if (await hasWork(tx, id)) return 'in_progress';
  return assigneeIds.length > 0 || teamId ? 'planned' : 'draft';
}

async function resume(tx: Tx, context: Context, cancelled: WorkOrder): Promise<void> {
  // A team that is dissolved stays on the orders that have ended, and has nobody left to do this one.
  const team = cancelled.teamId ? await tx.teams.get(cancelled.teamId) : undefined;
  const order = team?.dissolvedAt ? await assign(tx, context, cancelled, { teamId: null }) : cancelled;
  const status = await resumedStatus(tx, order);
  await tx.workOrders.update(order.id, { status, statusChangedAt: context.now });
  await notify(tx, context, await peopleOn(tx, order), 'orderAssigned', order.id);
}

/** A closed order is completed again, and a cancelled one is open again. */
export const takeBackEnding = defineOperation({
  type: 'workOrder.takeBack',
  label: {
    de: 'Abschluss oder Stornierung eines Auftrags zurückgenommen',
    en: 'Closing or cancellation of an order taken back',
  },
  right: 'orders.plan',
  onStale: 'strict',
  subject: 'workOrders',
  payload: v.object({ id: Id, reason: Reason }),
  async apply(tx, { id, reason }, context) {
    const order = await requireOrder(tx, context.actor, id);
    if (!isFinal(order.status)) throw new Refusal('blocked', phrases.nothing, { reason: 'not_final' });
    // The office's devices have given up such an order, and the feed would bring it back without its children.
    if (order.statusChangedAt < workingSetStart(new Date(context.now))) {
      throw new Refusal('blocked', fill(phrases.tooOld, { days: WORKING_SET_DAYS }), { reason: 'too_old' });
    }

    const isClosed = order.status === 'closed';
    if (isClosed) await tx.workOrders.update(id, { status: 'completed', statusChangedAt: context.now });
    else await resume(tx, context, order);
    await addInternalNote(tx, context, id, fill(isClosed ? phrases.closed : phrases.cancelled, { reason }));
  },
});
