import type { Reader } from '@kladde/shared/base/define-operation';
import { createDirectRecord } from '@kladde/shared/billing/drafts/direct';
import type { BillingRecord } from '@kladde/shared/billing/records';
import type { RefusalData } from '@kladde/sync-protocol/refusal';
import { fieldOf } from '@kladde/sync-protocol/table';
import type { Envelope } from '@kladde/sync-protocol/wire';
import type { StalledOperation } from '../../company/sync/schema';

/** The records that may be what refuses the making or an edit of a draft, or the taking back of a milestone. */
async function refusingRecords(
  tx: Reader,
  { refusal, root, envelope }: StalledOperation,
): Promise<BillingRecord[]> {
  const { opType, payload }: Envelope = JSON.parse(envelope);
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

/** When each record that refuses the replay was billed or cancelled. */
export async function finalSince(tx: Reader, replay: StalledOperation): Promise<string[]> {
  const records = await refusingRecords(tx, replay);
  return records.flatMap(({ billedAt, cancelledAt, withdrawn }) =>
    withdrawn ? [] : (billedAt ?? cancelledAt ?? []),
  );
}
