import { Refusal } from '@kladde/sync-protocol/refusal';
import Big from 'big.js';
import { formatCents } from '../../base/language/format';
import { nonEmpty } from '../../base/pdf/text-table';
import type { InvoiceContent, InvoicedOrder, InvoiceKind, TaxCategory } from '../content/content';
import { type InvoiceTotals, invoiceTotals } from '../content/totals';
import {
  asksForPayment,
  dueNowCents,
  paymentSentences,
  prepaidName,
  retentionSentence,
} from '../letter/payment-wording';
import {
  instalmentSentence,
  invoiceTitle,
  legalNotes,
  orderDetails,
  orderName,
  statementOf,
} from '../letter/wording';
import { allowancesOrCharges, euros, lineItems, summation, taxBreakdown, textOf } from './amounts';
import { group, leaf, serialise, type XmlChild } from './element';
import { buyerParty, sellerParty, shipToParty } from './parties';

const UNCEFACT = 'urn:un:unece:uncefact:data:standard';
const namespaces = {
  'xmlns:rsm': `${UNCEFACT}:CrossIndustryInvoice:100`,
  'xmlns:ram': `${UNCEFACT}:ReusableAggregateBusinessInformationEntity:100`,
  'xmlns:qdt': `${UNCEFACT}:QualifiedDataType:100`,
  'xmlns:udt': `${UNCEFACT}:UnqualifiedDataType:100`,
};
const guidelines = {
  zugferd: 'urn:cen.eu:en16931:2017',
  xrechnung: 'urn:cen.eu:en16931:2017#compliant#urn:xeinkauf.de:kosit:xrechnung_3.0',
};
const BILLING_PROCESS = 'urn:fdc:peppol.eu:2017:poacc:billing:01:1.0';

/** UNTDID 1001. */
const typeCodes: Record<Exclude<InvoiceKind, 'sheet'>, string> = {
  invoice: '380',
  instalment: '326',
  final: '380',
  collective: '380',
  credit: '381',
  correction: '384',
  cancellation: '384',
};
/** UNTDID 4461. */
const paymentMeans = { sepaTransfer: '58', undefined: '1' };

const noInvoice = {
  de: 'Eine E-Rechnung gibt es nur zu einer Rechnung, die hier gestellt wurde.',
  en: 'Only an invoice that was issued here has an electronic invoice.',
};

function date(name: string, day: string | undefined, prefix: 'udt' | 'qdt' = 'udt'): XmlChild {
  return group(name, leaf(`${prefix}:DateTimeString`, day?.replaceAll('-', ''), { format: '102' }));
}

function onlyOrder({ orders }: InvoiceContent): InvoicedOrder | undefined {
  return orders.length === 1 ? orders[0] : undefined;
}

function notes(content: InvoiceContent, totals: InvoiceTotals): string[] {
  const { locale, orders, lines, instalments, prepaid = [] } = content;
  return nonEmpty([
    invoiceTitle(content),
    statementOf(content),
    content.subject,
    ...orders.map((order) => [orderName(order, locale), ...orderDetails(order, locale)].join('\n')),
    content.introduction,
    ...lines.filter(({ kind, longText }) => kind === 'text' || (kind === 'title' && longText)).map(textOf),
    ...instalments.map((instalment) => instalmentSentence(instalment, locale)),
    ...prepaid.map((entry) => `${prepaidName(entry, locale)}: ${formatCents(0 - entry.cents, locale)}`),
    ...legalNotes(content, totals),
    content.closing,
  ]);
}

/** EN 16931 has no field for a retention, so the amount due includes it, and a note of payment names it. */
function retentionNote(content: InvoiceContent, totals: InvoiceTotals): XmlChild {
  const sentence = retentionSentence(content, totals);
  return sentence && group('ram:IncludedNote', leaf('ram:Content', sentence), leaf('ram:SubjectCode', 'PMT'));
}

function agreement(content: InvoiceContent, cases: readonly TaxCategory[]): XmlChild {
  const { seller, buyer, orders } = content;
  const order = onlyOrder(content);
  return group(
    'ram:ApplicableHeaderTradeAgreement',
    leaf('ram:BuyerReference', buyer.leitwegId ?? orders[0]?.reference ?? buyer.customerNumber),
    sellerParty(seller, cases),
    buyerParty(buyer, cases),
    group('ram:SellerOrderReferencedDocument', leaf('ram:IssuerAssignedID', order?.number)),
    group('ram:BuyerOrderReferencedDocument', leaf('ram:IssuerAssignedID', order?.reference)),
  );
}

