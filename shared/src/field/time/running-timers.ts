import { entryOf } from '@kladde/sync-protocol/maps';
import type { IndexOf, RowOf } from '@kladde/sync-protocol/table';
import type { Actor } from '../../base/rights';
import type { TableName, Tables } from '../../base/tables';
import { hasEnded } from '../../orders/status/status';
import { openSessions } from '../agenda/agenda';
import type { Activity, Session } from '../records';
import { correctsTimeOf } from '../timesheets/access';
import { isForgotten } from '../timesheets/flags';
import { holdsTimer } from './held-timers';
import { latestOf } from './time-entries';

/** What a device shows. */
export interface DeviceRows {
  get<Name extends TableName>(table: Name, id: string): RowOf<Tables[Name]> | undefined;
  list<Name extends TableName>(
    table: Name,
    field: IndexOf<Tables[Name]> & string,
    value: string,
  ): RowOf<Tables[Name]>[];
  all<Name extends TableName>(table: Name): RowOf<Tables[Name]>[];
  since(table: 'sessions', time: 'ended'): Session[];
}

/** Who looks at the timers, and when. */
export interface Onlooker {
  readonly user: Pick<Actor, 'id' | 'rights'>;
  readonly now: string;
  readonly timeZone: string;
}

/** What a timer runs on: an order, or else an activity. */
export type Target = Pick<Session, 'workOrderId' | 'activity'>;

/** A session, or as much of it as a device knows that lacks its order. */
export type Timer = Target & Pick<Session, 'id' | 'userId' | 'recordedBy' | 'startedAt' | 'kind'>;

export function onOrder(workOrderId: string): Target {
  return { workOrderId, activity: null };
}

export function onActivity(activity: Activity): Target {
  return { workOrderId: null, activity };
}

export function isOn(target: Target, timer: Target): boolean {
  return timer.workOrderId === target.workOrderId && timer.activity === target.activity;
}

/** The latest first, and then those whose order is not on the device. */
function runningTimers(rows: DeviceRows, workOrderId?: string | null): Timer[] {
  const sessions = workOrderId
    ? rows.list('sessions', 'workOrderId', workOrderId)
    : rows.since('sessions', 'ended');
  const held = rows
    .all('heldTimers')
    .filter(
      (timer) =>
        (!workOrderId || timer.workOrderId === workOrderId) && !rows.get('sessions', timer.sessionId),
    );
  return [...openSessions(sessions), ...held.map((timer) => ({ ...timer, id: timer.sessionId }))];
}

/** The running timers of a user and of their crew, on one target or on all. */
export function timersOf(rows: DeviceRows, userId: string, target?: Target): Timer[] {
  return runningTimers(rows, target?.workOrderId).filter(
    (timer) => holdsTimer(userId, timer) && (!target || isOn(target, timer)),
  );
}

export function lastTapOf(rows: DeviceRows, { id, startedAt }: Timer): string {
  const starts = rows.get('sessions', id)
    ? rows.list('timeEntries', 'sessionId', id).map((entry) => entry.startedAt)
    : rows.all('heldTimers').flatMap(({ sessionId, since }) => (sessionId === id ? since : []));
  return starts.length > 0 ? latestOf('', ...starts) : startedAt;
}

/** The timers that one person started on one target share their end. */
export function crewsOf(timers: readonly Timer[]): Timer[][] {
  const crews = new Map<string, Timer[]>();
  for (const timer of timers)
    entryOf(crews, `${timer.recordedBy}/${timer.workOrderId ?? timer.activity}`, () => []).push(timer);
  return [...crews.values()];
}

export function seemsForgotten(rows: DeviceRows, timer: Timer, { now, timeZone }: Onlooker): boolean {
  const span = { startedAt: timer.startedAt, endedAt: null };
  // The first call spares most timers the search for their last tap.
  return isForgotten(span, now, timeZone) && isForgotten(span, now, timeZone, lastTapOf(rows, timer));
}

export type Doubt = 'deactivated' | 'orderEnded' | 'forgotten';

function doubtAbout(rows: DeviceRows, timer: Timer, onlooker: Onlooker): Doubt | undefined {
  if ([timer.userId, timer.recordedBy].some((id) => rows.get('users', id)?.active === false))
    return 'deactivated';
  const order = timer.workOrderId && rows.get('workOrders', timer.workOrderId);
  if (order && hasEnded(order) && timer.startedAt < order.statusChangedAt) return 'orderEnded';
  return seemsForgotten(rows, timer, onlooker) ? 'forgotten' : undefined;
}

/** The crews whose timers should hardly be running any more, and which the onlooker may end. The oldest first. */
export function doubtfulCrews(
  rows: DeviceRows,
  onlooker: Onlooker,
  workOrderId?: string,
): { doubt: Doubt; timers: Timer[] }[] {
  const { user } = onlooker;
  const byDoubt = new Map<Doubt, Timer[]>();
  for (const timer of runningTimers(rows, workOrderId).reverse()) {
    const mayEnd = holdsTimer(user.id, timer) || correctsTimeOf(user, timer.userId, rows.all('memberships'));
    const doubt = mayEnd && doubtAbout(rows, timer, onlooker);
    if (doubt) entryOf(byDoubt, doubt, () => []).push(timer);
  }
  return [...byDoubt].flatMap(([doubt, all]) => crewsOf(all).map((timers) => ({ doubt, timers })));
}
