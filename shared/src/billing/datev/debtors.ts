import { fill } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import type { Reader } from '../../base/define-operation';
import { survivorId } from '../../customers/merge/redirects';
import type { Books } from './books';
import type { Ledger } from './rows';

const unsuitable = {
  de: 'Die Debitorennummer „{debtor}“ von {name} passt nicht zu DATEV. Sie muss {digits} Ziffern haben und mit 1 bis 6 beginnen. Bitte berichtigen Sie sie beim Kunden.',
  en: 'The debtor number “{debtor}” of {name} does not suit DATEV. It must have {digits} digits and start with 1 to 6. Please correct it on the customer.',
};

/** The first debtor account, which those without a number share. */
export function sharedDebtor({ accountLength }: Ledger): string {
  return '1'.padEnd(accountLength + 1, '0');
}

function suits(debtor: string, { accountLength }: Ledger): boolean {
  return debtor.length === accountLength + 1 && /^[1-6]\d+$/.test(debtor);
}

/** Release 0.1.0 exported to the number that the document had frozen. */
async function exportedDebtor(
  tx: Reader,
  books: Books,
  invoiceId: string,
  ledger: Ledger,
): Promise<string | undefined> {
  const kept = await tx.datevDebtors.get(invoiceId);
  const first = books.documents.get(invoiceId)?.[0];
  if (kept || !first || !books.legacy.has(invoiceId)) return kept?.debtorNumber;
  return (await books.contentOf(first.id)).buyer.debtorNumber ?? sharedDebtor(ledger);
}

/** The debtor to which the invoice was exported before, or else the one that its customer has now. */
export async function debtorOf(tx: Reader, books: Books, invoiceId: string, ledger: Ledger): Promise<string> {
  const earlier = await exportedDebtor(tx, books, invoiceId, ledger);
  // The earlier number no longer suits if the length of the accounts has been changed since.
  if (earlier && suits(earlier, ledger)) return earlier;
  const invoice = await tx.invoices.require(invoiceId);
  if (invoice.thirdParty) return sharedDebtor(ledger);
  const { id, name, debtorNumber } = await tx.customers.require(await survivorId(tx, invoice.customerId));
  const debtor = debtorNumber ?? sharedDebtor(ledger);
  if (suits(debtor, ledger)) return debtor;
  throw new Refusal('blocked', fill(unsuitable, { debtor, name, digits: ledger.accountLength + 1 }), {
    reason: 'debtor_number',
    customerId: id,
  });
}
