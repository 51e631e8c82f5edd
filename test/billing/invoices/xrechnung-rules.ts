const SPECIFICATION = 'urn:cen.eu:en16931:2017#compliant#urn:xeinkauf.de:kosit:xrechnung_3.0';
const CODED_DISCOUNT = /^#SKONTO#TAGE=\d+#PROZENT=\d+\.\d\d#(BASISBETRAG=-?\d+\.\d\d#)?\n$/;

/**
 * The ids of the German rules that an XRechnung breaks. This is our own reading of them, not KoSIT's Schematron,
 * and leaves out those for parts that Kladde never writes, such as direct debits and attachments.
 */
export function xrechnungFaults(xml: string): string[] {
  const at = (...path: string[]): string =>
    path.reduce(
      (outer, name) =>
        new RegExp(`<\\w+:${name}(?: [^>]*)?>(.*?)</\\w+:${name}>`, 's').exec(outer)?.[1] ?? '',
      xml,
    );
  const has = (...path: string[]): boolean => at(...path).trim() !== '';
  const contact = ['SellerTradeParty', 'DefinedTradeContact'];
  const type = at('ExchangedDocument', 'TypeCode');
  const means = at('SpecifiedTradeSettlementPaymentMeans', 'TypeCode');
  const coded = at('SpecifiedTradePaymentTerms', 'Description').match(/^ *#.*\n?/gm) ?? [];
  const rules = {
    'BR-DE-1': means !== '',
    'BR-DE-2': has(...contact),
    'BR-DE-3': has('SellerTradeParty', 'CityName'),
    'BR-DE-4': has('SellerTradeParty', 'PostcodeCode'),
    'BR-DE-5': has(...contact, 'PersonName'),
    'BR-DE-6': has(...contact, 'CompleteNumber'),
    'BR-DE-7': has(...contact, 'URIID'),
    'BR-DE-8': has('BuyerTradeParty', 'CityName'),
    'BR-DE-9': has('BuyerTradeParty', 'PostcodeCode'),
    'BR-DE-10': !has('ShipToTradeParty') || has('ShipToTradeParty', 'CityName'),
    'BR-DE-11': !has('ShipToTradeParty') || has('ShipToTradeParty', 'PostcodeCode'),
    'BR-DE-15': has('BuyerReference'),
    'BR-DE-16': at('CategoryCode') === 'O' || has('SellerTradeParty', 'SpecifiedTaxRegistration', 'ID'),
    'BR-DE-17': ['326', '380', '381', '384', '389', '875', '876', '877'].includes(type),
    'BR-DE-18': coded.every((line) => CODED_DISCOUNT.test(line)),
    'BR-DE-21': at('GuidelineSpecifiedDocumentContextParameter', 'ID') === SPECIFICATION,
    'BR-DE-23-a': !['30', '58'].includes(means) || has('PayeePartyCreditorFinancialAccount', 'IBANID'),
    'BR-DE-26': type !== '384' || has('InvoiceReferencedDocument'),
    'BR-DE-27': /(\d.*){3}/.test(at(...contact, 'CompleteNumber')),
  };
  return Object.entries(rules).flatMap(([id, holds]) => (holds ? [] : id));
}
