import { deriveId } from '@kladde/sync-protocol/ids';
import { invalid, notFound } from '@kladde/sync-protocol/refusal';
import { parse } from '@kladde/sync-protocol/validation';
import * as v from 'valibot';
import { type Context, defineOperation, type Tx } from '../../base/define-operation';
import { DAY_MS } from '../../base/time-units';
import { Id, MaybeText, Text } from '../../base/values';
import { attach } from '../../company/files/attach';
import { notify } from '../../company/notifications/notify';
import { recordOn } from '../../orders/facts/record-on';
import { createDraft } from './draft';
import { unsignedLabels } from './phrases';
import { type Report, unsignedKinds } from './records';
import { firstRevisionId, latestRevision, revisionsOf } from './revisions';
import { buildSnapshot } from './snapshot';
import { Snapshot } from './snapshot-schema';

export const STORE_PDF_JOB = 'report.storePdf';
const PHOTO_WAIT_MS = 7 * DAY_MS;
const MAX_SIGNER_NAME_LENGTH = 200;

const otherReport = {
  de: 'Der Inhalt gehört zu einem anderen Bericht.',
  en: 'The content belongs to another report.',
};

export const SignerName = v.pipe(Text, v.maxLength(MAX_SIGNER_NAME_LENGTH));

const LeftToTheServer = v.pipe(
  v.object({}),
  v.transform(() => null),
);

const WithFormat = v.object({ format: v.number() });

/**
 * The server builds the snapshot if it is absent or has no `format`. A snapshot in another client's own form is no
 * reason to lose a signature, and stays in the operation's receipt.
 */
const SeenSnapshot = v.nullish(
  v.lazy((input) => (v.is(WithFormat, input) ? Snapshot : LeftToTheServer)),
  null,
);

const seenFields = {
  id: Id,
  snapshot: SeenSnapshot,
  /** The draft's summary as the device last showed it. Any other is kept beside the signed one. */
  draftSummary: v.optional(MaybeText, null),
};

interface Seen {
  readonly id: string;
  readonly snapshot: Snapshot | null;
  readonly draftSummary: string | null;
}

type Closing = Pick<Report, 'signerName' | 'signatureClientId' | 'unsignedKind' | 'unsignedReason'>;

/** An order and a customer that were made offline have got their numbers since, by which the report is found. */
async function withNumbers(tx: Tx, seen: Snapshot): Promise<Snapshot> {
  const order = await tx.workOrders.require(seen.order.id);
  const present = seen.customer.number ? undefined : await tx.customers.get(order.customerId);
  // If the office has given the order to another customer, that one's number is not the signer's.
  const number = present?.name === seen.customer.name ? present.number : seen.customer.number;
  return {
    ...seen,
    customer: { ...seen.customer, number },
    order: { ...seen.order, number: seen.order.number ?? order.number },
  };
}

async function snapshotFor(
  tx: Tx,
  context: Context,
  report: Report,
  seen: Snapshot | null,
): Promise<Snapshot> {
  if (!seen) return parse(Snapshot, await buildSnapshot(tx, report, context.now));
  if (seen.order.id !== report.workOrderId || seen.kind !== report.kind)
    throw invalid('snapshot', otherReport);
  return withNumbers(tx, seen);
}

/** Creates a draft again that was discarded while a tablet closed it offline, so that the signature is not lost. */
async function recreateDraft(tx: Tx, context: Context, id: string, seen: Snapshot | null): Promise<Report> {
  if (!seen) throw notFound();
  const { order, kind, date, summary } = seen;
  return createDraft(tx, { ...(await recordOn(tx, context, order.id, 'remark')), id, kind, date, summary });
}

/** Freezes a draft. A report that is frozen already stays as it is, and gets a new revision. */
async function closeReport(
  tx: Tx,
  context: Context,
  { id, snapshot: seen, draftSummary }: Seen,
  closing: Closing,
): Promise<void> {
  const report = (await tx.reports.get(id)) ?? (await recreateDraft(tx, context, id, seen));
  const { workOrderId } = report;
  const { signatureClientId, signerName } = closing;
  const revisions = revisionsOf(report, await tx.reports.list('workOrderId', workOrderId));
  const fact = await recordOn(tx, context, workOrderId, 'remark');
  if (signatureClientId) {
    const isRepeat = revisions.some(
      (earlier) => earlier.signatureClientId === signatureClientId && earlier.signerName === signerName,
    );
    if (isRepeat) return;
    await attach(tx, context, { rootId: workOrderId, clientId: signatureClientId, kind: 'signature' });
  }

  const latest = latestRevision(report, revisions);
  const snapshot = await snapshotFor(tx, context, latest, seen);
  const { date, summary } = snapshot;
  const photosAwaitedUntil = new Date(Date.parse(context.now) + PHOTO_WAIT_MS).toISOString();
  const frozen = { ...closing, snapshot, date, summary, approvedAt: context.occurredAt, photosAwaitedUntil };
  const displacedSummary = [summary, draftSummary].includes(report.summary) ? null : report.summary;
  const closed =
    report.status === 'draft'
      ? await tx.reports.update(id, {
          ...frozen,
          displacedSummary,
          status: 'approved',
          late: report.late || fact.late,
        })
      : await tx.reports.create({
          ...frozen,
          ...fact,
          id: deriveId('revision', context.clientOpId),
          kind: report.kind,
          status: 'approved',
          revision: latest.revision + 1,
          revisionOfId: firstRevisionId(report),
          pdfClientId: null,
          displacedSummary: null,
          sentAt: null,
          sentTo: null,
          mailings: null,
        });
  if (signatureClientId) await notify(tx, context, 'orders.plan', 'reportSigned', workOrderId);
  context.enqueue({ name: STORE_PDF_JOB, data: { reportId: closed.id } });
}

const draftLabel = { draftSummary: { de: 'Text des Entwurfs', en: 'Text of the draft' } };

export const onReport = { right: 'reports.write', module: 'reports', subject: 'reports' } as const;

export const approveReport = defineOperation({
  type: 'report.approve',
  label: { de: 'Bericht unterschrieben', en: 'Report signed' },
  ...onReport,
  onStale: 'append',
  payload: v.object({ ...seenFields, signerName: SignerName, signatureClientId: Id }),
  fieldLabels: draftLabel,
  settling: { isSigned: true },
  apply: (tx, { signerName, signatureClientId, ...report }, context) =>
    closeReport(tx, context, report, {
      signerName,
      signatureClientId,
      unsignedKind: null,
      unsignedReason: null,
    }),
});

export const closeReportUnsigned = defineOperation({
  type: 'report.closeUnsigned',
  label: { de: 'Bericht ohne Unterschrift abgeschlossen', en: 'Report closed without a signature' },
  ...onReport,
  onStale: 'append',
  payload: v.object({ ...seenFields, kind: v.picklist(unsignedKinds), reason: Text }),
  fieldLabels: { ...draftLabel, kind: { values: unsignedLabels } },
  settling: { isSigned: true },
  apply: (tx, { kind, reason, ...report }, context) =>
    closeReport(tx, context, report, {
      signerName: null,
      signatureClientId: null,
      unsignedKind: kind,
      unsignedReason: reason,
    }),
});
