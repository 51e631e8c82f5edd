import { domain, tables } from '@kladde/shared/base/area';
import { createDirectRecord } from '@kladde/shared/billing/drafts/direct';
import type { BillingRecord } from '@kladde/shared/billing/records';
import { entityOf } from '@kladde/shared/company/audit/entity';
import { repeatErasure } from '@kladde/shared/company/privacy/operations';
import type { RefusalData } from '@kladde/sync-protocol/refusal';
import { fieldOf } from '@kladde/sync-protocol/table';
import { readerOf } from '@kladde/sync-protocol/transaction';
import { type Envelope, tookEffect } from '@kladde/sync-protocol/wire';
import type { Trx } from '../../base/database/schema';
import { Ledger } from '../operations/ledger';
import { receiptFor, subjectIn } from '../operations/submission';
import type { StalledOperation } from '../sync/schema';
import type { RestoreServices } from './reapply';

/** The records that may be what refuses the making or an edit of a draft, or the taking back of a milestone. */
async function refusingRecords(
  ledger: Ledger,
  { refusal, root }: StalledOperation,
  { opType, payload }: Envelope,
): Promise<BillingRecord[]> {
  const tx = readerOf(tables, ledger.rows);
  const { details }: RefusalData = JSON.parse(refusal);
  const [reason, id] = [fieldOf(Object(details), 'reason'), String(fieldOf(Object(payload), 'id'))];
  if (reason === 'milestone_billed' && root)
    return (await tx.billingRecords.list('workOrderId', root)).filter(
      ({ milestoneId }) => milestoneId === id,
    );
  if (reason === 'id_taken' && opType === createDirectRecord.type)
    return [await tx.billingRecords.require(id)];
  if (reason !== 'billing_status') return [];
  const named =
    fieldOf(Object(payload), 'billingRecordId') ?? (await tx.billingLines.get(id))?.billingRecordId;
  return [await tx.billingRecords.require(String(named ?? id))];
}

/** Billed or cancelled before the restore, the record came back with this edit already in it. */
async function isBilledWithIt(
  trx: Trx,
  ledger: Ledger,
  replay: StalledOperation,
  envelope: Envelope,
): Promise<boolean> {
  const records = await refusingRecords(ledger, replay, envelope);
  if (records.length === 0 || !envelope.original) return false;
  const epochs = trx
    .selectFrom('formerEpochs')
    .select('endedAt')
    .where('epoch', '=', envelope.original.epoch);
  const restoredAt = (await epochs.orderBy('endedAt').executeTakeFirst())?.endedAt;
  return records.some(({ billedAt, cancelledAt, withdrawn }) => {
    const frozenAt = billedAt ?? cancelledAt;
    return !withdrawn && frozenAt !== null && restoredAt !== undefined && frozenAt <= restoredAt;
  });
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
      if (!isErased && !(await isBilledWithIt(trx, ledger, replay, envelope))) continue;
      await ledger.stalled(replay.clientOpId);
      const receipt = receiptFor(replay, envelope, clock.now().toISOString(), { status });
      ledger.book(isErased ? { ...receipt, payload: '{}' } : receipt, []);
    }
    await ledger.store();
    return ledger.seq > seqBefore;
  });
}
