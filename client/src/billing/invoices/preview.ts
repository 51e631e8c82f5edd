import type { Credit } from '@kladde/shared/billing/account/set-off';
import type { InvoiceContent } from '@kladde/shared/billing/content/content';
import { type Billable, invoiceContentOf } from '@kladde/shared/billing/content/from-records';
import { missingToBill } from '@kladde/shared/billing/drafts/problems';
import { shownOnInvoice } from '@kladde/shared/billing/invoices/issuing';
import { type FieldProblem, Refusal } from '@kladde/sync-protocol/refusal';
import { today } from '../../base/language/time-zone';

interface Preview {
  /** Absent if the records make no invoice at all. */
  readonly content?: InvoiceContent;
  readonly problems: readonly FieldProblem[];
}

/** The invoice that open records would give on that day, and what keeps it from being issued. */
export function previewOf(
  billables: readonly Billable[],
  external?: boolean,
  issuedOn = today(),
  credits: readonly Credit[] = [],
): Preview {
  try {
    const shown = shownOnInvoice(billables);
    const content = invoiceContentOf(shown, issuedOn, credits);
    return {
      content,
      problems: missingToBill(content, external ?? shown[0].rows.settings.invoicesElsewhere),
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { problems: [{ path: '', message: error.phrase }] };
  }
}
