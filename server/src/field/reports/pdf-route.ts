import { pdfNameOf } from '@kladde/shared/field/reports/content';
import contentDisposition from 'content-disposition';
import { ById, findVisible, requireFound } from '../../company/api/resource';
import { defineRoute } from '../../company/api/route';
import { deliver } from '../../company/files/deliver';
import { filedPdf } from './filing';
import { loadPrintable, render } from './render';

const PDF = 'application/pdf';

export const reportPdfRoute = defineRoute({
  method: 'GET',
  path: '/reports/:id/pdf',
  summary: 'A report as a PDF: a draft as it stands, a closed report as it was filed',
  right: 'orders.read',
  module: 'reports',
  params: ById,
  response: PDF,
  async handler(call) {
    const { services, caller, params, reply } = call;
    const { tenantId } = caller;
    await requireFound(call, (view) => findVisible(view, 'reports', params.id));

    const printable = await loadPrintable(services, tenantId, params.id);
    const { report, snapshot } = printable;
    const name = pdfNameOf(snapshot, report);
    if (report.status !== 'draft') {
      const { sha256 } = await filedPdf(services, tenantId, report.id);
      return deliver(call, { key: sha256, mediaType: PDF, name });
    }

    const draft = await render(services, tenantId, printable);
    const disposition = contentDisposition(name, { type: 'inline' });
    reply.type(PDF).headers({ 'content-disposition': disposition, 'cache-control': 'no-store' });
    return draft;
  },
});
