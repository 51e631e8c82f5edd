import { workingSetStart } from '@kladde/shared/company/sync/table-access';
import { TimeEntry } from '@kladde/shared/field/records';
import { createEffect, createSignal, on } from 'solid-js';
import * as v from 'valibot';
import { onceRead } from '../../base/unread-rows';
import type { Store } from '../../store/store';
import { openDraft } from '../../ui/forms/drafts';

const KEY = 'timeOnFormerOrders';
const [followKept, announceKept] = createSignal(undefined, { equals: false });

/** An entry whose order is not on the device is not synced, though its person's timesheet needs it. */
export function isOffDevice(store: Store, { workOrderId }: Pick<TimeEntry, 'workOrderId'>): boolean {
  return workOrderId !== null && !store.get('workOrders', workOrderId);
}

/** The user's own entries on orders that have left the device, as they were last seen. */
export function keptTime(): TimeEntry[] {
  followKept();
  return Object.values(openDraft(KEY).read()).filter((entry) => v.is(TimeEntry, entry));
}

/** Keeps these entries, and forgets the earlier ones that are outdated. */
export function keepTime(entries: readonly TimeEntry[], isOutdated: (entry: TimeEntry) => boolean): void {
  const since = workingSetStart(new Date());
  const all = [...keptTime().filter((entry) => !isOutdated(entry)), ...entries];
  const recent = all.filter(({ startedAt }) => startedAt >= since);
  openDraft(KEY).write(Object.fromEntries(recent.map((entry) => [entry.id, entry])));
  announceKept();
}

/** The latest entry of a timer whose order has left the device. */
export function lastKeptEntry(sessionId: string): TimeEntry | undefined {
  return keptTime()
    .filter((entry) => entry.sessionId === sessionId)
    .sort((a, b) => a.startedAt.localeCompare(b.startedAt))
    .at(-1);
}

/** Shows at once when a timer has stopped whose order has left the device. */
export function endKeptTime(sessionId: string, endedAt: string): void {
  const last = lastKeptEntry(sessionId);
  if (last) keepTime([{ ...last, endedAt }], ({ id }) => id === last.id);
}

/** An order that is taken away takes its time entries along. The user's own stay, so the timesheet is whole offline. */
export function keepOwnTime(store: Store): void {
  const isRevoked = (): boolean => store.link().pause === 'revoked';
  // Orders leave those who see all of them only when the timesheet no longer reaches back that far.
  if (!store.may('orders.readAll')) store.followRemovals('timeEntries');

  async function keep(removed: readonly TimeEntry[]): Promise<void> {
    const [gone, returned] = await onceRead((): [TimeEntry[], TimeEntry[]] => [
      removed.filter((entry) => isOffDevice(store, entry) && !store.get('timeEntries', entry.id)),
      keptTime().filter((entry) => !isOffDevice(store, entry)),
    ]);
    if (gone.length > 0 && !isRevoked())
      keepTime(gone, (entry) => returned.some(({ id }) => id === entry.id));
  }

  // Listing the user's entries instead would make every start read everybody's.
  store.subscribe((changes) => {
    const own = changes
      .flatMap(({ table, before, after }) =>
        table === 'timeEntries' && before && !after ? [before as TimeEntry] : [],
      )
      .filter(({ userId }) => userId === store.me().id);
    if (own.length > 0) keep(own).catch(console.error);
  });
  createEffect(on(isRevoked, (revoked) => revoked && keepTime([], () => true)));
}
