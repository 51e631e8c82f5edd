import type { Tx } from '../../base/define-operation';
import type { Fact } from '../../orders/facts/records';
import type { Report } from './records';

export function createDraft(
  tx: Tx,
  draft: Fact & Pick<Report, 'id' | 'kind' | 'date' | 'summary'>,
): Promise<Report> {
  return tx.reports.create({
    ...draft,
    status: 'draft',
    revision: 1,
    revisionOfId: null,
    approvedAt: null,
    signerName: null,
    signatureClientId: null,
    unsignedKind: null,
    unsignedReason: null,
    snapshot: null,
    pdfClientId: null,
    photosAwaitedUntil: null,
    displacedSummary: null,
    sentAt: null,
    sentTo: null,
    mailings: null,
  });
}
