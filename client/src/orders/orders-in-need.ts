import { dayOf, instantAt } from '@kladde/shared/base/language/zoned';
import { type Need, ordersInNeed } from '@kladde/shared/orders/needs';
import type { WorkOrder } from '@kladde/shared/orders/records';
import { type Accessor, createMemo } from 'solid-js';
import { timeZone } from '../base/language/time-zone';
import { choicesOf } from '../store/choices';
import { useStore } from '../store/store';
import { createClock } from '../ui/clock';

export const MINUTE_MS = 60_000;

type OrdersInNeed = Record<Need, WorkOrder[]>;

/** For the tiles and for the order list that they lead to, so that both count the same. */
export function createOrdersInNeed(): Accessor<OrdersInNeed> {
  const store = useStore();
  const now = createClock(MINUTE_MS);
  const dayStart = createMemo(() => instantAt(dayOf(now(), timeZone()), '00:00', timeZone()));
  const availableIds = createMemo(() => {
    const people = new Set(choicesOf(store, 'users').map(({ id }) => id));
    const memberships = store
      .all('memberships')
      .filter(({ userId, leftAt }) => !leftAt && people.has(userId));
    return new Set([...people, ...memberships.map(({ teamId }) => teamId)]);
  });
  return createMemo(() =>
    ordersInNeed({
      orders: store.since('workOrders', 'settled'),
      appointments: store.since('appointments', 'ended', dayStart()),
      availableIds: availableIds(),
      dayStart: dayStart(),
    }),
  );
}
