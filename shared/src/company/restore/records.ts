import type { FieldLabels } from '@kladde/sync-protocol/labels';
import * as v from 'valibot';
import { defineTable } from '../../base/define-table';
import { Id, Instant, recordFields } from '../../base/values';
import { inboxRoot } from '../people/roots';

/** A change that passed through no outbox. Devices keep it unread, and hand it back after a restore. */
export const JournalEntry = v.object({
  ...recordFields,
  /** Sorts the entries in the order of their changes. It begins with the instant. */
  position: v.string(),
  /** What changed about the subject, such as `password`. */
  topic: v.string(),
  subjectId: Id,
  /** Encrypted and authenticated by the server. Null once it has expired, or its subject was erased. */
  secretContent: v.nullable(v.string()),
});
export type JournalEntry = v.InferOutput<typeof JournalEntry>;

/** A user's own device keeps these too, and may hand them back. */
export function isPersonal({ topic }: Pick<JournalEntry, 'topic'>): boolean {
  return ['password', 'secondFactor', 'signIns'].includes(topic);
}

export const checkSteps = ['users', 'devices', 'integrations', 'erasures'] as const;
export type CheckStep = (typeof checkSteps)[number];

/** What an administrator has to look through after a restore that could not read the replaced database. */
export const RestoreCheck = v.object({
  ...recordFields,
  step: v.picklist(checkSteps),
  doneAt: v.nullable(Instant),
});
export type RestoreCheck = v.InferOutput<typeof RestoreCheck>;

export const checkLabels = {
  step: {
    de: 'Schritt',
    en: 'Step',
    values: {
      users: { de: 'Personen', en: 'People' },
      devices: { de: 'Geräte', en: 'Devices' },
      integrations: { de: 'Schnittstellen', en: 'Integrations' },
      erasures: { de: 'Löschungen', en: 'Erasures' },
    },
  },
  doneAt: { de: 'Erledigt am', en: 'Done' },
} satisfies FieldLabels;

export const restoreTables = {
  accessJournal: defineTable({
    label: { de: 'Journal der Zugänge', en: 'Journal of access' },
    record: v.object(JournalEntry.entries),
    indexes: ['subjectId'],
    sharing: {
      root: (entry) => (isPersonal(entry) ? inboxRoot(entry.subjectId) : entry.id),
      wholeWith: ['users.manage', 'sync.manage', 'settings.manage', 'privacy.manage'],
      reportedInOrderOf: 'position',
    },
    audited: false,
    references: { subjectId: null },
  }),
  restoreChecks: defineTable({
    label: { de: 'Prüfung nach einer Wiederherstellung', en: 'Review after a restore' },
    record: RestoreCheck,
    indexes: [],
    sharing: { root: (check) => check.id, wholeWith: ['sync.manage'], needs: 'sync.manage' },
    fieldLabels: checkLabels,
  }),
};
