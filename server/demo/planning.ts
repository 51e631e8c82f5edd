import { dayOf } from '@kladde/shared/base/language/zoned';
import { addAbsence } from '@kladde/shared/orders/planning/absences';
import { addAppointment } from '@kladde/shared/orders/planning/appointments';
import type { Absence } from '@kladde/shared/orders/planning/records';
import { orderBook, type Slot } from './order-book';
import { type Person, type Stage, TIME_ZONE } from './stage';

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

export async function addPlanning(stage: Stage): Promise<void> {
  const plannedAt = stage.at(-1, '16:00');
  const day = (workingDay: number): string => dayOf(stage.at(workingDay, '12:00'), TIME_ZONE);

  for (const { who, first, last, ...absence } of absences) {
    await stage.run('office', plannedAt, addAbsence, {
      ...absence,
      id: stage.id('absence', who),
      userId: stage.id(who),
      firstDay: day(first),
      lastDay: day(last),
    });
  }
  for (const { title, who, slot, note } of visits) {
    const [workingDay, start, end] = slot;
    await stage.run('office', plannedAt, addAppointment, {
      id: stage.id('appointment', title),
      workOrderId: stage.id(
        'order',
        orderBook.findIndex((order) => order.title === title),
      ),
      startsAt: stage.at(workingDay, start),
      endsAt: stage.at(workingDay, end),
      userIds: [stage.id(who)],
      note,
    });
  }
}
