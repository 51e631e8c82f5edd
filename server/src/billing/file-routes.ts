import type { Readable } from 'node:stream';
import { Id } from '@kladde/shared/base/values';
import { MAX_PRINTED } from '@kladde/shared/billing/answers';
import { invoiceFileName } from '@kladde/shared/billing/letter/wording';
import { inBilling } from '@kladde/shared/billing/settings';
import { Refusal } from '@kladde/sync-protocol/refusal';
import contentDisposition from 'content-disposition';
import * as v from 'valibot';
import { ById } from '../company/api/resource';
import { defineRoute, type RouteCall } from '../company/api/route';
import { deliver } from '../company/files/deliver';
import { invoicePdf, joinPdfs } from './e-invoice/documents';
import { filedDocument, type Printable, printableOf } from './filing';

const PDF = 'application/pdf';
const XML = 'application/xml';

const phrases = {
  noInvoice: {
    de: 'XML gibt es nur zu einer Rechnung, die hier gestellt wurde.',
    en: 'Only an invoice that was issued here has XML.',
  },
  printName: { de: 'Abrechnungen.pdf', en: 'Billing.pdf' },
};

function unstored({ reply }: RouteCall, name: string, pdf: Buffer): Buffer {
  const disposition = contentDisposition(name, { type: 'inline' });
  reply.type(PDF).headers({ 'content-disposition': disposition, 'cache-control': 'no-store' });
  return pdf;
}

async function pdfOf(call: RouteCall, printable: Printable): Promise<Readable | string | Buffer> {
  const { services, caller } = call;
  if ('sheet' in printable) {
    const pdf = await invoicePdf(services, caller.tenantId, printable.sheet, call.signal);
    return unstored(call, invoiceFileName(printable.sheet, 'pdf'), pdf);
  }
  const { content, pdfSha256: key } = await filedDocument(services, caller.tenantId, printable.documentId);
  return deliver(call, { key, mediaType: PDF, name: invoiceFileName(content, 'pdf') });
}

async function xmlOf(call: RouteCall, printable: Printable): Promise<Readable | string> {
  const filed =
    'documentId' in printable
      ? await filedDocument(call.services, call.caller.tenantId, printable.documentId)
      : undefined;
  if (!filed?.xmlSha256) throw new Refusal('blocked', phrases.noInvoice, { reason: 'no_invoice' });
  return deliver(call, { key: filed.xmlSha256, mediaType: XML, name: invoiceFileName(filed.content, 'xml') });
}

const formats = [
  { format: 'pdf', response: PDF, answer: pdfOf },
  { format: 'xml', response: XML, answer: xmlOf },
] as const;

const printSeveral = defineRoute({
  method: 'GET',
  path: '/billing/print',
  summary: 'Several billing records as one PDF to print. An invoice that they share is in it once.',
  ...inBilling,
  query: v.object({
    ids: v.pipe(
      v.string(),
      v.description('Separated by commas.'),
      v.transform((ids) => [...new Set(ids.split(','))]),
      v.array(Id),
      v.maxLength(MAX_PRINTED),
    ),
  }),
  response: PDF,
  async handler(call) {
    const { services, caller, signal } = call;
    const { tenantId } = caller;
    const printables = new Map<string, Printable>();
    for (const id of call.query.ids) {
      const printable = await printableOf(services, tenantId, id);
      printables.set('sheet' in printable ? id : printable.documentId, printable);
    }
    const pdfs: Buffer[] = [];
    for (const [id, printable] of printables) {
      if ('sheet' in printable) pdfs.push(await invoicePdf(services, tenantId, printable.sheet, signal));
      else
        pdfs.push(
          await services.files.read(tenantId, (await filedDocument(services, tenantId, id)).pdfSha256),
        );
    }
    return unstored(call, phrases.printName[caller.locale], await joinPdfs(services, tenantId, pdfs, signal));
  },
});

export const fileRoutes = [
  printSeveral,
  ...formats.flatMap(({ format, response, answer }) => [
    defineRoute({
      method: 'GET',
      path: `/billing/:id/${format}`,
      summary: `The latest document of a billing record as ${format.toUpperCase()}`,
      ...inBilling,
      params: ById,
      response,
      handler: async (call) =>
        answer(call, await printableOf(call.services, call.caller.tenantId, call.params.id)),
    }),
    defineRoute({
      method: 'GET',
      path: `/invoice-documents/:id/${format}`,
      summary: `An invoice, a correction or a cancellation as ${format.toUpperCase()}, as it was issued`,
      ...inBilling,
      params: ById,
      response,
      handler: (call) => answer(call, { documentId: call.params.id }),
    }),
  ]),
];
