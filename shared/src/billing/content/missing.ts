import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import type { FieldProblem } from '@kladde/sync-protocol/refusal';
import { countryCodeOf } from '../../base/identifiers/countries';
import { leitwegIdFault } from '../../base/identifiers/leitweg-id';
import { isVatId } from '../../base/identifiers/vat-id';
import type { Address } from '../../base/values';
import type { InvoiceContent } from './content';
import { missingForTax } from './missing-tax';
import { invoiceTotals } from './totals';

const phrases = {
  sellerAddress: {
    de: 'Die Anschrift Ihres Betriebs ist unvollständig: Straße, Postleitzahl und Ort sind nötig.',
    en: 'The address of your business is incomplete: it needs street, postcode and town.',
  },
  buyerAddress: {
    de: 'Die Anschrift des Rechnungsempfängers ist unvollständig: Straße, Postleitzahl und Ort sind nötig.',
    en: 'The address of the invoice recipient is incomplete: it needs street, postcode and town.',
  },
  country: {
    de: 'Das Land „{country}“ ist unbekannt. Bitte geben Sie sein Kürzel an, etwa AT.',
    en: 'The country “{country}” is unknown. Please give its code, such as AT.',
  },
  taxNumber: {
    de: 'Die Steuernummer oder USt-IdNr. Ihres Betriebs fehlt.',
    en: 'The tax number or VAT ID of your business is missing.',
  },
  vatId: {
    de: 'Die USt-IdNr. „{id}“ muss mit dem Länderkürzel beginnen, etwa DE123456789.',
    en: 'The VAT ID “{id}” must start with the country code, as in DE123456789.',
  },
  period: { de: 'Der Leistungszeitraum fehlt.', en: 'The service period is missing.' },
  backwards: {
    de: 'Der Leistungszeitraum endet vor seinem Beginn.',
    en: 'The service period ends before it starts.',
  },
  lines: { de: 'Die Rechnung hat keine Position.', en: 'The invoice has no line.' },
  price: { de: 'Für „{line}“ fehlt der Preis.', en: '“{line}” has no price.' },
  terms: { de: 'Das Zahlungsziel fehlt.', en: 'The due date is missing.' },
  preceding: {
    de: 'Die Nummer der ursprünglichen Rechnung fehlt.',
    en: 'The number of the original invoice is missing.',
  },
  leitwegId: {
    de: 'Für eine XRechnung fehlt die Leitweg-ID des Empfängers.',
    en: 'An XRechnung needs the Leitweg-ID of the recipient.',
  },
  buyerEmail: {
    de: 'Für eine XRechnung fehlt die E-Mail-Adresse des Empfängers.',
    en: 'An XRechnung needs the e-mail address of the recipient.',
  },
  sellerEmail: {
    de: 'Für eine XRechnung fehlt die E-Mail-Adresse Ihres Betriebs.',
    en: 'An XRechnung needs the e-mail address of your business.',
  },
  sellerPhone: {
    de: 'Für eine XRechnung fehlt die Telefonnummer Ihres Betriebs.',
    en: 'An XRechnung needs the phone number of your business.',
  },
  iban: {
    de: 'Die IBAN Ihres Betriebs fehlt. Ohne sie sagt die Rechnung nicht, wohin zu zahlen ist.',
    en: 'The IBAN of your business is missing. Without it, the invoice does not say where to pay.',
  },
} satisfies Record<string, Phrase>;

function when(isLacking: boolean, path: string, message: Phrase): FieldProblem[] {
  return isLacking ? [{ path, message }] : [];
}

function ofParty(
  path: 'seller' | 'buyer',
  { address, vatId }: { address: Address | null; vatId: string | null },
): FieldProblem[] {
  const country = address?.country ?? '';
  return [
    ...when(
      !(address?.street && address.postalCode && address.city),
      `${path}.address`,
      phrases[`${path}Address`],
    ),
    ...when(!countryCodeOf(address), `${path}.address.country`, fill(phrases.country, { country })),
    ...when(vatId !== null && !isVatId(vatId), `${path}.vatId`, fill(phrases.vatId, { id: vatId ?? '' })),
  ];
}

function ofXRechnung({ seller, buyer, orders }: InvoiceContent): FieldProblem[] {
  const hasReference = buyer.kind !== 'public' && Boolean(orders[0]?.reference ?? buyer.customerNumber);
  return [
    ...when(!buyer.leitwegId && !hasReference, 'buyer.leitwegId', phrases.leitwegId),
    ...when(!buyer.email && !buyer.leitwegId, 'buyer.email', phrases.buyerEmail),
    ...when(!seller.email, 'seller.email', phrases.sellerEmail),
    ...when(!/(\d.*){3}/.test(seller.phone ?? ''), 'seller.phone', phrases.sellerPhone),
  ];
}

/**
 * What § 14 UStG, EN 16931 and, where chosen, XRechnung still ask for. The number is left out, since it is
 * given last. A sheet is checked as the invoice that it previews.
 */
export function missingForInvoice(content: InvoiceContent): FieldProblem[] {
  const { kind, seller, buyer, lines, servicePeriod: period } = content;
  const isReversal = kind === 'cancellation' || kind === 'credit';
  // A document that follows an issued one has its recipient, which can no longer be changed.
  const leitwegFault = !content.preceding && leitwegIdFault(buyer.leitwegId);
  return [
    ...ofParty('seller', seller),
    ...when(!seller.vatId && !seller.taxNumber, 'seller.taxNumber', phrases.taxNumber),
    ...when(!seller.iban && !isReversal && invoiceTotals(content).dueCents > 0, 'seller.iban', phrases.iban),
    ...ofParty('buyer', buyer),
    ...(leitwegFault ? [{ path: 'buyer.leitwegId', message: leitwegFault }] : []),
    ...when(!period, 'servicePeriod', phrases.period),
    ...when(period !== null && period.to < period.from, 'servicePeriod', phrases.backwards),
    ...when(!lines.some((line) => line.kind === 'item'), 'lines', phrases.lines),
    ...lines.flatMap((line, index) =>
      when(
        line.kind === 'item' && line.unitPrice === null,
        `lines.${index}.unitPrice`,
        fill(phrases.price, { line: line.description.slice(0, 80) }),
      ),
    ),
    ...missingForTax(content),
    ...when(!isReversal && !content.terms, 'terms', phrases.terms),
    ...when((isReversal || kind === 'correction') && !content.preceding, 'preceding', phrases.preceding),
    ...(content.invoiceFormat === 'xrechnung' ? ofXRechnung(content) : []),
  ];
}
