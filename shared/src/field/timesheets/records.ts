import * as v from 'valibot';
import { defineTable, toEveryone } from '../../base/define-table';
import { Day, Id, Instant, recordFields, Text } from '../../base/values';
import { withItsOrderOrPerson } from '../records';

/** Why an entry was changed. This row outlasts a removed entry, and keeps the timer's events from bringing it back. */
const TimeCorrection = v.object({
  ...recordFields,
  timeEntryId: Id,
  workOrderId: v.nullable(Id),
  userId: Id,
  reason: Text,
  removed: v.boolean(),
});

/** A week, from Monday, that the office has closed for everybody. */
export const WeekLock = v.object({
  ...recordFields,
  firstDay: Day,
  startsAt: Instant,
  endsAt: Instant,
  lockedBy: Id,
});
export type WeekLock = v.InferOutput<typeof WeekLock>;

export const timesheetTables = {
  timeCorrections: defineTable({
    label: { de: 'Zeitkorrektur', en: 'Time correction' },
    record: TimeCorrection,
    indexes: ['timeEntryId'],
    sharing: withItsOrderOrPerson,
    naming: { after: 'workOrderId' },
    references: { workOrderId: 'workOrders', timeEntryId: 'timeEntries', userId: 'users' },
  }),
  weekLocks: defineTable({
    label: { de: 'Wochensperre', en: 'Week lock' },
    record: WeekLock,
    indexes: [],
    sharing: toEveryone,
    fieldLabels: { lockedBy: { de: 'Gesperrt von', en: 'Locked by' } },
    references: { lockedBy: 'users' },
  }),
};
