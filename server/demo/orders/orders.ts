import { createOrder } from '@kladde/shared/orders/operations';
import { isFinal } from '@kladde/shared/orders/status/status';
import { transitionOrder } from '@kladde/shared/orders/status/transition';
import type { DemoContext } from '../context';
import { placeOf } from '../customers/customers';
import { orderBook, workedSlot } from './order-book';

/** Orders come in at this rate a working day, and the last one came yesterday. */
const ORDERS_A_DAY = 4;

export async function addOrders(demo: DemoContext): Promise<void> {
  for (const [index, order] of orderBook.entries()) {
    const { title, description, reference, site, who, team, planned, positions, milestones = [] } = order;
    const receivedOn = -Math.ceil((orderBook.length - index) / ORDERS_A_DAY);
    await demo.run('office', demo.at(receivedOn, `09:${10 + index}`), createOrder, {
      id: demo.id('order', index),
      title,
      description,
      reference,
      ...placeOf(demo, site),
      assigneeIds: who ? [demo.id(who)] : [],
      teamId: team && demo.id('team', team),
      plannedStart: planned && demo.at(planned[0], planned[1]),
      plannedEnd: planned && demo.at(planned[0], planned[2]),
      positions: positions.map((position, line) => ({ ...position, id: demo.id('position', index, line) })),
      milestones: milestones.map((milestone, line) => ({
        ...milestone,
        id: demo.id('milestone', index, line),
      })),
    });
  }
}

/** After the work and its reports, which would otherwise count as late. */
export async function moveOrders(demo: DemoContext): Promise<void> {
  for (const [index, order] of orderBook.entries()) {
    const [day, , end] = workedSlot(order) ?? [-2, '', '10:00'];
    for (const to of order.moves ?? []) {
      const person = isFinal(to) ? 'office' : (order.who ?? 'office');
      await demo.run(person, demo.at(day, end), transitionOrder, { id: demo.id('order', index), to });
    }
  }
}
