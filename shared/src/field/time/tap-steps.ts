import type { TimeKind } from '../records';
import { LONGEST_STRETCH } from '../timesheets/working-time';
import {
  crewsOf,
  type DeviceRows,
  isOn,
  lastTapOf,
  type Onlooker,
  seemsForgotten,
  type Target,
  type Timer,
  timersOf,
} from './running-timers';

export interface Tap {
  readonly target: Target;
  readonly kind: TimeKind | 'stop';
  /** The one colleague who joins or leaves. Without it, the tap goes for the user and their crew. */
  readonly personId?: string | undefined;
  /** The timers that seem forgotten, and of which the user has said that they rightly run. */
  readonly confirmed?: readonly string[];
}

/**
 * `askEnd`: these timers seem forgotten, so the user enters their end or confirms them.
 * `askToLeave`: they run elsewhere, so the user ends them. After either, the tap is decided again.
 */
export type Step =
  | { readonly action: 'askEnd' | 'stop'; readonly timers: readonly Timer[] }
  | { readonly action: 'askToLeave' | 'switch'; readonly timers: readonly Timer[]; readonly kind: TimeKind }
  | { readonly action: 'start'; readonly kind: TimeKind }
  | { readonly action: 'none' };

/** What a tap on any of the timer's buttons leads to. No tap goes over a timer that seems forgotten. */
export function stepFor(rows: DeviceRows, tap: Tap, onlooker: Onlooker): Step {
  const { target, kind, personId, confirmed = [] } = tap;
  const held = timersOf(rows, onlooker.user.id).filter(({ userId }) => !personId || userId === personId);
  const here = held.filter((timer) => isOn(target, timer));
  // A crew comes along to a new timer. Beside a running one, only the user's own time would be doubled.
  const elsewhere = held.filter(
    (timer) =>
      kind !== 'stop' && !here.includes(timer) && (here.length === 0 || timer.userId === onlooker.user.id),
  );
  // Finishing and moving on offer an earlier end themselves. After a switch, only the office could enter it.
  const switchesLate = (timer: Timer): boolean =>
    kind !== 'stop' &&
    here.includes(timer) &&
    Date.parse(onlooker.now) - Date.parse(lastTapOf(rows, timer)) > LONGEST_STRETCH;
  const [forgotten] = crewsOf(
    [...here, ...elsewhere].filter(
      (timer) =>
        !confirmed.includes(timer.id) && (seemsForgotten(rows, timer, onlooker) || switchesLate(timer)),
    ),
  );
  if (forgotten) return { action: 'askEnd', timers: forgotten };
  if (kind === 'stop') return { action: 'stop', timers: here };
  if (here.length === 0 && target.workOrderId && !rows.get('workOrders', target.workOrderId))
    return { action: 'none' };
  if (elsewhere.length > 0) return { action: 'askToLeave', timers: elsewhere, kind };
  if (here.length === 0) return { action: 'start', kind };
  // A confirmed timer records even a tap on its own kind, so that a wrong answer leaves today's time apart.
  const timers = here.filter((timer) => timer.kind !== kind || confirmed.includes(timer.id));
  return { action: 'switch', timers, kind };
}

/** The end that a timer has on this device. Null while it runs. */
export function presentEndOf(rows: DeviceRows, { id }: Timer): string | null {
  const endedAt = rows.get('sessions', id)?.endedAt;
  if (!endedAt) return null;
  const ends = rows.list('timeEntries', 'sessionId', id).flatMap((entry) => entry.endedAt ?? []);
  return ends.sort().at(-1) ?? endedAt;
}
