import type { Phrase } from '@kladde/sync-protocol/phrase';
import { invalid, Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import type { Context, Tx } from '../../base/define-operation';
import { emptyByDefault, Id } from '../../base/values';
import { requirePeople } from '../../company/people/teams';
import { recordOn } from '../../orders/facts/record-on';
import { activities, type TimeEntry } from '../records';
import { correctsTimeOf } from '../timesheets/access';
import { booksForCrew } from './crew-time';
import { latestOf } from './time-entries';

const phrases = {
  either: {
    de: 'Bitte entweder einen Auftrag oder eine Tätigkeit angeben.',
    en: 'Please give either an order or an activity.',
  },
  notYourCrew: {
    de: 'Zeit für diese Person kann hier nur buchen, wer ihre Zeiten korrigieren darf.',
    en: 'Only somebody who may correct this person’s time can book it here.',
  },
} satisfies Record<string, Phrase>;

/** What new time is booked on, and for whom: the caller, unless it names a colleague. */
export const Booking = v.object(
  emptyByDefault({
    workOrderId: v.nullable(Id),
    activity: v.nullable(v.picklist(activities)),
    userId: v.nullable(Id),
  }),
);

type AcceptedBooking = Pick<TimeEntry, 'workOrderId' | 'activity' | 'userId' | 'recordedBy' | 'late'>;

export async function acceptBooking(
  tx: Tx,
  context: Context,
  { workOrderId, activity, userId: named }: v.InferOutput<typeof Booking>,
  endedAt = '',
): Promise<AcceptedBooking> {
  const { actor, deviceId, occurredAt } = context;
  const userId = named ?? actor.id;
  if ((workOrderId === null) === (activity === null)) throw invalid('workOrderId', phrases.either);
  if (userId !== actor.id) await requirePeople(tx, [userId], 'userId');
  const late = workOrderId !== null && (await recordOn(tx, context, workOrderId)).late;
  if (userId !== actor.id && !correctsTimeOf(actor, userId, await tx.memberships.all())) {
    // Time with no order travels with its person's timesheet, where a mere colleague would lose sight of it.
    const order = workOrderId && (await tx.workOrders.require(workOrderId));
    const recordedAt = deviceId && latestOf(occurredAt, endedAt);
    if (!order || !(await booksForCrew(tx, actor, order, userId, recordedAt)))
      throw new Refusal('forbidden', phrases.notYourCrew, { right: 'time.correct' });
  }
  return { workOrderId, activity, userId, recordedBy: actor.id, late };
}
