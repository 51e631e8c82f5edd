import * as v from 'valibot';
import { defineTable, timesheetRoot } from '../../base/define-table';
import { Day, Id, MaybeText, recordFields } from '../../base/values';

export const absenceKinds = ['holiday', 'sick', 'training', 'other'] as const;

export const Absence = v.object({
  ...recordFields,
  userId: Id,
  kind: v.picklist(absenceKinds),
  firstDay: Day,
  lastDay: Day,
  note: MaybeText,
});
export type Absence = v.InferOutput<typeof Absence>;

export const planningTables = {
  absences: defineTable({
    record: Absence,
    indexes: ['userId'],
    sharing: { root: (absence) => timesheetRoot(absence.userId), wholeWith: ['orders.readAll'] },
  }),
};
