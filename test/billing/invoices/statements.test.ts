import { withCountryName } from '@kladde/shared/base/identifiers/countries';
import { leitwegIdFault } from '@kladde/shared/base/identifiers/leitweg-id';
import { addressLines } from '@kladde/shared/base/language/format';
import type { InvoiceContent } from '@kladde/shared/billing/content/content';
import { creditOf } from '@kladde/shared/billing/content/follow-ups';
import { missingForInvoice } from '@kladde/shared/billing/content/missing';
import { invoiceTotals } from '@kladde/shared/billing/content/totals';
import { invoiceXml } from '@kladde/shared/billing/e-invoice/xml';
import { paymentCode } from '@kladde/shared/billing/letter/payment-code';
import { paymentSentences } from '@kladde/shared/billing/letter/payment-wording';
import { invoiceFileName } from '@kladde/shared/billing/letter/wording';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { buyer, cases, inAustria, inSwitzerland, invoice, paid, seller, simple, texts } from './cases';

const plain = (text: string): string => text.replaceAll('\u00a0', ' ');
const xmlOf = (content: InvoiceContent): string => plain(invoiceXml(content));
const said = (content: InvoiceContent): string =>
  plain(paymentSentences(content, invoiceTotals(content)).join(' '));
const missing = (content: InvoiceContent): string[] => missingForInvoice(content).map(({ path }) => path);

/** The XML's total, prepaid amount and amount due, and then the amount of the QR code. */
function amounts(content: InvoiceContent): (string | undefined)[] {
  const names = ['GrandTotalAmount', 'TotalPrepaidAmount', 'DuePayableAmount'];
  const code = paymentCode(content, invoiceTotals(content));
  return [...names.flatMap((name) => texts(xmlOf(content), name)), code?.split('\n')[7]];
}

test('each case without VAT has its own category, code and words', () => {
  const expected = [
    [cases.passThrough, 'E', ['VATEX-EU-79-C'], 'in Ihrem Namen und für Ihre Rechnung'],
    [cases.export, 'G', ['VATEX-EU-G'], 'Steuerfreie Ausfuhrlieferung'],
    [cases.intraCommunity, 'K', ['VATEX-EU-IC'], 'Steuerfreie innergemeinschaftliche Lieferung'],
    [cases.reverseChargeAbroad, 'AE', ['VATEX-EU-AE'], 'Steuerschuldnerschaft des Leistungsempfängers'],
    [cases.notTaxable, 'O', ['VATEX-EU-O'], 'In Deutschland nicht steuerbar'],
    [cases.smallBusinessWithFee, 'E', [], 'Kleinunternehmer'],
  ] as const;
  for (const [content, category, codes, words] of expected) {
    const xml = xmlOf(content);
    assert.is(texts(xml, 'CategoryCode').at(-1), category);
    assert.equal(texts(xml, 'ExemptionReasonCode'), codes);
    assert.match(texts(xml, 'ExemptionReason').join(), words);
    assert.not.match(xml, /§ 12|§ 13b/);
  }
  // 786.25 € of labour with 149.39 € of VAT, and the fee of 85 €.
  assert.is(invoiceTotals(cases.passThrough).grossCents, 102_064);
});

test('a line at 0 % needs its reason, unless it costs nothing', () => {
  const atZero = (unitPrice: string) =>
    invoice({ lines: [...simple().lines, { description: 'Einbehalt', unitPrice, vatPercent: '0' }] });
  assert.equal(missing(atZero('-29.75')), ['lines.1.taxCategory']);
  assert.match(missingForInvoice(atZero('-29.75'))[0].message.en, /“Einbehalt”.*term of payment/);
  assert.equal(missing(atZero('0')), []);
  assert.equal(texts(xmlOf(atZero('0')), 'RateApplicablePercent'), ['19', '19', '19']);
});

test('a VAT case names the IDs and the country that it lacks', () => {
  const lacks = (taxCategory, changes = {}) =>
    missing(invoice({ lines: [{ description: 'Ware', unitPrice: '100', taxCategory }], ...changes }));
  const noVatId = { seller: { ...seller, vatId: null } };
  assert.equal(lacks('reverse_charge'), []);
  assert.equal(lacks('reverse_charge', inAustria), ['vat']);
  assert.equal(lacks('reverse_charge_abroad', noVatId), ['seller.vatId', 'buyer.vatId', 'vat']);
  assert.equal(lacks('intra_community', { ...inAustria, buyer: { ...inAustria.buyer, vatId: 'DE1234' } }), [
    'buyer.vatId',
  ]);
  assert.equal(lacks('export', inAustria), ['vat']);
  assert.equal(lacks('export', { ...inSwitzerland, ...noVatId }), ['seller.vatId']);
  assert.equal(lacks('not_taxable'), ['vat']);
  assert.equal(missing({ ...cases.notTaxable, lines: [...cases.notTaxable.lines, ...simple().lines] }), [
    'vat',
  ]);
});

test('the labour share is stated only inside the EEA, and the duty to keep only for taxed work', () => {
  const notes = (content: InvoiceContent): string[] => xmlOf(content).match(/§ 35a|§ 14b/g) ?? [];
  assert.equal(notes(cases.plain), ['§ 35a', '§ 14b']);
  assert.equal(notes(cases.smallBusiness), ['§ 35a']);
  assert.equal(notes({ ...cases.notTaxable, buyer: { ...cases.notTaxable.buyer, kind: 'private' } }), []);
});

