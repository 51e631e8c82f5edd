import Big from 'big.js';
import { invoiceTotals } from '../content/totals';
import type { BillingRecord } from '../records';
import { eurosOf } from './instalments';
import { meanLabour } from './labour-share';
import { newLine, withAmount } from './lines';
import { isBilledLine, type ShareLine } from './share';

/** A billed record's lines at the prices that the customer was charged, which is after its discount. */
export function creditableLines({ kind, frozen, discountPercent }: BillingRecord): ShareLine[] {
  if (kind === 'instalment' || !frozen) return [];
  const factor = new Big(100).minus(discountPercent ?? 0).div(100);
  return frozen.lines
    .filter((line) => isBilledLine(line) && (line.netCents ?? 0) > 0)
    .map((line) =>
      withAmount({
        ...line,
        unitPrice: factor
          .times(line.unitPrice ?? 0)
          .round(6)
          .toFixed(),
      }),
    );
}

/** A percentage off these lines, as one line for each rate. `source` sets their keys apart from others'. */
export function discountLines(
  source: string,
  description: string,
  percent: string,
  all: readonly ShareLine[],
): ShareLine[] {
  const lines = all.filter((line) => line.origin !== 'deduction' && isBilledLine(line));
  const { adjustments } = invoiceTotals({
    lines,
    adjustments: [{ kind: 'discount', percent, reason: null }],
  });
  const parts = adjustments.flatMap((adjustment) => adjustment.parts).filter(({ cents }) => cents !== 0);
  return parts.map(({ category, percent: vatPercent, cents }) => {
    const taxed = lines.filter((line) => line.taxCategory === category && line.vatPercent === vatPercent);
    return withAmount(
      newLine('discount', `${source} ${category} ${vatPercent}`, {
        description,
        unitPrice: eurosOf(cents),
        taxCategory: category,
        vatPercent,
        ...meanLabour(taxed),
      }),
    );
  });
}
