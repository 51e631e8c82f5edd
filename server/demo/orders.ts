import { createOrder } from '@kladde/shared/orders/operations';
import { isFinal } from '@kladde/shared/orders/status/status';
import { transitionOrder } from '@kladde/shared/orders/status/transition';
import { placeOf } from './customers';
import { orderBook, workedSlot } from './order-book';
import type { Stage } from './stage';

/** Orders come in at this rate a working day, and the last one came yesterday. */
const ORDERS_A_DAY = 4;

export async function addOrders(stage: Stage): Promise<void> {
  for (const [index, order] of orderBook.entries()) {
    const { title, description, reference, site, who, team, planned, positions, milestones = [] } = order;
    const receivedOn = -Math.ceil((orderBook.length - index) / ORDERS_A_DAY);
    await stage.run('office', stage.at(receivedOn, `09:${10 + index}`), createOrder, {
      id: stage.id('order', index),
      title,
      description,
      reference,
      ...placeOf(stage, site),
      assigneeIds: who ? [stage.id(who)] : [],
      teamId: team && stage.id('team', team),
      plannedStart: planned && stage.at(planned[0], planned[1]),
      plannedEnd: planned && stage.at(planned[0], planned[2]),
      positions: positions.map((position, line) => ({ ...position, id: stage.id('position', index, line) })),
      milestones: milestones.map((milestone, line) => ({
        ...milestone,
        id: stage.id('milestone', index, line),
      })),
    });
  }
}

/** After the work and its reports, which would otherwise count as late. */
export async function moveOrders(stage: Stage): Promise<void> {
  for (const [index, order] of orderBook.entries()) {
    const [day, , end] = workedSlot(order) ?? [-2, '', '10:00'];
    for (const to of order.moves ?? []) {
      const person = isFinal(to) ? 'office' : (order.who ?? 'office');
      await stage.run(person, stage.at(day, end), transitionOrder, { id: stage.id('order', index), to });
    }
  }
}
