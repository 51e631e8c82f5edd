import { dayOf } from '@kladde/shared/base/language/zoned';
import { lockWeek } from '@kladde/shared/field/timesheets/locks';
import { addTimeEntry, correctTimeEntry } from '@kladde/shared/field/timesheets/operations';
import { type Stage, TIME_ZONE } from './stage';

const withNoOrder = [
  ['tech', -1, '06:30', '07:00', 'wholesaler'],
  ['tech2', -2, '06:15', '07:00', 'workshop'],
  ['apprentice', -1, '07:00', '12:00', 'workshop'],
  ['apprentice', -1, '12:30', '15:00', 'workshop'],
] as const;

export async function addTime(stage: Stage): Promise<void> {
  const enteredAt = stage.at(-1, '17:00');
  for (const [index, [who, day, start, end, activity]] of withNoOrder.entries()) {
    await stage.run(who === 'apprentice' ? 'office' : who, enteredAt, addTimeEntry, {
      id: stage.id('timeEntry', index),
      userId: stage.id(who),
      activity,
      kind: 'work',
      startedAt: stage.at(day, start),
      endedAt: stage.at(day, end),
    });
  }
  await stage.run('office', enteredAt, correctTimeEntry, {
    id: stage.id('timeEntry', withNoOrder.length - 1),
    endedAt: stage.at(-1, '15:30'),
    reason: 'Hat noch das Lager aufgeräumt',
  });
  await stage.run('office', enteredAt, lockWeek, { day: dayOf(stage.at(-11, '12:00'), TIME_ZONE) });
}
