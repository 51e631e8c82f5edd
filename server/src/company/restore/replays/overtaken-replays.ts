import { domain, tables } from '@kladde/shared/base/area';
import { entityOf } from '@kladde/shared/company/audit/entity';
import { repeatErasure } from '@kladde/shared/company/privacy/operations';
import { readerOf } from '@kladde/sync-protocol/transaction';
import { type Envelope, tookEffect } from '@kladde/sync-protocol/wire';
import type { Trx } from '../../../base/database/schema';
import { Ledger } from '../../operations/ledger';
import { receiptFor, subjectIn } from '../../operations/submission';
import type { StalledOperation } from '../../sync/schema';
import { moduleJournals } from '../journals/module-journals';
import type { RestoreServices } from '../journals/reapply';
import { restoredAt } from './work-since';

/** A record that became final before the restore has come back with this edit already in it. */
async function isInFinalRecord(
  trx: Trx,
  ledger: Ledger,
  replay: StalledOperation,
  envelope: Envelope,
): Promise<boolean> {
  const instants: string[] = [];
  for (const { finalSince } of moduleJournals.all())
    instants.push(...(await finalSince(readerOf(tables, ledger.rows), replay)));
  if (instants.length === 0 || !envelope.original) return false;
  const restored = await restoredAt(trx, envelope.original);
  return restored !== undefined && instants.some((instant) => instant <= restored);
}

async function editsWhatIsErased(trx: Trx, envelope: Envelope): Promise<boolean> {
  const subject = subjectIn(envelope);
  if (!subject || domain.operations.get(envelope.opType)?.onStale !== 'merge') return false;
  const erased = await trx
    .selectFrom('auditEntries')
    .select('seq')
    .where((eb) =>
      eb.and({ entity: entityOf(subject.table), entityId: subject.id, action: repeatErasure.type }),
    )
    .executeTakeFirst();
  return erased !== undefined;
}

/**
 * A replay can never fit if a later change has come back before it: the invoice of the draft that it edits, or an
 * erasure. It gets the answer that it had before the restore, and changes nothing. Says whether there was one.
 */
export function closeOvertakenReplays(
  { database, clock }: RestoreServices,
  tenantId: string,
): Promise<boolean> {
  return database.forTenant(tenantId, async (trx) => {
    const ledger = await Ledger.open(trx, () => false);
    const seqBefore = ledger.seq;
    const replays = trx.selectFrom('stalledOperations').selectAll().where('originalSeq', 'is not', null);
    for (const replay of await replays.where('status', '=', 'waiting').execute()) {
      const envelope: Envelope = JSON.parse(replay.envelope);
      const status = envelope.original?.status;
      if (!status || status === 'unsent' || !tookEffect(status)) continue;
      const isErased = await editsWhatIsErased(trx, envelope);
      if (!isErased && !(await isInFinalRecord(trx, ledger, replay, envelope))) continue;
      await ledger.stalled(replay.clientOpId);
      const receipt = receiptFor(replay, envelope, clock.now().toISOString(), { status });
      ledger.book(isErased ? { ...receipt, payload: '{}' } : receipt, []);
    }
    await ledger.store();
    return ledger.seq > seqBefore;
  });
}
