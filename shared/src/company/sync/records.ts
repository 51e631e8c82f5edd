import * as v from 'valibot';
import { defineTable } from '../../base/define-table';
import { Id, Instant, recordFields } from '../../base/values';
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

export const syncTables = {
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
