import { Id } from '@kladde/shared/base/values';
import type { WaitingChange } from '@kladde/shared/company/console/answers';
import { requireAllRights } from '@kladde/shared/company/people/authority';
import { erasePerson } from '@kladde/shared/company/privacy/operations';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { fieldOf } from '@kladde/sync-protocol/table';
import * as v from 'valibot';
import type { Trx } from '../../../base/database/schema';
import type { Caller } from '../../api/caller';
import { Ledger } from '../../operations/ledger';
import { receiptWithoutOperation } from '../../operations/submission';
import { tablesWith } from '../../table-traits';
import { addToJournal, type ReportedEntry, waitingEntries } from './bring-back';
import { journalOf, moduleJournals } from './module-journals';
import { type RestoreServices, reapply, tryInTransaction } from './reapply';

const stillDoesNotFit = {
  de: 'Die Änderung passt auch so nicht. Vielleicht wurde ihre Arbeit inzwischen neu abgerechnet, ihre Nummer neu vergeben, oder eine frühere Änderung wartet noch.',
  en: 'The change does not fit even so. Perhaps its work has been billed anew, its number has been given again, or an earlier change is still waiting.',
};

export const Settling = v.object({ id: Id, how: v.picklist(['complete', 'discard']) });

function summaryOf({ entry, change }: ReportedEntry): WaitingChange {
  const { id, topic } = entry;
  if (change.kind === 'erasure')
    return { id, action: erasePerson.type, at: change.erasure.erasedAt, number: null };
  if (change.kind === 'access')
    return { id, action: change.audited?.change.action ?? topic, at: change.at, number: null };
  const issued = change.writes.find(
    ({ table, before }) => tablesWith('numberRange').has(table) && !before,
  )?.after;
  const number = issued ? String(fieldOf(issued, 'number')) : null;
  return { id, action: topic, at: change.receipt.receivedAt, number };
}

export async function listWaitingChanges(trx: Trx, tenantId: string): Promise<WaitingChange[]> {
  return (await waitingEntries(trx, tenantId)).map(summaryOf);
}

export async function settleWaitingChange(
  services: RestoreServices,
  caller: Caller,
  { id, how }: v.InferOutput<typeof Settling>,
): Promise<void> {
  const { tenantId } = caller;
  const waiting = await services.database.forTenant(tenantId, (trx) => waitingEntries(trx, tenantId));
  const reported = waiting.find(({ entry }) => entry.id === id);
  // It may have come back by itself a moment ago.
  if (!reported) return;
  const discards = how === 'discard';
  const parentRights = discards ? [] : moduleJournals.all().flatMap((journal) => journal.parentRights);
  requireAllRights(caller, [...reported.rights, ...parentRights]);

  const { change } = reported;
  const fitted = await tryInTransaction(services, tenantId, async (trx) => {
    const isDue = await addToJournal(trx, reported, { discards });
    const ledger = await Ledger.open(trx, services.jobs.canRun);
    const parents =
      isDue && 'writes' in change
        ? await journalOf(change.kind)?.missingParents(trx, tenantId, change.writes)
        : [];
    const decision = {
      userId: caller.id,
      root: null,
      opType: `restore.${how}`,
      payload: summaryOf(reported),
    };
    ledger.book(receiptWithoutOperation(decision, services.clock.now().toISOString()), parents ?? []);
    await ledger.store();
    if (isDue) await reapply(services, trx, tenantId, change, caller);
  });
  if (!fitted) throw new Refusal('conflict', stillDoesNotFit, { reason: 'does_not_fit' });
  services.jobs.wake();
}
