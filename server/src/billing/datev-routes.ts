import { createDatevExport, inOrderOfIssue } from '@kladde/shared/billing/datev/operations';
import { DatevExport } from '@kladde/shared/billing/datev/records';
import { inBilling } from '@kladde/shared/billing/settings';
import type { InvoiceContent } from '@kladde/shared/invoices/content';
import { datevFile } from '@kladde/shared/invoices/datev-file';
import contentDisposition from 'content-disposition';
import { ListQuery, paginate } from '../context/pagination';
import { ById, columnsOf, defineResource, findVisible, listRoute, readRoute } from '../context/resource';
import { createRoute } from '../context/resource-writes';
import { defineRoute } from '../context/route';
import { readRecords } from '../read-records';

const datevExports = defineResource({
  path: '/datev-exports',
  noun: 'a DATEV export',
  ...inBilling,
  item: DatevExport,
  find: (view, id) => findVisible(view, 'datevExports', id),
});

const download = defineRoute({
  method: 'GET',
  path: '/datev-exports/:id/file',
  summary: 'The booking batch of a DATEV export, as often as it is needed',
  ...inBilling,
  params: ById,
  response: 'text/csv',
  async handler({ services, caller, params, reply }) {
    const { name, bytes } = await readRecords(services, caller.tenantId, async (tx) => {
      const { settings, createdAt } = await tx.datevExports.require(params.id);
      const contents: InvoiceContent[] = [];
      for (const { id } of inOrderOfIssue(await tx.invoiceDocuments.list('datevExportId', params.id))) {
        contents.push((await tx.invoiceOriginals.require(id)).content);
      }
      return datevFile(contents, settings, createdAt);
    });
    reply
      .type('text/csv; charset=windows-1252')
      .headers({ 'content-disposition': contentDisposition(name), 'cache-control': 'no-store' });
    return Buffer.from(bytes);
  },
});

export const datevRoutes = [
  listRoute({
    ...datevExports,
    summary: 'List the DATEV exports, the newest first',
    query: ListQuery,
    page: ({ trx }, query) =>
      paginate(trx.selectFrom('datevExports').select(columnsOf(DatevExport)), query, {
        field: 'createdAt',
        kind: 'instant',
        descending: true,
      }),
  }),
  createRoute(datevExports, createDatevExport),
  readRoute(datevExports),
  download,
];
