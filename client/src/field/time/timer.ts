import { openSessions } from '@kladde/shared/field/agenda/agenda';
import type { Activity, Session, TimeKind } from '@kladde/shared/field/records';
import { holdsTimer } from '@kladde/shared/field/time/held-timers';
import { startSession, stopSession, switchSession } from '@kladde/shared/field/time/timer';
import { transitionOrder } from '@kladde/shared/orders/status/transition';
import { newId } from '../../store/new-id';
import type { Store } from '../../store/store';

/** What a timer runs on: an order, or else an activity. */
export type Target = Pick<Session, 'workOrderId' | 'activity'>;

export function onOrder(workOrderId: string): Target {
  return { workOrderId, activity: null };
}

export function onActivity(activity: Activity): Target {
  return { workOrderId: null, activity };
}

/** The running sessions of the user and of their crew, the latest first. */
export function heldSessions(store: Store, target?: Target): Session[] {
  const { id } = store.me();
  const sessions = target?.workOrderId
    ? store.list('sessions', 'workOrderId', target.workOrderId)
    : store.all('sessions');
  return openSessions(sessions).filter(
    (session) => holdsTimer(id, session) && (!target || session.activity === target.activity),
  );
}

export function mySessionOn(store: Store, workOrderId: string): Session | undefined {
  return heldSessions(store, onOrder(workOrderId)).find(({ userId }) => userId === store.me().id);
}

export async function stopSessions(store: Store, sessions: readonly Session[]): Promise<void> {
  for (const { id } of sessions) await store.dispatch(stopSession, { id });
}

/** Whoever starts on an order that is on hold takes it up again. */
export async function startTimers(
  store: Store,
  target: Target,
  kind: TimeKind,
  userIds: readonly string[],
): Promise<void> {
  for (const userId of userIds) await store.dispatch(startSession, { id: newId(), ...target, kind, userId });
  const order = store.get('workOrders', target.workOrderId);
  if (order?.status === 'on_hold' && store.may('orders.edit')) {
    await store.dispatch(transitionOrder, { id: order.id, from: 'on_hold', to: 'in_progress' });
  }
}

export async function switchSessions(
  store: Store,
  sessions: readonly Session[],
  kind: TimeKind,
): Promise<void> {
  for (const session of sessions) {
    if (session.kind !== kind) await store.dispatch(switchSession, { id: session.id, kind });
  }
}
