import { dayOf } from '@kladde/shared/base/language/zoned';
import { addAbsence } from '@kladde/shared/orders/planning/absences';
import { addAppointment } from '@kladde/shared/orders/planning/appointments';
import type { Absence } from '@kladde/shared/orders/planning/records';
import { type DemoContext, type Person, TIME_ZONE } from '../context';
import { orderBook, type Slot } from './order-book';

const absences: readonly {
  who: Person;
  kind: Absence['kind'];
  first: number;
  last: number;
  note?: string;
}[] = [
  { who: 'apprentice', kind: 'training', first: 0, last: 0, note: 'Berufsschule' },
  { who: 'fitter', kind: 'sick', first: -3, last: -3 },
  { who: 'lead', kind: 'holiday', first: 6, last: 10 },
];

/** Further visits. The last one books the team lead twice today. */
const visits: readonly { title: string; who: Person; slot: Slot; note: string }[] = [
  {
    title: 'Badsanierung',
    who: 'tech2',
    slot: [4, '07:30', '15:30'],
    note: 'Fertigmontage nach dem Fliesenleger',
  },
  {
    title: 'Heizkörper im Erdgeschoss tauschen',
    who: 'lead',
    slot: [0, '08:00', '10:30'],
    note: 'Hydraulischer Abgleich',
  },
];

export async function addPlanning(demo: DemoContext): Promise<void> {
  const plannedAt = demo.at(-1, '16:00');
  const day = (workingDay: number): string => dayOf(demo.at(workingDay, '12:00'), TIME_ZONE);

  for (const { who, first, last, ...absence } of absences) {
    await demo.run('office', plannedAt, addAbsence, {
      ...absence,
      id: demo.id('absence', who),
      userId: demo.id(who),
      firstDay: day(first),
      lastDay: day(last),
    });
  }
  for (const { title, who, slot, note } of visits) {
    const [workingDay, start, end] = slot;
    await demo.run('office', plannedAt, addAppointment, {
      id: demo.id('appointment', title),
      workOrderId: demo.id(
        'order',
        orderBook.findIndex((order) => order.title === title),
      ),
      startsAt: demo.at(workingDay, start),
      endsAt: demo.at(workingDay, end),
      userIds: [demo.id(who)],
      note,
    });
  }
}
