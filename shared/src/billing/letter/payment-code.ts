import type { InvoiceContent } from '../content/content';
import type { InvoiceTotals } from '../content/totals';
import { euros } from '../e-invoice/amounts';
import { asksForPayment, dueNowCents } from './payment-wording';

const MAX_CENTS = 99_999_999_999;
const MAX_BYTES = 331;

/** A line break would move every later field. */
function field(text: string, most: number): string {
  return [...text.replace(/[\s\p{Cc}]+/gu, ' ')].slice(0, most).join('');
}

/** The text of the QR code that fills in a SEPA transfer (EPC069-12), or null where there is none to make. */
export function paymentCode(content: InvoiceContent, totals: InvoiceTotals): string | null {
  const { seller, number } = content;
  const cents = asksForPayment(content, totals) ? dueNowCents(totals) : 0;
  if (!seller.iban || !number || cents === 0 || cents > MAX_CENTS) return null;
  const amount = `EUR${euros(cents)}`;
  // Version 002 needs no BIC, and 1 stands for UTF-8.
  const lines = [
    'BCD',
    '002',
    '1',
    'SCT',
    '',
    field(seller.name, 70),
    seller.iban,
    amount,
    '',
    '',
    field(number, 140),
  ];
  const code = lines.join('\n');
  return new TextEncoder().encode(code).length <= MAX_BYTES ? code : null;
}
