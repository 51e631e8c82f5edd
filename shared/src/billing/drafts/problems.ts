import { type FieldProblem, fieldProblems, Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { Cents } from '../../base/values';
import type { InvoiceContent } from '../content/content';
import { type Billable, invoiceContentOf } from '../content/from-records';
import { missingForInvoice } from '../content/missing';
import { invoiceLineCents, invoiceTotals } from '../content/totals';
import { unprintableTexts } from '../letter/unprintable';
import { orderCancelled } from './reopening';

const tooLarge = {
  de: 'Der Betrag ist zu hoch für eine Rechnung. Bitte prüfen Sie Mengen und Preise.',
  en: 'The amount is too large for an invoice. Please check the quantities and prices.',
};

/** What keeps an invoice from being issued. An invoice that is written elsewhere needs only lines with prices. */
export function missingToBill(content: InvoiceContent, external: boolean): FieldProblem[] {
  const amounts = [
    invoiceTotals(content).grossCents,
    ...content.lines.flatMap((line) => invoiceLineCents(line) ?? []),
  ];
  return [
    ...missingForInvoice(content).filter(
      ({ path }) => !external || path === 'lines' || path.endsWith('.unitPrice'),
    ),
    ...(external ? [] : unprintableTexts(content)),
    ...(amounts.every((cents) => v.is(Cents, cents)) ? [] : [{ path: 'lines', message: tooLarge }]),
  ];
}

/** A draft that is past a limit of an invoice can still be read, and says so. */
export function problemsOfDraft(billable: Billable, today: string): readonly FieldProblem[] {
  if (billable.rows.order.status === 'cancelled') return [{ path: 'workOrderId', message: orderCancelled }];
  try {
    return missingToBill(invoiceContentOf([billable], today), false);
  } catch (error) {
    if (error instanceof Refusal) return fieldProblems(error);
    throw error;
  }
}
