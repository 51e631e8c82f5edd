import type { InvoiceDocument } from '../records';

type Listed = Pick<InvoiceDocument, 'id' | 'kind' | 'ordinal' | 'creditNoteId'>;

/** What has become of a document, among all those of its invoice. Undefined if it is still valid. */
export function documentStateOf(
  document: Listed,
  all: readonly Listed[],
): 'replaced' | 'cancelled' | undefined {
  const { id, kind, ordinal } = document;
  if (kind === 'cancellation') return undefined;
  const later = all.filter((other) => other.ordinal > ordinal);
  // An invoice from another program is corrected by a new billing sheet.
  if (kind !== 'credit' && later.some((other) => other.kind === 'correction' || other.kind === 'sheet'))
    return 'replaced';
  const creditNoteId = kind === 'credit' ? id : null;
  const isCancelled = later.some(
    (other) => other.kind === 'cancellation' && (other.creditNoteId ?? null) === creditNoteId,
  );
  return isCancelled ? 'cancelled' : undefined;
}
