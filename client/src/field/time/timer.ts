import type { TimeKind } from '@kladde/shared/field/records';
import {
  type Onlooker,
  onOrder,
  type Target,
  type Timer,
  timersOf,
} from '@kladde/shared/field/time/running-timers';
import { startSession, stopSession } from '@kladde/shared/field/time/timer';
import { transitionOrder } from '@kladde/shared/orders/status/transition';
import type * as v from 'valibot';
import { timeZone } from '../../base/language/time-zone';
import { newId } from '../../store/new-id';
import type { Store } from '../../store/store';
import { endKeptTime } from '../timesheets/kept-time';

export function onlooker(store: Store, now = new Date().toISOString()): Onlooker {
  return { user: store.me(), now, timeZone: timeZone() };
}

/** The running timers of the user and of their crew. */
export function myTimers(store: Store, target?: Target): Timer[] {
  return timersOf(store, store.me().id, target);
}

export function myTimerOn(store: Store, workOrderId: string): Timer | undefined {
  return myTimers(store, onOrder(workOrderId)).find(({ userId }) => userId === store.me().id);
}

export async function stopTimer(
  store: Store,
  payload: v.InferInput<typeof stopSession.payload>,
): Promise<void> {
  await store.dispatch(stopSession, payload);
  endKeptTime(payload.id, payload.endedAt ?? new Date().toISOString());
}

/** Those that have stopped since the user was asked are left alone. */
export async function stopTimers(store: Store, timers: readonly Timer[]): Promise<void> {
  const running = myTimers(store).map(({ id }) => id);
  for (const { id } of timers) if (running.includes(id)) await stopTimer(store, { id });
}

/** Whoever starts on an order that is on hold takes it up again. */
export async function startTimers(
  store: Store,
  { workOrderId, activity }: Target,
  kind: TimeKind,
  userIds: readonly string[],
): Promise<void> {
  for (const userId of userIds)
    await store.dispatch(startSession, { id: newId(), workOrderId, activity, kind, userId });
  const order = store.get('workOrders', workOrderId);
  if (order?.status === 'on_hold' && store.may('orders.edit')) {
    await store.dispatch(transitionOrder, { id: order.id, from: 'on_hold', to: 'in_progress' });
  }
}