test('a Leitweg-ID is checked for its form and its check digits', () => {
  for (const id of [
    '04011000-1234512345-06',
    '991-33333TEST-33',
    '991-33333test-33',
    '992-90009-96',
    '99-92',
  ]) {
    assert.is(leitwegIdFault(id), null, id);
  }
  for (const id of ['kommt noch', '04011000-1234512345', '04011000123451234506']) {
    assert.match(leitwegIdFault(id)?.en ?? '', 'is not a Leitweg-ID');
  }
  assert.match(leitwegIdFault('04011000-1234512354-06')?.en ?? '', 'check digits');
  assert.equal(missing(invoice({ buyer: { ...buyer, leitwegId: 'kommt noch' } })), ['buyer.leitwegId']);
});

test('only a document that asks for a payment needs an IBAN', () => {
  const withoutIban = (content: InvoiceContent) =>
    missing({ ...content, seller: { ...content.seller, iban: null } });
  const { plain: unpaid, billedAgain, credit, cancellation } = cases;
  assert.equal([unpaid, billedAgain, credit, cancellation].map(withoutIban), [['seller.iban'], [], [], []]);
});

test('a cash discount for the whole term is not contradicted', () => {
  assert.is(
    said(cases.longCashDiscount),
    'Bitte zahlen Sie 595,00 € bis zum 30.03.2026. Bei Zahlung bis zum 30.03.2026 gewähren wir 2 % Skonto (11,90 €); Sie zahlen dann 583,10 €.',
  );
});

test('what is already settled is not asked for again', () => {
  assert.equal(amounts(cases.billedAgain), ['595.00', '595.00', '0.00', undefined]);
  assert.is(said(cases.billedAgain), 'Es ist nichts zu zahlen.');
  // 714 € were paid, and 19 € refunded.
  assert.equal(amounts(cases.billedLower), ['595.00', '695.00', '-100.00', undefined]);
  assert.match(said(cases.billedLower), 'Guthaben von 100,00 €');
  // 300 € paid, 6 € of cash discount and a credit note of 119 €.
  assert.equal(amounts(cases.paidCorrection), ['595.00', '425.00', '170.00', 'EUR170.00']);
  assert.match(xmlOf(cases.paidCorrection), 'Gutschrift vom 22.03.2026 (RE-2026-0030): -119,00 €');
  assert.not.match(xmlOf({ ...cases.paidCorrection, prepaid: [paid(59_500)] }), /Bitte zahlen|nur einmal/);
});

test('a credit note has positive amounts, cites its invoice, and neither it nor its cancellation asks for money', () => {
  const xml = xmlOf(cases.credit);
  assert.is(texts(xml, 'TypeCode')[0], '381');
  assert.is(texts(xml, 'IssuerAssignedID').at(-1), 'RE-2026-0031');
  assert.match(said(cases.credit), 'Unsere Forderung aus RE-2026-0031 sinkt um 119,00 €.');
  assert.match(xml, 'keine Abrechnung durch den Leistungsempfänger');
  assert.is(invoiceFileName(cases.credit, 'pdf'), 'Kaufmaennische-Gutschrift_RE-2026-0032.pdf');
  assert.match(said(cases.creditCancellation), 'Die Minderung um 119,00 € entfällt.');
  for (const content of [cases.credit, cases.creditCancellation]) {
    assert.equal(amounts(content), ['119.00', '0.00', '119.00', undefined]);
    assert.not.match(xmlOf(content), /Bitte zahlen|erstatte|IBAN|DueDate|§ 35a|§ 14b/);
  }
  const ofLabour = creditOf(cases.instalment, { number: 'G', issuedOn: '2026-03-23' }, cases.plain.lines);
  assert.match(xmlOf(ofLabour), 'Von der Minderung entfallen 935,64 €');
  assert.not.match(xmlOf(ofLabour), 'Ihre Zahlung auf diesen Abschlag');
});

test('a retention leaves VAT and the amount due whole, and lowers what is asked for now', () => {
  // 5 % of 595 € are 29.75 €, and 2 % of the other 565.25 € are 11.31 €.
  assert.equal(amounts(cases.retention), ['595.00', '0.00', '595.00', 'EUR565.25']);
  assert.match(
    said(cases.retention),
    /zahlen Sie 565,25 €.*dann 553,94 €.*29,75 € sind am 18.03.2030 fällig/,
  );
  const xml = xmlOf(cases.retention);
  assert.equal(texts(xml, 'TaxTotalAmount'), ['95.00']);
  assert.equal(texts(xml, 'SubjectCode'), ['PMT']);
  assert.match(xml, '#SKONTO#TAGE=10#PROZENT=2.00#BASISBETRAG=565.25#\n');
  assert.match(said(cases.instalmentRetention), '17,85 € sind mit der Schlussrechnung fällig');
  assert.equal(amounts(cases.onlyRetention), ['595.00', '565.25', '29.75', undefined]);
  assert.match(said(cases.onlyRetention), /^Zurzeit ist nichts zu zahlen/);
});

test('the address window names a country that was typed as its code', () => {
  const printed = (country) => addressLines(withCountryName({ ...buyer.address, country }, 'de')).slice(2);
  assert.equal(['CH', 'A', 'Austria', 'D', 'Atlantis'].map(printed), [
    ['Schweiz'],
    ['Österreich'],
    ['Österreich'],
    [],
    ['Atlantis'],
  ]);
});

test.run();
