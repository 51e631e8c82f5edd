import type { Changes } from '@kladde/sync-protocol/merge';
import type { Reader } from '../../base/define-operation';
import type { InvoiceRecipient } from '../records';

/** The id of the customer that this one was merged into, or else its own. Access is not checked. */
export async function survivorId(tx: Reader, id: string): Promise<string> {
  const next = (await tx.customers.get(id))?.mergedIntoId;
  return next ? survivorId(tx, next) : id;
}

async function currentRecipient(
  tx: Reader,
  recipient: InvoiceRecipient | null,
): Promise<InvoiceRecipient | null> {
  if (!recipient?.customerId) return recipient;
  return { ...recipient, customerId: await survivorId(tx, recipient.customerId) };
}

interface Parties {
  readonly customerId: string;
  readonly invoiceRecipient: InvoiceRecipient | null;
}

/** An edit of a site or an order as it would read had its author known of the merges since. */
export async function followMerges<Edit extends Changes<Parties>>(tx: Reader, changes: Edit): Promise<Edit> {
  const { customerId, invoiceRecipient } = changes;
  const seenRecipient = invoiceRecipient?.from as InvoiceRecipient | null | undefined;
  return {
    ...changes,
    ...(typeof customerId?.from === 'string' && {
      customerId: { from: await survivorId(tx, customerId.from), to: await survivorId(tx, customerId.to) },
    }),
    ...(invoiceRecipient && {
      invoiceRecipient: {
        from: seenRecipient && (await currentRecipient(tx, seenRecipient)),
        to: await currentRecipient(tx, invoiceRecipient.to),
      },
    }),
  };
}
