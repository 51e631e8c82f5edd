import type { Phrase } from '@kladde/sync-protocol/phrase';
import * as v from 'valibot';
import { defineTable } from '../../base/define-table';
import { formatDay } from '../../base/language/format';
import { Day, Id, MaybeText, recordFields } from '../../base/values';
import { timesheetRoot } from '../../company/people/roots';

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

export const absenceLabels: Record<Absence['kind'], Phrase> = {
  holiday: { de: 'Urlaub', en: 'Holiday' },
  sick: { de: 'Krank', en: 'Sick' },
  training: { de: 'Schulung', en: 'Training' },
  other: { de: 'Abwesend', en: 'Absent' },
};

export const planningTables = {
  absences: defineTable({
    label: { de: 'Abwesenheit', en: 'Absence' },
    record: Absence,
    indexes: ['userId'],
    sharing: { root: (absence) => timesheetRoot(absence.userId), wholeWith: ['orders.readAll'] },
    naming: {
      after: 'userId',
      text: ({ firstDay, lastDay }, locale) =>
        [...new Set([firstDay, lastDay])].map((day) => formatDay(day, locale)).join(' – '),
    },
    fieldLabels: { kind: { values: absenceLabels } },
    references: { userId: 'users' },
    personal: { under: 'userId', countedAs: 'absences' },
  }),
};
