import { regionOfWork } from '../../base/identifiers/countries';
import { dayOf } from '../../base/language/zoned';
import type { TaxCategory } from '../content/content';
import type { BillingRecord } from '../records';
import type { BillingRows } from './rows';
import type { ShareLine } from './share';

/** § 13b UStG holds only for work in Germany, so elsewhere reverse charge becomes the case of that place. */
function atPlaceOfWork({ order, site, payer, customer }: BillingRows, category: TaxCategory): TaxCategory {
  if (category !== 'reverse_charge') return category;
  const recipient = order.invoiceRecipient?.address ?? (payer ?? customer).address;
  const cases = {
    germany: 'reverse_charge',
    eu: 'reverse_charge_abroad',
    third: 'not_taxable',
    // `missingForInvoice` names the unknown country.
    unknown: 'reverse_charge_abroad',
  } as const;
  return cases[regionOfWork(site?.address, recipient)];
}

/** The case of a record that opens on this day, unless the office chooses another. */
export function usualCategory(
  { settings, payer }: Pick<BillingRows, 'settings' | 'payer'>,
  day: string,
): TaxCategory {
  if (settings.smallBusiness) return 'small_business';
  const certifiedUntil = payer?.constructionCertificateUntil;
  return certifiedUntil && certifiedUntil >= day ? 'reverse_charge' : 'standard';
}

/** The category of a record's lines, unless a line has its own. */
export function taxCategoryOf(rows: BillingRows, record: BillingRecord): TaxCategory {
  const openedOn = dayOf(record.openedAt, rows.company.timeZone);
  return atPlaceOfWork(rows, record.taxCategory ?? usualCategory(rows, openedOn));
}

/** A line at 0 % takes the record's reason, unless the office has chosen a case without VAT for that line. */
export function lineCategoryOf(
  rows: BillingRows,
  record: BillingRecord,
  { vatPercent }: Pick<ShareLine, 'vatPercent'>,
  chosen: TaxCategory | null | undefined,
): TaxCategory {
  const reasons = Number(vatPercent) === 0 ? [chosen, record.zeroRateReason] : [];
  const reason = reasons.find((category) => category && category !== 'standard');
  return atPlaceOfWork(rows, reason ?? chosen ?? taxCategoryOf(rows, record));
}
