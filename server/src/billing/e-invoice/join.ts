import { PDFDocument } from '@cantoo/pdf-lib';

/** The pages alone, for the printer: no XML comes along, so the result is no electronic invoice. */
export async function joinPages(pdfs: readonly Uint8Array[]): Promise<Blob> {
  const all = await PDFDocument.create({ updateMetadata: false });
  for (const bytes of pdfs) {
    const pdf = await PDFDocument.load(bytes, { updateMetadata: false });
    for (const page of await all.copyPages(pdf, pdf.getPageIndices())) all.addPage(page);
  }
  return new Blob([new Uint8Array(await all.save())]);
}
