import type { InvoiceContentInput } from '@kladde/shared/billing/content/content';
import { correctionOf } from '@kladde/shared/billing/content/follow-ups';
import { missingForInvoice } from '@kladde/shared/billing/content/missing';
import { grossOf, invoiceTotals, sharesOfGross } from '@kladde/shared/billing/content/totals';
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { buyer, cases, invoice, seller } from './cases';

const priced = (...prices: string[]): InvoiceContentInput['lines'] =>
  prices.map((unitPrice) => ({ description: 'Ware', unitPrice }));
const missing = (changes: Partial<InvoiceContentInput>): string[] =>
  missingForInvoice(invoice(changes)).map(({ path }) => path);

test('VAT is on the sum of the rounded lines, and a half rounds away from zero', () => {
  const totals = (...prices: string[]): number[] => {
    const { netCents, vatCents } = invoiceTotals(invoice({ lines: priced(...prices) }));
    return [netCents, vatCents];
  };
  assert.equal(totals('0.015', '0.015', '0.015'), [6, 1]);
  assert.equal(totals('1.5'), [150, 29]);
  assert.equal(totals('-1.495'), [-150, -29]);
});

test('cases that all show 0 % stay apart', () => {
  const shares = invoiceTotals(cases.mixed).vat.map(({ category, percent }) => `${category} ${percent}`);
  assert.equal(shares, ['standard 19', 'standard 7', 'reverse_charge 0', 'zero 0']);
});

test('a discount also lowers the labour share', () => {
  assert.equal(invoiceTotals(cases.plain).labour, { grossCents: 93_564, vatCents: 14_939 });
  assert.equal(invoiceTotals(cases.final).labour, { grossCents: 90_757, vatCents: 14_491 });
});

test('a payment splits over the rates without losing a cent', () => {
  const { vat, grossCents } = invoiceTotals(cases.mixed);
  const addsUp = fc.property(
    fc.integer({ min: 0, max: grossCents }),
    (paid) => grossOf(sharesOfGross(vat, paid)) === paid,
  );
  fc.assert(addsUp, { seed: 1, numRuns: 300 });
  assert.equal(sharesOfGross(vat, grossCents), vat);
});

test('a correction keeps the last day of the cash discount, and what kind of invoice it is', () => {
  assert.equal(cases.correction.terms, { dueOn: '2026-04-19', cashDiscount: { percent: '2', days: 7 } });
  const again = correctionOf(cases.correction, { number: 'RE-9', issuedOn: '2026-04-01' });
  assert.is(again.terms?.cashDiscount, null);
  assert.equal(again.preceding, { number: 'RE-2026-0032', issuedOn: '2026-03-23', kind: 'final' });
});

test('what an invoice lacks is named', () => {
  const bare = {
    seller: { name: 'Brandt' },
    buyer: { name: 'Stadt', kind: 'public' as const },
    servicePeriod: null,
    terms: null,
  };
  const byLaw = [
    'seller.address',
    'seller.taxNumber',
    'buyer.address',
    'servicePeriod',
    'lines.0.unitPrice',
    'terms',
  ];
  const lines = [{ description: 'Ware' }];
  assert.equal(missing({ ...bare, lines }), byLaw);
  assert.equal(missing({ ...bare, lines, invoiceFormat: 'xrechnung' }).slice(byLaw.length), [
    'buyer.leitwegId',
    'buyer.email',
    'seller.email',
    'seller.phone',
  ]);
  assert.equal(missing({ lines: [] }), ['lines']);
  const atRate = (vatPercent: string): string[] =>
    missing({ lines: [{ description: 'Ware', unitPrice: '1000', vatPercent }] });
  assert.equal(['0', '0.19', '0.499999', '0.5'].map(atRate), [['lines.0.taxCategory'], ['vat'], ['vat'], []]);
  assert.equal(missing({ lines: cases.reverseCharge.lines }), []);
  assert.equal(missing({ lines: [...cases.smallBusiness.lines, ...priced('1')] }), ['lines']);
  assert.equal(missing({ seller: { ...seller, vatId: '123456789' } }), ['seller.vatId']);
  assert.equal(missing({ buyer: { ...buyer, address: { ...buyer.address, country: 'Atlantis' } } }), [
    'buyer.address.country',
  ]);
});

test.run();
