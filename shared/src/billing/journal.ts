import * as v from 'valibot';
import { defineTable } from '../base/define-table';
import { JournalEntry } from '../company/restore/records';
import { byItself } from './records';

export const journalTables = {
  billingJournal: defineTable({
    label: { de: 'Journal der Abrechnung', en: 'Journal of billing' },
    record: v.object(JournalEntry.entries),
    indexes: ['subjectId'],
    sharing: { ...byItself, reportedInOrderOf: 'position' },
    audited: false,
    references: { subjectId: null },
  }),
};
