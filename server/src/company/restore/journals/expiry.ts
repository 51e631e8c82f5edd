import { HOUR_MS } from '@kladde/shared/base/time-units';
import { JournalEntry } from '@kladde/shared/company/restore/records';
import { workingSetStart } from '@kladde/shared/company/sync/table-access';
import { sql } from 'kysely';
import { columnsOf } from '../../api/resource';
import { forAdministrators, type Schedule } from '../../jobs/definitions';
import { Ledger } from '../../operations/ledger';
import type { Services } from '../../services';
import { emptyEntries } from './journal';
import { journals } from './module-journals';

const ENTRIES_AT_A_TIME = 500;

/** Keeps the journals small on every device. No device replays work that is as old as the expired entries. */
export async function expireEntries({ database, clock }: Services): Promise<void> {
  const start = workingSetStart(clock.now());
  await database.system.deleteFrom('repeatedErasures').where('erasedAt', '<', start).execute();
  const isExpired = sql<boolean>`position < ${start} and secret_content is not null`;
  for (const journal of journals()) {
    const due = database.system.selectFrom(journal).select('tenantId').distinct().where(isExpired);
    for (const { tenantId } of await due.execute()) {
      await database.forTenant(tenantId, async (trx) => {
        const ledger = await Ledger.open(trx, () => false);
        const entries = trx.selectFrom(journal).select(columnsOf(JournalEntry)).where(isExpired);
        emptyEntries(ledger, journal, await entries.limit(ENTRIES_AT_A_TIME).execute());
        await ledger.store();
      });
    }
  }
}

export const journalExpiry: Schedule = {
  name: 'journal.expire',
  everyMs: HOUR_MS,
  onFailure: forAdministrators({
    de: 'Alte Journaleinträge ließen sich nicht leeren',
    en: 'Old journal entries could not be emptied',
  }),
  run: expireEntries,
};
