import { isSame } from '@kladde/sync-protocol/canonical';
import Big from 'big.js';
import { labourPercentOfKind } from '../../catalogue/labour';
import type { Article } from '../../catalogue/records';
import { byNumber, labourPercentOf } from '../../orders/positions/labour';
import { hasAmount, lineCents, sum } from '../../orders/positions/totals';
import type { Position } from '../../orders/records';
import type { InvoiceLine } from '../content/content';
import { invoiceLineCents, taxOf } from '../content/totals';

export type Labour = Pick<InvoiceLine, 'labourPercent' | 'labourUnknown'>;

/** The fields of a line for a share in per cent, or for null if it is unknown. */
export function labourOf(percent: string | null): Labour {
  return percent === null ? { labourPercent: '0', labourUnknown: true } : { labourPercent: percent };
}

/** What is recorded as material is goods, unless its article says otherwise. */
export function labourOfMaterial(article: Article | undefined): Labour {
  return labourOf(article?.labourPercent ?? labourPercentOfKind(article?.kind ?? 'material'));
}

/** The share of amounts taken together. It is unknown if theirs is, or if they add up to nothing. */
export function meanLabour(parts: readonly (Labour & { readonly netCents: number | null })[]): Labour {
  const total = sum(parts.map(({ netCents }) => netCents ?? 0));
  if (total === 0 || parts.some(({ netCents, labourUnknown }) => netCents && labourUnknown))
    return labourOf(null);
  const mean = parts
    .reduce((all, part) => all.plus(new Big(part.labourPercent).times(part.netCents ?? 0)), new Big(0))
    .div(total);
  return labourOf(mean.lt(0) ? '0' : mean.gt(100) ? '100' : mean.round(6).toFixed());
}

/** The share of a credit is known only if all that the invoice charged at its VAT rate is labour, or none of it. */
export function withCreditedLabour(credited: InvoiceLine, billed: readonly InvoiceLine[]): InvoiceLine {
  const alike = billed.filter(
    (line) => (invoiceLineCents(line) ?? 0) > 0 && isSame(taxOf(line), taxOf(credited)),
  );
  const isLabour = alike.every(({ labourPercent }) => labourPercent === '100');
  const isGoods = alike.every(({ labourPercent, labourUnknown }) => labourPercent === '0' && !labourUnknown);
  return { ...credited, ...labourOf(isGoods ? '0' : isLabour ? '100' : null) };
}

/** The share of an instalment at one VAT rate. It is known only if every position has a price and a share. */
export function labourOfOrder(
  positions: readonly Position[],
  articles: readonly Article[],
  vatPercent: string,
): Labour {
  const known = byNumber(articles);
  const parts = positions
    .filter(({ kind }) => hasAmount(kind))
    .map((position) => ({
      ...labourOf(labourPercentOf(position, known)),
      netCents: lineCents(position),
      vatPercent: position.vatPercent,
    }));
  const isOpen = parts.some(
    ({ netCents, labourUnknown }) => netCents === null || (netCents && labourUnknown),
  );
  return isOpen ? labourOf(null) : meanLabour(parts.filter((part) => part.vatPercent === vatPercent));
}
