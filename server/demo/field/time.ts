import { dayOf } from '@kladde/shared/base/language/zoned';
import { lockWeek } from '@kladde/shared/field/timesheets/locks';
import { addTimeEntry, correctTimeEntry } from '@kladde/shared/field/timesheets/operations';
import { type DemoContext, TIME_ZONE } from '../context';

const withNoOrder = [
  ['tech', -1, '06:30', '07:00', 'wholesaler'],
  ['tech2', -2, '06:15', '07:00', 'workshop'],
  ['apprentice', -1, '07:00', '12:00', 'workshop'],
  ['apprentice', -1, '12:30', '15:00', 'workshop'],
] as const;

export async function addTime(demo: DemoContext): Promise<void> {
  const enteredAt = demo.at(-1, '17:00');
  for (const [index, [who, day, start, end, activity]] of withNoOrder.entries()) {
    await demo.run(who === 'apprentice' ? 'office' : who, enteredAt, addTimeEntry, {
      id: demo.id('timeEntry', index),
      userId: demo.id(who),
      activity,
      kind: 'work',
      startedAt: demo.at(day, start),
      endedAt: demo.at(day, end),
    });
  }
  await demo.run('office', enteredAt, correctTimeEntry, {
    id: demo.id('timeEntry', withNoOrder.length - 1),
    endedAt: demo.at(-1, '15:30'),
    reason: 'Hat noch das Lager aufgeräumt',
  });
  await demo.run('office', enteredAt, lockWeek, { day: dayOf(demo.at(-11, '12:00'), TIME_ZONE) });
}
