import { randomUUID } from 'node:crypto';
import { fonts } from '@kladde/server/base/pdf/font-files';
import { hybridInvoice } from '@kladde/server/billing/e-invoice/hybrid';
import { printReport } from '@kladde/server/field/reports/print-report';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { misplacedWords, pdfPages } from '../../support/pdf';
import { buyer, invoice, seller } from './cases';

/** Wide capitals, a word whose letters come from two font files by turns, and Cyrillic. */
const words = [
  'WÄRMEDÄMMVERBUNDSYSTEMMONTAGEN',
  'Pięćdziesięciogroszówką'.repeat(3),
  'Электрофотополупроводниковый',
];
const long = words.join(' ');
const address = { street: long, postalCode: '04109', city: 'Şanlıurfa' };

/** Only the Cyrillic word has a "ф", so their count tells that no text was cut. */
async function assertWhole(document: Promise<Blob>, times: number): Promise<string> {
  const pdf = new Uint8Array(await (await document).arrayBuffer());
  const text = pdfPages(pdf).join(' ');
  assert.equal(misplacedWords(pdf), []);
  assert.is(text.match(/ф/g)?.length, times);
  assert.not.match(text, /[?\u00ad]|\p{L}- /u);
  return text;
}

test('long words stay in their columns on an invoice, and a date stays in one piece', async () => {
  const content = invoice({
    locale: 'en',
    number: `RE-${'8'.repeat(37)}`,
    seller: { ...seller, bankName: words[0] ?? null },
    buyer: { ...buyer, address },
    orders: [{ title: long, reference: long }],
    lines: [
      {
        description: long,
        longText: long,
        unit: 'Verpackungseinheiten',
        quantity: '123456.789',
        unitPrice: '1234.5678',
      },
      { description: long, unitPrice: '9999999.99', vatPercent: '7' },
    ],
    adjustments: [{ kind: 'discount', percent: '3', reason: long }],
    closing: long,
  });
  const text = await assertWhole(hybridInvoice({ content, logo: null }, fonts), 8);
  assert.match(text, '€152,415,776.39');
  assert.match(text, '€9,999,999.99 7%');
  assert.not.match(text, /\d\/ /);
});

test('long words stay in their columns on a report, which prints other scripts too', async () => {
  const at = '2026-03-04T07:00:00.000Z';
  const report = printReport(
    {
      jpegs: new Map(),
      report: {
        status: 'approved',
        revision: 1,
        approvedAt: at,
        signerName: long,
        signatureClientId: randomUUID(),
        unsignedKind: null,
        unsignedReason: null,
      },
      snapshot: {
        format: 1,
        kind: 'daily',
        date: '2026-03-04',
        takenAt: at,
        locale: 'de',
        timeZone: 'Europe/Berlin',
        company: { ...seller, address: null },
        customer: { name: `Firma ${long}`, number: null, address },
        site: null,
        order: { id: randomUUID(), number: null, title: long, reference: null },
        people: [],
        summary: `${long} 王小明 สมชาย שרה محمد`,
        timeEntries: [{ person: long, kind: 'work', startedAt: at, endedAt: '2026-03-04T08:00:00.000Z' }],
        totals: { travel: 0, work: 3_600_000, pause: 0 },
        materials: [{ description: long, articleNumber: long, quantity: '123456.789', unit: long }],
        checklist: [{ title: long, done: true, value: long, unit: null }],
        notes: [{ person: long, recordedAt: at, text: long }],
        photos: [{ clientId: randomUUID(), sha256: null, caption: long, phase: null, recordedAt: at }],
      },
    },
    fonts,
  );
  const text = await assertWhole(report, 14);
  for (const name of ['王小明', 'สมชาย', 'שרה', 'محمد']) assert.match(text, name);
});

test.run();
