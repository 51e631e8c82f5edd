import * as v from 'valibot';
import { defineTable } from '../../base/define-table';
import { Count, Id, Instant, recordFields } from '../../base/values';
import { inboxRoot } from '../people/roots';

/** Tells its author's devices that a refused operation has been dealt with. Its id is that operation's. */
const Settlement = v.object({
  ...recordFields,
  /** The author of the refused operation. */
  userId: Id,
  /** The operation that named it in `resolves`. */
  resolvedBy: Id,
  settledBy: Id,
  settledAt: Instant,
});

/** What a device cannot send again of a row that was removed: the fields that need a right. */
const RemovedRow = v.object({
  ...recordFields,
  root: Id,
  lastVersion: Count,
  hidden: v.record(v.string(), v.unknown()),
});
export type RemovedRow = v.InferOutput<typeof RemovedRow>;

export const syncTables = {
  removedRows: defineTable({
    label: { de: 'Entfernter Eintrag', en: 'Removed record' },
    record: RemovedRow,
    indexes: [],
    audited: false,
    references: { root: null },
  }),
  settlements: defineTable({
    label: { de: 'Klärung', en: 'Settlement' },
    record: Settlement,
    indexes: [],
    sharing: { root: (settlement) => inboxRoot(settlement.userId), wholeWith: [] },
    naming: { after: 'userId' },
    fieldLabels: {
      resolvedBy: { de: 'Geklärt durch', en: 'Resolved by' },
      settledBy: { de: 'Geklärt von', en: 'Settled by' },
      settledAt: { de: 'Geklärt am', en: 'Settled' },
    },
    references: { userId: 'users', settledBy: 'users', resolvedBy: null },
  }),
};
