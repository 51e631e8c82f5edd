import type { InvoiceContent, Seller } from '@kladde/shared/billing/content/content';
import { COMPANY_ID } from '@kladde/shared/company/settings/records';
import { fill } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { defineLayout } from '../../base/pdf/layout';
import { scaledJpeg } from '../../base/pictures/pictures';
import { variantOf } from '../../company/files/variants';
import { readRecords } from '../../company/read-records';
import type { Services } from '../../company/services';
import type { hybridInvoice } from './hybrid';
import type { joinPages } from './join';

const invoiceLayout = defineLayout<typeof hybridInvoice>(
  new URL('./hybrid.ts', import.meta.url),
  'hybridInvoice',
);
export const joinedLayout = defineLayout<typeof joinPages>(
  new URL('./join.ts', import.meta.url),
  'joinPages',
);

const MAX_JOINED = 200;
/** 300 dpi at the logo's greatest width. */
const LOGO_EDGE = 710;

const tooMany = {
  de: 'Es lassen sich höchstens {most} Belege auf einmal drucken.',
  en: 'At most {most} documents can be printed at once.',
};

/** Any logo that the company has had. One that has not arrived is left out, since no invoice waits for it. */
async function logoOf(services: Services, tenantId: string, { logo }: Seller): Promise<Buffer | null> {
  if (!logo) return null;
  const files = await readRecords(services, tenantId, (tx) => tx.attachments.list('rootId', COMPANY_ID));
  const file = files.find(({ clientId, sha256 }) => clientId === logo.clientId && sha256 === logo.sha256);
  if (!file?.mediaType) return null;
  const preview = await variantOf(
    services,
    tenantId,
    { sha256: logo.sha256, mediaType: file.mediaType },
    'preview',
  );
  return scaledJpeg(preview, 'image/jpeg', LOGO_EDGE);
}

/** PDF/A-3 with the XML inside. The same content gives the same bytes. Not to be called inside a transaction. */
export async function invoicePdf(
  services: Services,
  tenantId: string,
  content: InvoiceContent,
  signal?: AbortSignal,
): Promise<Buffer> {
  const logo = await logoOf(services, tenantId, content.seller);
  return services.pdf.render(tenantId, invoiceLayout, { content, logo }, signal);
}

/** One PDF of several, for printing. */
export async function joinPdfs(
  { pdf }: Pick<Services, 'pdf'>,
  tenantId: string,
  pdfs: readonly Uint8Array[],
  signal?: AbortSignal,
): Promise<Buffer> {
  if (pdfs.length > MAX_JOINED) throw new Refusal('payload_too_large', fill(tooMany, { most: MAX_JOINED }));
  return pdf.render(tenantId, joinedLayout, pdfs, signal);
}
