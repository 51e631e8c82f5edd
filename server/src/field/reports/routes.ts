import { randomUUID } from 'node:crypto';
import { may } from '@kladde/shared/base/rights';
import { Day, Id } from '@kladde/shared/base/values';
import { approveReport, closeReportUnsigned, SignerName } from '@kladde/shared/field/reports/approval';
import { createReport, draftFields, updateReport } from '@kladde/shared/field/reports/operations';
import { Report } from '@kladde/shared/field/reports/records';
import { revisionsOf } from '@kladde/shared/field/reports/revisions';
import { ReportKind } from '@kladde/shared/field/reports/snapshot-schema';
import { involvement } from '@kladde/shared/orders/access';
import { deriveId } from '@kladde/sync-protocol/ids';
import { invalid, notFound } from '@kladde/sync-protocol/refusal';
import { sql } from 'kysely';
import * as v from 'valibot';
import { listFields, paginateSearch } from '../../company/api/pagination';
import { ById, columnsOf, listRoute, listVisible, readRoute, withView } from '../../company/api/resource';
import { patchRoute } from '../../company/api/resource-writes';
import { defineRoute, type Route, type RouteCall } from '../../company/api/route';
import { tableResource } from '../../company/api/table-resource';
import { byColumn } from '../../company/api/word-index';
import { readRecords } from '../../company/read-records';
import { reportPdfRoute } from './pdf-route';
import { sendReportRoute } from './send-route';

const noSignature = {
  de: 'Unter dieser Kennung haben Sie keine Unterschrift (PNG) hochgeladen.',
  en: 'You have not uploaded a signature (PNG) under this id.',
};

const reports = tableResource('reports', Report, {
  path: '/reports',
  noun: 'a report',
  right: 'orders.read',
  module: 'reports',
});

const ListedReport = v.omit(Report, ['snapshot']);
const orderText = sql`(select concat_ws(' ', number, title) from work_orders where work_orders.id = work_order_id)`;

const listReports = listRoute({
  ...reports,
  summary: 'List reports without their snapshots, newest first',
  item: ListedReport,
  query: v.object({
    ...listFields,
    workOrderId: v.optional(Id),
    kind: v.optional(ReportKind),
    status: v.optional(Report.entries.status),
    from: v.optional(Day),
    to: v.optional(Day),
  }),
  async page(view, query) {
    let found = view.trx
      .selectFrom('reports')
      .select(columnsOf(ListedReport))
      .where(await view.sight.condition('reports', 'workOrderId', query.workOrderId));
    if (query.workOrderId) found = found.where('workOrderId', '=', query.workOrderId);
    if (query.kind) found = found.where('kind', '=', query.kind);
    if (query.status) found = found.where('status', '=', query.status);
    if (query.from) found = found.where('date', '>=', query.from);
    if (query.to) found = found.where('date', '<=', query.to);
    return paginateSearch(view, found, query, {
      field: 'recordedAt',
      kind: 'instant',
      descending: true,
      searched: ['summary', 'signerName', orderText],
      sources: { reports: byColumn('id'), workOrders: byColumn('workOrderId') },
    });
  },
});

/** Whoever has left the order may still hand in a report, and is answered only its id. */
const writing = {
  method: 'POST',
  right: 'reports.write',
  module: 'reports',
  params: ById,
  response: v.union([Report, ById]),
} as const;
const clientOpId = v.optional(Id);

function createRoute(kind: ReportKind): Route {
  return defineRoute({
    ...writing,
    path: `/work-orders/:id/${kind}-report`,
    summary: `Start a ${kind} report on an order`,
    body: v.object({ id: v.optional(Id), ...draftFields, clientOpId }),
    status: 201,
    async handler(call) {
      const { clientOpId, id = deriveId('created', clientOpId ?? randomUUID()), ...fields } = call.body;
      const payload = { ...fields, id, kind, workOrderId: call.params.id };
      await call.services.runner.run(call.caller, createReport, payload, { clientOpId });
      return (await withView(call, (view) => reports.find(view, id))) ?? { id };
    },
  });
}

/** Closing a closed report makes a revision, so the answer is the last revision that fits. */
function revisionFor(
  call: RouteCall,
  id: string,
  fits: (report: Report) => boolean,
): Promise<Report | { id: string }> {
  return withView(call, async (view) => {
    const report = await reports.find(view, id);
    if (!report) return { id };
    const ofOrder = await listVisible(view, 'reports', 'workOrderId', report.workOrderId);
    return revisionsOf(report, ofOrder).findLast(fits) ?? report;
  });
}

/** A device may upload a signature after its operation, but over REST the signature has to be there first. */
function requireSignable(
  { services, caller }: RouteCall,
  id: string,
  signatureClientId: string,
): Promise<void> {
  return readRecords(services, caller.tenantId, async (tx) => {
    const order = await tx.workOrders.require((await tx.reports.require(id)).workOrderId);
    if (!may(caller, 'orders.readAll') && (await involvement(tx, order, caller.id)) === 'never')
      throw notFound();
    const upload = await tx.uploads.get(signatureClientId);
    const isSignature =
      upload?.status === 'present' && upload.kind === 'signature' && upload.ownerId === caller.id;
    if (!isSignature) throw invalid('signatureClientId', noSignature);
  });
}

const approve = defineRoute({
  ...writing,
  path: '/reports/:id/approve',
  summary: 'Sign a report. Signing a closed one makes a new revision, which is answered',
  body: v.object({ signerName: SignerName, signatureClientId: Id, clientOpId }),
  async handler(call) {
    const { id } = call.params;
    const { clientOpId, ...signature } = call.body;
    await requireSignable(call, id, signature.signatureClientId);
    await call.services.runner.run(call.caller, approveReport, { id, ...signature }, { clientOpId });
    return revisionFor(call, id, (report) => report.signatureClientId === signature.signatureClientId);
  },
});

const { kind, reason } = closeReportUnsigned.payload.entries;

const closeUnsigned = defineRoute({
  ...writing,
  path: '/reports/:id/close-unsigned',
  summary: 'Close a report whose customer is absent or refuses to sign',
  body: v.object({ kind, reason, clientOpId }),
  async handler(call) {
    const { id } = call.params;
    const { clientOpId, ...cause } = call.body;
    await call.services.runner.run(call.caller, closeReportUnsigned, { id, ...cause }, { clientOpId });
    return revisionFor(call, id, (report) => report.unsignedReason === cause.reason);
  },
});

export const reportRoutes = [
  listReports,
  ...ReportKind.options.map(createRoute),
  readRoute(reports),
  patchRoute(reports, updateReport),
  approve,
  closeUnsigned,
  reportPdfRoute,
  sendReportRoute,
];