function delivery(content: InvoiceContent, cases: readonly TaxCategory[]): XmlChild {
  return group(
    'ram:ApplicableHeaderTradeDelivery',
    shipToParty(content, cases),
    group('ram:ActualDeliverySupplyChainEvent', date('ram:OccurrenceDateTime', content.servicePeriod?.to)),
  );
}

function means(content: InvoiceContent, totals: InvoiceTotals): XmlChild {
  const { iban, bic, name } = content.seller;
  const isTransfer = iban !== null && asksForPayment(content, totals);
  return group(
    'ram:SpecifiedTradeSettlementPaymentMeans',
    leaf('ram:TypeCode', isTransfer ? paymentMeans.sepaTransfer : paymentMeans.undefined),
    isTransfer &&
      group(
        'ram:PayeePartyCreditorFinancialAccount',
        leaf('ram:IBANID', iban),
        leaf('ram:AccountName', name),
      ),
    isTransfer &&
      group('ram:PayeeSpecifiedCreditorFinancialInstitution', leaf('ram:BICID', bic?.replace(/\s/g, ''))),
  );
}

function paymentTerms(content: InvoiceContent, totals: InvoiceTotals): XmlChild {
  const terms = asksForPayment(content, totals) ? content.terms : null;
  const now = dueNowCents(totals);
  const discount = now > 0 ? terms?.cashDiscount : null;
  const base = totals.retainedCents > 0 ? `BASISBETRAG=${euros(now)}#` : '';
  // The form in which German programs read a cash discount (BR-DE-18), line break included.
  const coded =
    discount && `#SKONTO#TAGE=${discount.days}#PROZENT=${new Big(discount.percent).toFixed(2)}#${base}\n`;
  return group(
    'ram:SpecifiedTradePaymentTerms',
    leaf('ram:Description', nonEmpty([...paymentSentences(content, totals), coded]).join('\n')),
    date('ram:DueDateDateTime', now > 0 ? terms?.dueOn : (terms?.retention?.until ?? undefined)),
  );
}

function settlement(content: InvoiceContent, totals: InvoiceTotals): XmlChild {
  const { locale, servicePeriod } = content;
  // The schema of 2016 has room for one earlier invoice. The notes list them all.
  const earlier = content.preceding ?? content.instalments.at(-1);
  return group(
    'ram:ApplicableHeaderTradeSettlement',
    leaf('ram:PaymentReference', content.number),
    leaf('ram:InvoiceCurrencyCode', 'EUR'),
    means(content, totals),
    ...taxBreakdown(totals.vat, locale),
    group(
      'ram:BillingSpecifiedPeriod',
      date('ram:StartDateTime', servicePeriod?.from),
      date('ram:EndDateTime', servicePeriod?.to),
    ),
    ...totals.adjustments.flatMap((adjustment) => allowancesOrCharges(adjustment, locale)),
    paymentTerms(content, totals),
    summation(totals),
    group(
      'ram:InvoiceReferencedDocument',
      leaf('ram:IssuerAssignedID', earlier?.number),
      date('ram:FormattedIssueDateTime', earlier?.issuedOn, 'qdt'),
    ),
  );
}

/** The Cross Industry Invoice of EN 16931, as ZUGFeRD or XRechnung. Valid if `missingForInvoice` names nothing. */
export function invoiceXml(content: InvoiceContent): string {
  const { kind, number, invoiceFormat } = content;
  if (kind === 'sheet' || number === null) throw new Refusal('blocked', noInvoice, { reason: 'no_invoice' });
  const totals = invoiceTotals(content);
  const cases = totals.vat.map(({ category }) => category);
  const parts = [
    group(
      'rsm:ExchangedDocumentContext',
      invoiceFormat === 'xrechnung' &&
        group('ram:BusinessProcessSpecifiedDocumentContextParameter', leaf('ram:ID', BILLING_PROCESS)),
      group('ram:GuidelineSpecifiedDocumentContextParameter', leaf('ram:ID', guidelines[invoiceFormat])),
    ),
    group(
      'rsm:ExchangedDocument',
      leaf('ram:ID', number),
      leaf('ram:TypeCode', typeCodes[kind]),
      date('ram:IssueDateTime', content.issuedOn),
      ...notes(content, totals).map((note) => group('ram:IncludedNote', leaf('ram:Content', note))),
      retentionNote(content, totals),
    ),
    group(
      'rsm:SupplyChainTradeTransaction',
      ...lineItems(content),
      agreement(content, cases),
      delivery(content, cases),
      settlement(content, totals),
    ),
  ];
  const root = {
    name: 'rsm:CrossIndustryInvoice',
    attributes: namespaces,
    content: parts.flatMap((part) => part || []),
  };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${serialise(root)}`;
}
