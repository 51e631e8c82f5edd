import { invoiceTotals } from '@kladde/shared/billing/content/totals';
import { invoiceXml } from '@kladde/shared/billing/e-invoice/xml';
import { paymentSentences } from '@kladde/shared/billing/letter/payment-wording';
import { sums } from '@kladde/shared/billing/letter/sums';
import { byRate, total } from './cents';

// Reads the amounts back out of a letter and of an XML file, as their recipient would.

const MONEY = '(-?€[\\d,]+\\.\\d\\d)';
const centsOf = (text = '0') => Number(text.replace(/[^\d-]/g, ''));
const all = (text, pattern) => [...text.matchAll(new RegExp(pattern, 'g'))];

function textOf(node) {
  if (Array.isArray(node)) return node.map(textOf).join(' ');
  return typeof node === 'string' ? node : textOf(node?.props?.children ?? []);
}

/** The sums and the request for payment, from the elements that the PDF is made of. It needs the fonts loaded. */
export function letterText(content) {
  const totals = invoiceTotals(content);
  return textOf([sums(content, totals), paymentSentences(content, totals)]).replaceAll('\u00ad', '');
}

export function readLetter(text) {
  function after(label) {
    const found = new RegExp(`${label} +${MONEY}`).exec(text);
    return found ? centsOf(found[1]) : undefined;
  }
  const gross = after('Total(?: reduction)?');
  const credit = after('Your credit');
  const listed = all(text, `(?:Payment|Refund|Cash discount|Credit note|[Ff]inal invoice) of [^€]*?${MONEY}`);
  return {
    net: after('Net total'),
    vat: byRate((rate) => after(`(?<!including )VAT ${rate}%(?: on -?€[\\d,.]+)?`) ?? 0),
    gross,
    received: 0 - (after('Less instalments received') ?? 0),
    prepaid: 0 - total(listed, (found) => centsOf(found[1])),
    due: credit ? -credit : (after('(?:Amount due|Cancelled balance)') ?? gross),
    retained: 0 - (after('Retention') ?? 0),
    asked: after('Please pay') ?? 0 - (after('refund your credit of') ?? 0),
  };
}

export function readXml(content) {
  const xml = invoiceXml(content);
  const amount = (name) => centsOf(new RegExp(`<ram:${name}>([^<]+)`).exec(xml)[1]);
  const taxes = all(xml, '<ram:CalculatedAmount>([^<]+)[^]*?<ram:RateApplicablePercent>(\\d+)');
  const lines = all(xml, '<ram:LineTotalAmount>([^<]+)').slice(0, -1);
  return {
    net: amount('TaxBasisTotalAmount'),
    netOfLines: total(lines, (found) => centsOf(found[1])) - amount('AllowanceTotalAmount'),
    vat: byRate((rate) => centsOf(taxes.find((found) => Number(found[2]) === rate)?.[1])),
    gross: amount('GrandTotalAmount'),
    deducted: amount('TotalPrepaidAmount'),
    due: amount('DuePayableAmount'),
    names: all(xml, '<ram:Name>(Item \\d+|Hours)<')
      .map((found) => found[1])
      .sort(),
  };
}
