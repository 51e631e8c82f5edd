import { embedFacturX, PDFDocument } from '@cantoo/pdf-lib';
import type { FontSource } from '@kladde/shared/base/pdf/fonts';
import type { InvoiceContent } from '@kladde/shared/billing/content/content';
import { invoiceXml } from '@kladde/shared/billing/e-invoice/xml';
import { renderLetter } from '@kladde/shared/billing/letter/letter';

const profiles = {
  zugferd: { conformanceLevel: 'EN 16931', fileName: 'factur-x.xml', version: '1.0' },
  xrechnung: { conformanceLevel: 'XRECHNUNG', fileName: 'xrechnung.xml', version: '3.0' },
} as const;

/** The letter as PDF/A-3b, with the XML inside unless it is a sheet. The logo is a JPEG. */
export async function hybridInvoice(
  { content, logo }: { readonly content: InvoiceContent; readonly logo: Uint8Array | null },
  fonts: FontSource,
): Promise<Blob> {
  const picture = logo ? new Blob([new Uint8Array(logo)], { type: 'image/jpeg' }) : undefined;
  const letter = await renderLetter(content, picture, fonts);
  const pdf = await PDFDocument.load(await letter.arrayBuffer(), { updateMetadata: false });
  const date = pdf.getCreationDate() ?? new Date(content.issuedOn);
  pdf.setModificationDate(date);
  pdf.setProducer('Kladde');
  if (content.kind === 'sheet') {
    pdf.convertToPDFA({ conformance: '3B' });
  } else {
    const xml = new TextEncoder().encode(invoiceXml(content));
    await embedFacturX(pdf, xml, {
      ...profiles[content.invoiceFormat],
      creationDate: date,
      modificationDate: date,
    });
  }
  return new Blob([new Uint8Array(await pdf.save({ useObjectStreams: false }))]);
}
