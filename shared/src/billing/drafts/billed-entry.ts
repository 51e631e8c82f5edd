import { Refusal } from '@kladde/sync-protocol/refusal';
import type { Reader } from '../../base/define-operation';
import { recordsByEntry } from '../work/unbilled';

const billed = {
  de: 'Dieser Eintrag ist schon abgerechnet. Verschieben lässt er sich erst, wenn das Büro die Rechnung storniert hat.',
  en: 'This entry has been billed. It can be moved only once the office has cancelled the invoice.',
};

/** Time or material that is on an invoice would be billed a second time on another order. */
export async function requireUnbilled(
  tx: Reader,
  { id, workOrderId }: { readonly id: string; readonly workOrderId: string | null },
): Promise<void> {
  const records = workOrderId ? await tx.billingRecords.list('workOrderId', workOrderId) : [];
  if (recordsByEntry(records).has(id)) throw new Refusal('blocked', billed, { reason: 'entry_billed' });
}
