import { addDays } from '@kladde/shared/base/language/zoned';
import type { TimeEntry } from '@kladde/shared/field/records';
import { weekLockId } from '@kladde/shared/field/timesheets/locks';
import {
  type Period,
  periodOf,
  type Timesheet,
  timesheetOf,
} from '@kladde/shared/field/timesheets/timesheet';
import { groupedBy } from '@kladde/sync-protocol/maps';
import { type Accessor, createEffect, createMemo, createSignal, on, onCleanup } from 'solid-js';
import { timeZone } from '../../base/language/time-zone';
import { api } from '../../store/network/api';
import { useStore } from '../../store/store';
import { createClock } from '../../ui/clock';
import { isOffDevice, keepTime, keptTime } from './kept-time';
import { createWeekInAddress, type WeekInAddress } from './week-in-address';

const PACE_MS = 30_000;

export interface Week extends WeekInAddress {
  readonly now: Accessor<string>;
  isLocked(): boolean;
  /** The server could not be asked for the time on orders that are not on the device. */
  mayLack(): boolean;
  sheetOf(userId: string): Timesheet;
  reload(): void;
}

async function fetchEntries({ since, until }: Period): Promise<TimeEntry[]> {
  const entries: TimeEntry[] = [];
  let cursor: string | null = null;
  do {
    const query = { from: since, to: until, limit: '200', ...(cursor && { cursor }) };
    const page: { items: TimeEntry[]; nextCursor: string | null } = await api.get('/time-entries', query);
    entries.push(...page.items);
    cursor = page.nextCursor;
  } while (cursor);
  return entries;
}

/** The week in the address. It is shown from the device at once, and the server adds the time on other orders. */
export function createWeek(): Week {
  const store = useStore();
  const now = createClock(PACE_MS);
  const { monday, show } = createWeekInAddress();
  const period = createMemo(() => periodOf(monday(), addDays(monday(), 6), timeZone()));
  const [fetched, setFetched] = createSignal<readonly TimeEntry[]>([]);
  const [hasFailed, setFailed] = createSignal(false);
  const [followReloads, reload] = createSignal(undefined, { equals: false });
  // A tap on a timer whose order has left the device changes entries that only the server has.
  const hasSentAll = createMemo(() => store.backlog().waiting.length === 0);

  createEffect(
    on([period, store.isOnline, followReloads, hasSentAll], ([asked, isOnline]) => {
      let isCurrent = true;
      onCleanup(() => {
        isCurrent = false;
      });
      function take(entries: readonly TimeEntry[]): void {
        if (!isCurrent) return;
        setFailed(false);
        setFetched(entries);
        keepTime(
          entries.filter((entry) => entry.userId === store.me().id && isOffDevice(store, entry)),
          ({ startedAt }) => startedAt >= asked.since && startedAt < asked.until,
        );
      }
      if (isOnline) fetchEntries(asked).then(take, () => isCurrent && setFailed(true));
    }),
  );

  const onDevice = createMemo(() =>
    groupedBy(store.since('timeEntries', 'ended', period().since), ({ userId }) => userId),
  );
  const elsewhere = createMemo(() => {
    const byId = new Map([...fetched(), ...keptTime()].map((entry) => [entry.id, entry]));
    return [...byId.values()].filter(
      (entry) => isOffDevice(store, entry) && !store.get('timeEntries', entry.id),
    );
  });

  return {
    monday,
    show,
    now,
    isLocked: () => store.get('weekLocks', weekLockId(monday())) !== undefined,
    mayLack: () => hasFailed() || !store.isOnline(),
    sheetOf(userId) {
      const entries = [...(onDevice().get(userId) ?? []), ...elsewhere()];
      return timesheetOf(
        userId,
        { entries, absences: store.list('absences', 'userId', userId) },
        period(),
        now(),
      );
    },
    reload: () => reload(),
  };
}
