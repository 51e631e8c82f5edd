import { deriveId } from '@kladde/sync-protocol/ids';
import * as v from 'valibot';
import { defineOperation } from '../../base/define-operation';
import { addDays, instantAt } from '../../base/language/zoned';
import { Day } from '../../base/values';
import { COMPANY_ID } from '../../company/settings/records';
import { weekOf } from '../../orders/planning/slots';
import type { Span } from '../time/durations';
import type { WeekLock } from './records';

export function mondayOf(day: string): string {
  return weekOf(day)[0] ?? day;
}

export function weekLockId(day: string): string {
  return deriveId('weekLock', mondayOf(day));
}

/** Whether any part of a span lies in a locked week. Of a running span only the start is known. */
export function isLocked({ startedAt, endedAt }: Span, locks: readonly WeekLock[]): boolean {
  return locks.some(
    ({ startsAt, endsAt }) => startedAt < endsAt && (startedAt >= startsAt || (endedAt ?? '') > startsAt),
  );
}

export const lockWeek = defineOperation({
  type: 'week.lock',
  label: { de: 'Woche gesperrt', en: 'Week locked' },
  right: 'time.lock',
  onStale: 'append',
  subject: null,
  payload: v.object({ day: Day }),
  async apply(tx, { day }, { actor }) {
    const [id, firstDay] = [weekLockId(day), mondayOf(day)];
    if (await tx.weekLocks.get(id)) return;
    const { timeZone } = await tx.companies.require(COMPANY_ID);
    await tx.weekLocks.create({
      id,
      firstDay,
      startsAt: instantAt(firstDay, '00:00', timeZone),
      endsAt: instantAt(addDays(firstDay, 7), '00:00', timeZone),
      lockedBy: actor.id,
    });
  },
});

export const unlockWeek = defineOperation({
  type: 'week.unlock',
  label: { de: 'Woche entsperrt', en: 'Week unlocked' },
  right: 'time.lock',
  onStale: 'append',
  subject: null,
  payload: v.object({ day: Day }),
  async apply(tx, { day }) {
    if (await tx.weekLocks.get(weekLockId(day))) await tx.weekLocks.remove(weekLockId(day));
  },
});
