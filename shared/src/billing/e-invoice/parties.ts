import { countryCodeOf, regionOfWork } from '../../base/identifiers/countries';
import { plainVatId } from '../../base/identifiers/vat-id';
import type { Address } from '../../base/values';
import type { Buyer, InvoiceContent, InvoicedOrder, Seller, TaxCategory } from '../content/content';
import { group, leaf, type XmlChild } from './element';

const LEITWEG_SCHEME = '0204';

function postalAddress(address: Address | null, careOf: string | null = null): XmlChild {
  return group(
    'ram:PostalTradeAddress',
    leaf('ram:PostcodeCode', address?.postalCode),
    leaf('ram:LineOne', address?.street),
    leaf('ram:LineTwo', careOfLine(careOf)),
    leaf('ram:CityName', address?.city),
    leaf('ram:CountryID', countryCodeOf(address)),
  );
}

export function careOfLine(careOf: string | null): string | null {
  return careOf && (/^(c\/o|z\. ?H|p\. ?A)/i.test(careOf) ? careOf : `c/o ${careOf}`);
}

function electronicAddress(address: string | null, schemeID: string): XmlChild {
  return group('ram:URIUniversalCommunication', leaf('ram:URIID', address, { schemeID }));
}

function taxRegistration(id: string | null, schemeID: 'VA' | 'FC'): XmlChild {
  return group('ram:SpecifiedTaxRegistration', leaf('ram:ID', id, { schemeID }));
}

/** The VAT cases of a document. */
type TaxCases = readonly TaxCategory[];

/** BR-O-02 allows no VAT ID where nothing is subject to VAT. */
function statedVatId({ vatId }: Seller | Buyer, cases: TaxCases): string | null {
  return vatId && !cases.includes('not_taxable') ? plainVatId(vatId) : null;
}

export function sellerParty(seller: Seller, cases: TaxCases): XmlChild {
  const vatId = statedVatId(seller, cases);
  return group(
    'ram:SellerTradeParty',
    // BR-CO-26 asks for an identifier, and does not count the tax number's own field.
    !vatId && leaf('ram:ID', seller.taxNumber ?? seller.vatId),
    leaf('ram:Name', seller.name),
    leaf('ram:Description', seller.legalNotice),
    group(
      'ram:DefinedTradeContact',
      leaf('ram:PersonName', seller.contactName ?? seller.name),
      group('ram:TelephoneUniversalCommunication', leaf('ram:CompleteNumber', seller.phone)),
      group('ram:EmailURIUniversalCommunication', leaf('ram:URIID', seller.email)),
    ),
    postalAddress(seller.address),
    electronicAddress(seller.email, 'EM'),
    taxRegistration(vatId, 'VA'),
    taxRegistration(seller.taxNumber, 'FC'),
  );
}

export function buyerParty(buyer: Buyer, cases: TaxCases): XmlChild {
  const vatId = statedVatId(buyer, cases);
  return group(
    'ram:BuyerTradeParty',
    leaf('ram:ID', buyer.customerNumber),
    leaf('ram:Name', buyer.name),
    // § 13b UStG needs no VAT ID, but BR-AE-02 then asks for a legal identifier, and the name is the only one known.
    !vatId &&
      cases.includes('reverse_charge') &&
      group('ram:SpecifiedLegalOrganization', leaf('ram:ID', buyer.name)),
    postalAddress(buyer.address, buyer.careOf),
    electronicAddress(buyer.email, 'EM') || electronicAddress(buyer.leitwegId, LEITWEG_SCHEME),
    taxRegistration(vatId, 'VA'),
  );
}

/** A site with half an address stands only in the notes. */
function siteParty(site: InvoicedOrder['site'] | undefined): XmlChild {
  if (!site?.address?.postalCode || !site.address.city || !countryCodeOf(site.address)) return null;
  return group('ram:ShipToTradeParty', leaf('ram:Name', site.name), postalAddress(site.address));
}

/** BR-IC-12 asks where goods for another EU state went: to the site, or else to the recipient. */
export function shipToParty({ orders, buyer }: InvoiceContent, cases: TaxCases): XmlChild {
  if (!cases.includes('intra_community')) return orders.length === 1 && siteParty(orders[0]?.site);
  const abroad = orders.find(({ site }) => regionOfWork(site?.address, buyer.address) === 'eu');
  return siteParty(abroad?.site) || siteParty(buyer);
}
