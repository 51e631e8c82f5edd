import { execFileSync } from 'node:child_process';
import { provideVeraPdf } from '@kladde/scripts/testing/programs';
import { fonts } from '@kladde/server/base/pdf/font-files';
import { hybridInvoice } from '@kladde/server/billing/e-invoice/hybrid';
import { joinPages } from '@kladde/server/billing/e-invoice/join';
import type { InvoiceContent } from '@kladde/shared/billing/content/content';
import { invoiceXml } from '@kladde/shared/billing/e-invoice/xml';
import { FacturX } from 'factur-x-kit';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { pdfPages, pdfPictures } from '../../support/pdf';
import { asXRechnung, cases, invoice, manyLines, seller } from './cases';
import { inManyScripts } from './scripts';
import { archiveVerdicts } from './validators';

const bytesOf = async (pdf: Promise<Blob>): Promise<Buffer> => Buffer.from(await (await pdf).arrayBuffer());
const render = (content: InvoiceContent, logo: Uint8Array | null = null): Promise<Buffer> =>
  bytesOf(hybridInvoice({ content, logo }, fonts));
const poppler = (program: string, input: Buffer, ...options: string[]): Buffer =>
  execFileSync(program, [...options, '-'], { input, maxBuffer: 2 ** 25 });

const logo = await sharp({ create: { width: 90, height: 30, channels: 3, background: 'red' } })
  .jpeg()
  .toBuffer();
const veraPdf = provideVeraPdf();

function says(pdf: Buffer, ...parts: string[]): void {
  const text = pdfPages(pdf).join(' ');
  for (const part of parts) assert.ok(text.includes(part), `"${part}" is not in: ${text}`);
}

test('an invoice is PDF/A-3 with its XML inside, and has the same bytes every time', async () => {
  const pdf = await render(cases.plain, logo);
  const xmp = poppler('pdfinfo', pdf, '-meta').toString();
  for (const part of ['pdfaid:part>3<', 'fx:ConformanceLevel>EN 16931<', 'fx:DocumentFileName>factur-x.xml<'])
    assert.match(xmp, part);
  assert.match(pdf.toString('latin1'), '/AFRelationship /Alternative');
  assert.match(pdf.toString('latin1'), '/S /GTS_PDFA1');
  assert.equal((await FacturX.fromPDF(pdf)).object, (await FacturX.fromXML(invoiceXml(cases.plain))).object);
  assert.equal(pdfPictures(pdf), ['90x30']);
  assert.is(pdfPages(pdf).length, 1);
  says(
    pdf,
    'Ayşe Yıldırım',
    'Gesamtbetrag 1.162,86 €',
    '935,64 € enthalten (§ 35a EStG)',
    '§ 14b',
    '30.03.2026 gewähren wir 2 % Skonto (23,26 €)',
  );
  assert.ok(pdf.equals(await render(cases.plain, logo)));
});

test('a final invoice deducts what was received, and its QR code pays the rest', async () => {
  const pdf = await render(cases.final);
  says(
    pdf,
    'RE-2026-0021 vom 09.03.2026 238,00 € 100,00 € 84,03 € 15,97 €',
    'Umsatzsteuer 19 %: 72,97 €',
    'Noch zu zahlen 691,72 €',
  );
  const page = poppler('pdftoppm', pdf, '-r', '150', '-f', String(pdfPages(pdf).length));
  const [head = '', width, height] = /^P6\s(\d+) (\d+)\s255\s/.exec(page.toString('latin1', 0, 30)) ?? [];
  const raw = { width: Number(width), height: Number(height), channels: 3 } as const;
  const pixels = await sharp(page.subarray(head.length), { raw }).ensureAlpha().raw().toBuffer();
  const code = jsQR(new Uint8ClampedArray(pixels), raw.width, raw.height);
  assert.is(code?.data, `BCD\n002\n1\nSCT\n\n${seller.name}\n${seller.iban}\nEUR691.72\n\n\nRE-2026-0031`);
});

test('the letter lists what is settled, and what is retained', async () => {
  says(
    await render(cases.finalRetention),
    'Zahlung vom 21.03.2026 (RE-2026-0029) -200,00 € Noch zu zahlen 491,72 €',
    // 5 % of 1,148.72 €.
    'Sicherheitseinbehalt -57,44 € Jetzt zu zahlen 434,28 €',
  );
});

test('the table head and the page number are on every page, and no line is lost', async () => {
  const pages = pdfPages(await render(invoice({ locale: 'en', lines: manyLines(45) })));
  assert.ok(pages.length > 2);
  for (const [index, page] of pages.entries()) {
    assert.match(page, `Page ${index + 1} of ${pages.length}`);
    if (page.includes('Leistung')) assert.match(page, 'No. Description Quantity Unit price Amount');
  }
  for (const name of ['Çağrı', 'Żółć', 'Щербакова']) assert.is(pages.join(' ').split(name).length - 1, 45);
});

test('a closing that no longer fits takes the payment details along, and a long one loses no line', async () => {
  const withClosing = async (lines: number) =>
    pdfPages(await render({ ...cases.plain, closing: Array(lines).fill('Danke.').join('\n') }));
  const short = await withClosing(11);
  assert.is(short.length, 2);
  assert.match(short[1] ?? '', /Bitte zahlen Sie.*§ 14b.*(Danke\. ){11}/);
  assert.is((await withClosing(80)).join(' ').split('Danke.').length - 1, 80);
});

test('a sheet says that it is no invoice, and several documents print as one', async () => {
  const sheet = await render({ ...cases.reverseCharge, kind: 'sheet' });
  says(sheet, 'Dieses Blatt ist keine Rechnung', 'Steuerschuldnerschaft des Leistungsempfängers');
  assert.not.match(pdfPages(sheet).join(), 'Verwendungszweck');
  assert.not.match(sheet.toString('latin1'), 'EmbeddedFile');
  const cancellation = await render(cases.cancellation);
  says(
    cancellation,
    'stornieren wir die Schlussrechnung RE-2026-0031 vom 20.03.2026',
    'Gesamtbetrag -1.148,72 €',
  );
  const both = await bytesOf(joinPages([sheet, cancellation]));
  assert.equal(pdfPages(both), [...pdfPages(sheet), ...pdfPages(cancellation)]);
});

(veraPdf ? test : test.skip)('veraPDF takes the documents for PDF/A-3b, and not the bare pages', async () => {
  const documents = {
    logo: await render(cases.plain, logo),
    cyrillic: await render(asXRechnung(cases.collective)),
    scripts: await render(inManyScripts),
    odd: await render(cases.oddText),
    sheet: await render({ ...cases.mixed, kind: 'sheet' }),
  };
  const bare = await bytesOf(joinPages([documents.logo]));
  assert.equal(archiveVerdicts(veraPdf ?? '', { ...documents, bare }), {
    logo: 'PASS',
    cyrillic: 'PASS',
    scripts: 'PASS',
    odd: 'PASS',
    sheet: 'PASS',
    bare: 'FAIL',
  });
});

test.run();
