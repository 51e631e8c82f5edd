import { Day } from '@kladde/shared/base/values';
import { exportedFile } from '@kladde/shared/billing/datev/exported';
import {
  createDatevExport,
  leaveToBookByHand,
  putBackForExport,
} from '@kladde/shared/billing/datev/operations';
import { DatevPreview, previewExport } from '@kladde/shared/billing/datev/preview';
import { DatevExport, DatevManualEntry } from '@kladde/shared/billing/datev/records';
import { todayOf } from '@kladde/shared/billing/invoices/documents';
import { inBilling } from '@kladde/shared/billing/settings';
import contentDisposition from 'content-disposition';
import * as v from 'valibot';
import { ById, readRoute, withView } from '../company/api/resource';
import { actionRoute, createRoute } from '../company/api/resource-writes';
import { defineRoute } from '../company/api/route';
import { tableListRoute, tableResource } from '../company/api/table-resource';
import { readRecords } from '../company/read-records';
import { invoiceDocuments, readerIn } from './resources';

const datevExports = tableResource('datevExports', DatevExport, {
  path: '/datev-exports',
  noun: 'a DATEV export',
  ...inBilling,
});

const download = defineRoute({
  method: 'GET',
  path: '/datev-exports/:id/file',
  summary: 'The booking batch of a DATEV export, as often as it is needed',
  ...inBilling,
  params: ById,
  response: 'text/csv',
  async handler({ services, caller, params, reply }) {
    const { name, bytes } = await readRecords(services, caller.tenantId, (tx) => exportedFile(tx, params.id));
    reply
      .type('text/csv; charset=windows-1252')
      .headers({ 'content-disposition': contentDisposition(name), 'cache-control': 'no-store' });
    return Buffer.from(bytes);
  },
});

const preview = defineRoute({
  method: 'GET',
  path: '/datev-preview',
  summary: 'What a DATEV export of these days would take. With no days, those that are next.',
  ...inBilling,
  query: v.object({ firstDay: v.optional(Day), lastDay: v.optional(Day) }),
  response: DatevPreview,
  handler: (call) =>
    withView(call, async (view) => {
      const tx = readerIn(view);
      return previewExport(tx, call.query, await todayOf(tx, view));
    }),
});

export const datevRoutes = [
  tableListRoute(datevExports, {
    summary: 'List the DATEV exports, the newest first',
    order: { field: 'createdAt', kind: 'instant', descending: true },
  }),
  createRoute(datevExports, createDatevExport),
  readRoute(datevExports),
  download,
  preview,
  tableListRoute(
    { table: 'datevManualEntries', item: DatevManualEntry, path: '/datev-manual-entries', ...inBilling },
    {
      summary: 'List what is left to be booked by hand, the newest first',
      rootFields: ['invoiceId'],
      order: { field: 'day', kind: 'day', descending: true },
    },
  ),
  actionRoute(invoiceDocuments, leaveToBookByHand, {
    path: '/datev-leave-out',
    summary: 'Leave a document, or the payments on an instalment, to be booked by hand',
  }),
  actionRoute(invoiceDocuments, putBackForExport, {
    path: '/datev-put-back',
    summary: 'Let all of an invoice that was left to be booked by hand wait for the DATEV export again',
  }),
];
