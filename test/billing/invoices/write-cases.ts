import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fonts } from '@kladde/server/base/pdf/font-files';
import { hybridInvoice } from '@kladde/server/billing/e-invoice/hybrid';
import { invoiceXml } from '@kladde/shared/billing/e-invoice/xml';
import { asXRechnung, cases } from './cases';

// Writes every case as PDF and XML in both formats, for validators that the tests cannot install.

const folder = process.argv[2] ?? 'test/output/invoices';
mkdirSync(folder, { recursive: true });
for (const [name, zugferd] of Object.entries(cases)) {
  for (const content of [zugferd, asXRechnung(zugferd)]) {
    const path = join(folder, `${name}-${content.invoiceFormat}`);
    const pdf = await hybridInvoice({ content, logo: null }, fonts);
    writeFileSync(`${path}.pdf`, Buffer.from(await pdf.arrayBuffer()));
    writeFileSync(`${path}.xml`, invoiceXml(content));
  }
}
