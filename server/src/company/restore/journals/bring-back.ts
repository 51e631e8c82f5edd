import { tables } from '@kladde/shared/base/area';
import { hasAllRights } from '@kladde/shared/company/people/authority';
import { isPersonal, JournalEntry } from '@kladde/shared/company/restore/records';
import { COMPANY_ID } from '@kladde/shared/company/settings/records';
import { readerOf } from '@kladde/sync-protocol/transaction';
import * as v from 'valibot';
import type { Trx } from '../../../base/database/schema';
import { loadCaller } from '../../api/caller';
import { Ledger } from '../../operations/ledger';
import { readHistory } from '../../sync/history';
import type { LostRecord } from '../../sync/schema';
import type { Sender } from './access-state';
import { decrypt } from './encryption';
import { ERASURE_TOPIC, type JournalContent } from './journal';
import { isJournal, type Journal, journals } from './module-journals';
import { type RestoreServices, reapply, tryInTransaction } from './reapply';

export interface ReportedEntry extends JournalContent {
  readonly journal: Journal;
  readonly entry: JournalEntry;
  /** The user whose device handed it back. */
  readonly reporterId: string;
}

export const NO_SENDER: Sender = { signInId: null, deviceId: null };

/** Undefined for anything but an entry as this tenant's server wrote it. */
export function decryptEntry(
  secret: string,
  { collection: journal, record, userId }: LostRecord,
): ReportedEntry | undefined {
  const { success, output: entry } = v.safeParse(JournalEntry, JSON.parse(record));
  if (!success || !isJournal(journal)) return undefined;
  const text = decrypt(secret, journal, entry);
  if (!text) return undefined;
  const content: JournalContent = JSON.parse(text);
  return { ...content, journal, entry: { ...entry, version: 1 }, reporterId: userId };
}

/** A device could hand back a change and keep back the one that undid it, so it counts only for what its user may do. */
async function isTrusted(trx: Trx, tenantId: string, reported: ReportedEntry): Promise<boolean> {
  const { reporterId, rights, entry } = reported;
  if (reporterId === COMPANY_ID) return true;
  const reporter = await loadCaller(trx, tenantId, reporterId);
  if (!reporter) return false;
  return hasAllRights(reporter, rights) || (isPersonal(entry) && entry.subjectId === reporterId);
}

/** The genuine entries that were handed back and have not taken effect yet, oldest first. */
export async function waitingEntries(trx: Trx, tenantId: string): Promise<ReportedEntry[]> {
  const reports = await trx
    .selectFrom('lostRecords')
    .selectAll()
    .where('collection', 'in', journals())
    .execute();
  if (reports.length === 0) return [];
  const { secret } = await readHistory(trx);
  const waiting = new Map<string, ReportedEntry>();
  for (const reported of reports.flatMap((report) => decryptEntry(secret, report) ?? [])) {
    if (!waiting.has(reported.entry.id) && (await isTrusted(trx, tenantId, reported)))
      waiting.set(reported.entry.id, reported);
  }
  return [...waiting.values()].sort((a, b) => (a.entry.position < b.entry.position ? -1 : 1));
}

/** An entry is void if the journal has a later state of the same thing, or the erasure of the person. */
async function isOutdated(ledger: Ledger, { journal, entry, change }: ReportedEntry): Promise<boolean> {
  const others = await readerOf(tables, ledger.rows)[journal].list('subjectId', entry.subjectId);
  return others
    .filter(({ position }) => position > entry.position)
    .some(({ topic }) => topic === ERASURE_TOPIC || (change.kind === 'access' && topic === entry.topic));
}

/** Takes the entry into the journal, which makes every further copy of it void. Says whether its change is still due. */
export async function addToJournal(
  trx: Trx,
  reported: ReportedEntry,
  { discards = false } = {},
): Promise<boolean> {
  const { journal, entry } = reported;
  const ledger = await Ledger.open(trx, () => false);
  await trx
    .deleteFrom('lostRecords')
    .where('collection', '=', journal)
    .where('recordId', '=', entry.id)
    .execute();
  if (await ledger.rows.get(journal, entry.id)) return false;
  const isDue = !discards && !(await isOutdated(ledger, reported));
  const after = isDue ? entry : { ...entry, secretContent: null };
  ledger.addWrites([{ table: journal, id: entry.id, before: undefined, after }]);
  await ledger.store();
  return isDue;
}

/**
 * Gives each waiting entry its effect, once, however many devices hand it back. One that does not fit goes on
 * waiting, since what it builds on may be on a device that has not called yet. Says whether any was taken in.
 */
export async function bringBackEntries(
  services: RestoreServices,
  tenantId: string,
  sender = NO_SENDER,
): Promise<boolean> {
  let progressed = false;
  for (const reported of await services.database.forTenant(tenantId, (trx) =>
    waitingEntries(trx, tenantId),
  )) {
    const fitted = await tryInTransaction(services, tenantId, async (trx) => {
      if (await addToJournal(trx, reported)) await reapply(services, trx, tenantId, reported.change, sender);
    });
    progressed ||= fitted;
  }
  if (progressed) services.jobs.wake();
  return progressed;
}
