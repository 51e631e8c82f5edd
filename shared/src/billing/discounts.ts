import { invoiceTotals } from '../invoices/totals';
import { eurosOf } from './instalments';
import { meanLabour } from './labour-share';
import { newLine, withAmount } from './lines';
import { isBilledLine, type ShareLine } from './share';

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
