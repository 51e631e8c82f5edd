import { tables } from '@kladde/shared/base/area';
import type { Reader } from '@kladde/shared/base/define-operation';
import { recordPayment } from '@kladde/shared/billing/account/payments';
import { draftEditsOf, rewriteBilling } from '@kladde/shared/billing/after-restore';
import type { Payment } from '@kladde/shared/billing/records';
import { readerOf } from '@kladde/sync-protocol/transaction';
import type { LostOperation } from '../../company/restore/journals/journal';
import type { ModuleJournal } from '../../company/restore/journals/module-journals';
import { finalSince } from './final-records';
import { missingParents, ORDER_RIGHTS } from './missing-parents';

/** The office may have entered a lost payment again by hand before any device handed it back. */
async function wasEnteredAgain(tx: Reader, { receipt, writes }: LostOperation): Promise<boolean> {
  if (receipt.opType !== recordPayment.type) return false;
  const lost = writes.find(({ table }) => table === 'payments')?.after as Payment;
  for (const { id, paidOn, amountCents } of await tx.payments.list('invoiceId', lost.invoiceId)) {
    if (paidOn !== lost.paidOn || amountCents !== lost.amountCents) continue;
    const entries = await tx.billingJournal.list('subjectId', id);
    const isLater = entries.some(
      ({ topic, position }) => topic === receipt.opType && position > `${receipt.receivedAt}~`,
    );
    if (isLater) return true;
  }
  return false;
}

export const billingJournal: ModuleJournal = {
  module: 'billing',
  table: 'billingJournal',
  right: 'billing.write',
  rowsToKeep: draftEditsOf,
  async rewrite(trx, layer, lost, now) {
    if (!(await wasEnteredAgain(readerOf(tables, layer), lost)))
      return rewriteBilling(layer, lost.writes, { now });
    const ids = lost.writes.map(({ id }) => id);
    await trx.deleteFrom('lostRecords').where('recordId', 'in', ids).execute();
  },
  finalSince,
  missingParents,
  parentRights: ORDER_RIGHTS,
};
