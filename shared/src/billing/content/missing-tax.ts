import { fill, fillEach, type Phrase } from '@kladde/sync-protocol/phrase';
import type { FieldProblem } from '@kladde/sync-protocol/refusal';
import { type Region, regionOfWork } from '../../base/identifiers/countries';
import { plainVatId } from '../../base/identifiers/vat-id';
import type { InvoiceContent, InvoiceLine, TaxCategory } from './content';
import { taxCategoryLabels } from './phrases';
import { invoiceLineCents, lacksReason, taxedLines, taxOf } from './totals';

const phrases = {
  reason: {
    de: 'Für „{line}“ fehlt der Grund für 0 % Umsatzsteuer. Bitte wählen Sie den Steuerfall. Ein Sicherheitseinbehalt ist keine Position, sondern eine Zahlungsbedingung.',
    en: '“{line}” needs the reason for its 0 % VAT. Please choose the VAT case. A retention is not a line but a term of payment.',
  },
  tinyRate: {
    de: 'Eine E-Rechnung kann keinen Steuersatz zwischen 0 und 0,5 % ausweisen. Bitte geben Sie bei „{line}“ den Satz in Prozent an, etwa 19.',
    en: 'An electronic invoice cannot state a VAT rate between 0 and 0.5 %. Please give the rate of “{line}” in per cent, such as 19.',
  },
  smallBusiness: {
    de: 'Eine Rechnung als Kleinunternehmer (§ 19 UStG) darf keine Umsatzsteuer ausweisen.',
    en: 'The invoice of a small business (§ 19 UStG) must not show VAT.',
  },
  alone: {
    de: 'Eine E-Rechnung über nicht steuerbare Leistungen darf keinen anderen Steuerfall enthalten. Bitte wählen Sie diesen Fall für alle Positionen, oder stellen Sie für die übrigen eine eigene Rechnung.',
    en: 'An electronic invoice for work that is not taxable here can hold no other VAT case. Please choose this case for all lines, or bill the others separately.',
  },
  seller: {
    de: 'Für den Steuerfall „{name}“ fehlt die USt-IdNr. Ihres Betriebs.',
    en: 'The VAT case “{name}” needs the VAT ID of your business.',
  },
  buyer: {
    de: 'Für den Steuerfall „{name}“ fehlt die USt-IdNr. des Empfängers.',
    en: 'The VAT case “{name}” needs the VAT ID of the recipient.',
  },
  foreignVatId: {
    de: 'Für eine innergemeinschaftliche Lieferung braucht der Empfänger die USt-IdNr. eines anderen EU-Staats.',
    en: 'For an intra-Community supply, the recipient needs a VAT ID of another EU state.',
  },
  place: {
    de: 'Der Steuerfall „{name}“ gilt nur {place}. Es zählt das Land des Objekts, ohne Objekt das des Empfängers.',
    en: 'The VAT case “{name}” holds only {place}. The country of the site counts, or with no site that of the recipient.',
  },
  siteCountry: {
    de: 'Das Land „{country}“ des Objekts ist unbekannt. Bitte geben Sie sein Kürzel an, etwa AT.',
    en: 'The country “{country}” of the site is unknown. Please give its code, such as AT.',
  },
} satisfies Record<string, Phrase>;

interface Needs {
  readonly regions: readonly Region[];
  readonly place: Phrase;
  readonly vatIds: readonly ('seller' | 'buyer')[];
}

const inEu: Needs = {
  regions: ['eu'],
  place: { de: 'für einen anderen EU-Staat', en: 'for another EU state' },
  vatIds: ['seller', 'buyer'],
};

/** The VAT IDs are those of § 14a UStG, and for an export that of EN 16931 (BR-G-02). */
const needs: Partial<Record<TaxCategory, Needs>> = {
  reverse_charge: { regions: ['germany'], place: { de: 'in Deutschland', en: 'in Germany' }, vatIds: [] },
  reverse_charge_abroad: inEu,
  intra_community: inEu,
  export: {
    regions: ['third'],
    place: { de: 'für ein Land außerhalb der EU', en: 'for a country outside the EU' },
    vatIds: ['seller'],
  },
  not_taxable: { regions: ['eu', 'third'], place: { de: 'im Ausland', en: 'abroad' }, vatIds: [] },
};

function ofLine(line: InvoiceLine, index: number): FieldProblem[] {
  const { category, percent } = taxOf(line);
  // EN 16931 (BR-CO-17) allows no VAT at a rate that rounds to 0 %.
  if (line.kind !== 'item' || category !== 'standard' || Number(percent) >= 0.5) return [];
  const named = { line: line.description.slice(0, 80) };
  if (!lacksReason(line)) return [{ path: 'vat', message: fill(phrases.tinyRate, named) }];
  if (!invoiceLineCents(line)) return [];
  return [{ path: `lines.${index}.taxCategory`, message: fill(phrases.reason, named) }];
}

function ofCase(content: InvoiceContent, category: TaxCategory): FieldProblem[] {
  const need = needs[category];
  if (!need) return [];
  const { buyer, orders } = content;
  const named = (phrase: Phrase): Phrase =>
    fillEach(phrase, (locale) => ({ name: taxCategoryLabels[category][locale], place: need.place[locale] }));
  const sites = orders.length > 0 ? orders.map(({ site }) => site?.address) : [null];
  const regions = sites.map((site) => regionOfWork(site, buyer.address));
  const problems: FieldProblem[] = need.vatIds
    .filter((party) => !content[party].vatId)
    .map((party) => ({ path: `${party}.vatId`, message: named(phrases[party]) }));
  if (category === 'intra_community' && plainVatId(buyer.vatId ?? '').startsWith('DE')) {
    problems.push({ path: 'buyer.vatId', message: phrases.foreignVatId });
  }
  if (regions.some((region) => need.regions.includes(region))) return problems;
  if (!regions.includes('unknown')) {
    return [...problems, { path: 'vat', message: named(phrases.place) }];
  }
  // The recipient's unknown country is named with the address.
  const country = sites[regions.indexOf('unknown')]?.country;
  return country ? [...problems, { path: 'vat', message: fill(phrases.siteCountry, { country }) }] : problems;
}

/** What the VAT cases of a document need. One that follows an issued invoice keeps the cases of that invoice. */
export function missingForTax(content: InvoiceContent): FieldProblem[] {
  const items = taxedLines(content.lines).filter((line) => line.kind === 'item' && !lacksReason(line));
  const categories = new Set(items.map((line) => line.taxCategory));
  const problems = content.lines.flatMap(ofLine);
  if (categories.has('small_business') && categories.has('standard')) {
    problems.push({ path: 'lines', message: phrases.smallBusiness });
  }
  // EN 16931, BR-O-11.
  if (categories.has('not_taxable') && categories.size > 1) {
    problems.push({ path: 'vat', message: phrases.alone });
  }
  if (content.preceding) return problems;
  return [...problems, ...[...categories].flatMap((category) => ofCase(content, category))];
}
