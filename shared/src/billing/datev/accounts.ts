import type { Region } from '../../base/identifiers/countries';
import type { TaxCategory } from '../content/content';
import type { Tax } from '../content/totals';

export const charts = ['SKR03', 'SKR04'] as const;
export type Chart = (typeof charts)[number];

/** Revenue, or instalments received. */
export type Side = 'revenue' | 'instalment';

type Account = Readonly<Record<Chart, string>>;
type Accounts = Readonly<Record<Side, Account>>;

const account = (SKR03: string, SKR04: string): Account => ({ SKR03, SKR04 });
const withoutVat = (revenue: Account): Accounts => ({ revenue, instalment: account('1710', '3250') });

const zeroRate: Accounts = { revenue: account('8290', '4290'), instalment: account('1714', '3264') };

/** These accounts work out the VAT themselves. */
const byRate: Readonly<Record<string, Accounts>> = {
  19: { revenue: account('8400', '4400'), instalment: account('1718', '3272') },
  7: { revenue: account('8300', '4300'), instalment: account('1711', '3260') },
  // Only an invoice of release 0.1.0 has 0 % with no reason, and it has declared the zero rate.
  0: zeroRate,
};

const byCategory: Readonly<Record<Exclude<TaxCategory, 'standard'>, Accounts>> = {
  zero: zeroRate,
  reverse_charge: withoutVat(account('8337', '4337')),
  small_business: withoutVat(account('8192', '4184')),
  pass_through: withoutVat(account('1590', '1370')),
  export: withoutVat(account('8120', '4120')),
  intra_community: withoutVat(account('8125', '4125')),
  reverse_charge_abroad: withoutVat(account('8336', '4336')),
  not_taxable: withoutVat(account('8338', '4338')),
};

const taxableInEu = withoutVat(account('8339', '4339'));

/** Undefined for a VAT rate that has no account. `region` is where the work was done. */
export function accountOf(tax: Tax & { side: Side }, region: Region, chart: Chart): string | undefined {
  const { category, percent, side } = tax;
  if (category === 'not_taxable' && region === 'eu') return taxableInEu[side][chart];
  return (category === 'standard' ? byRate[percent] : byCategory[category])?.[side][chart];
}

/** This revenue goes into the EC sales list, which names the customer by their VAT ID. */
export function needsVatId({ category, side }: Tax & { side: Side }): boolean {
  return side === 'revenue' && (category === 'intra_community' || category === 'reverse_charge_abroad');
}
