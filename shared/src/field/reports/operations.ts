import { changesOf } from '@kladde/sync-protocol/merge';
import { Collision, forbidden, Refusal } from '@kladde/sync-protocol/refusal';
import * as v from 'valibot';
import { byTheServer, defineOperation } from '../../base/define-operation';
import { dayOf } from '../../base/language/zoned';
import { Day, Email, emptyByDefault, Id, MaybeText } from '../../base/values';
import { attach } from '../../company/files/attach';
import { mailingLabels, withSent } from '../../company/mail/mailings';
import { COMPANY_ID } from '../../company/settings/records';
import { requireOrder, requireOrderOf, seesOrder } from '../../orders/access';
import { recordOn } from '../../orders/facts/record-on';
import { mayRemove } from '../../orders/facts/records';
import { approveReport, closeReportUnsigned, onReport } from './approval';
import { createDraft } from './draft';
import { ReportKind } from './snapshot-schema';

const frozen = {
  de: 'Ein abgeschlossener Bericht lässt sich nicht ändern. Erstellen Sie eine neue Fassung.',
  en: 'A closed report cannot be changed. Make a new revision.',
};

/** The date defaults to the day on which the report is written. */
export const draftFields = emptyByDefault({ date: v.nullable(Day), summary: MaybeText });

export const createReport = defineOperation({
  type: 'report.create',
  label: { de: 'Bericht angelegt', en: 'Report created' },
  ...onReport,
  onStale: 'append',
  payload: v.object({ id: Id, workOrderId: Id, kind: ReportKind, ...draftFields }),
  async apply(tx, report, context) {
    const fact = await recordOn(tx, context, report.workOrderId, 'remark');
    const { timeZone } = await tx.companies.require(COMPANY_ID);
    await createDraft(tx, { ...report, ...fact, date: report.date ?? dayOf(context.occurredAt, timeZone) });
  },
});

export const updateReport = defineOperation({
  type: 'report.update',
  label: { de: 'Bericht geändert', en: 'Report changed' },
  ...onReport,
  onStale: 'merge',
  payload: v.object({ id: Id, changes: changesOf({ date: Day, summary: MaybeText }) }),
  async apply(tx, { id, changes }, context) {
    const report = await tx.reports.require(id);
    const order = await tx.workOrders.require(report.workOrderId);
    // Whoever has left the order may still finish their own draft, which a signature may be waiting for.
    if (report.authorId !== context.actor.id) await requireOrder(tx, context.actor, report.workOrderId);
    if (report.status !== 'draft') throw new Refusal('blocked', frozen, { reason: 'approved' });
    try {
      await tx.reports.update(id, context.merge(report, changes));
    } catch (error) {
      if (!(error instanceof Collision)) throw error;
      // A collision quotes what the draft says now, which is not for someone who has left the order.
      const isShown = await seesOrder(tx, context.actor, order);
      throw isShown ? error : new Refusal('conflict', error.phrase, { reason: 'left_order' });
    }
  },
});

export const discardReport = defineOperation({
  type: 'report.discard',
  label: { de: 'Berichtsentwurf verworfen', en: 'Draft report discarded' },
  ...onReport,
  onStale: 'strict',
  payload: v.object({ id: Id }),
  async apply(tx, { id }, { actor }) {
    const report = await tx.reports.require(id);
    await requireOrderOf(tx, actor, report);
    if (!mayRemove(actor, report)) throw forbidden('orders.plan');
    if (report.status !== 'draft') throw new Refusal('blocked', frozen, { reason: 'approved' });
    await tx.reports.remove(id);
  },
});

/** The first PDF stays. No module is needed, since a signed report is filed even if reports are switched off since. */
export const fileReportPdf = defineOperation({
  type: 'report.filePdf',
  label: { de: 'Bericht als PDF abgelegt', en: 'Report filed as a PDF' },
  ...byTheServer,
  subject: 'reports',
  payload: v.object({ id: Id, pdfClientId: Id }),
  async apply(tx, { id, pdfClientId }, context) {
    const report = await tx.reports.require(id);
    if (report.pdfClientId) return;
    await attach(tx, context, { rootId: report.workOrderId, clientId: pdfClientId, kind: 'document' });
    await tx.reports.derive(id, { pdfClientId });
  },
});

export const noteReportSent = defineOperation({
  type: 'report.noteSent',
  label: { de: 'Bericht per E-Mail gesendet', en: 'Report sent by e-mail' },
  ...onReport,
  reach: 'internal',
  onStale: 'append',
  payload: v.object({ id: Id, to: Email }),
  fieldLabels: { to: mailingLabels.sentTo },
  async apply(tx, { id, to }, { now, clientOpId }) {
    const { mailings } = await tx.reports.require(id);
    await tx.reports.update(id, { sentAt: now, sentTo: to, mailings: withSent(mailings, clientOpId) });
  },
});

export const reportOperations = [
  createReport,
  updateReport,
  discardReport,
  approveReport,
  closeReportUnsigned,
  fileReportPdf,
  noteReportSent,
];
