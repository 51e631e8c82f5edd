import { say } from '@kladde/sync-protocol/phrase';
import Big from 'big.js';
import { formatCents, formatQuantity } from '../../base/language/format';
import { STANDARD_VAT_PERCENT } from '../../base/vat-rates';
import { agreedPositions, positionsOf } from '../../orders/positions/agreed';
import { hasAmount, sum, totalsOf, wholeCents } from '../../orders/positions/totals';
import type { Position } from '../../orders/records';
import { percentOf } from '../content/totals';
import { billingKindLabels } from '../labels';
import type { BillingRecord } from '../records';
import { isByEffort } from '../work/hours';
import { labourOfOrder } from './labour-share';
import { lineKey, newLine } from './lines';
import type { BillingRows } from './rows';
import type { Share, ShareLine } from './share';

const ofOrder = {
  de: '{percent} % der Auftragssumme von {total} netto',
  en: '{percent} % of the order total of {total} net',
};

interface Part {
  /** The VAT rate. */
  readonly percent: string;
  readonly netCents: number;
}

function netOf(parts: readonly Part[]): number {
  return sum(parts.map(({ netCents }) => netCents));
}

export function eurosOf(cents: number): string {
  return new Big(cents).div(100).toFixed();
}

/** Splits an amount in proportion. The parts add up to the amount, and the whole gives each weight exactly. */
function split(cents: number, weights: readonly Part[]): Part[] {
  const upTo = (count: number): number =>
    wholeCents(new Big(cents).times(netOf(weights.slice(0, count))).div(netOf(weights)));
  return weights.map(({ percent }, index) => ({ percent, netCents: upTo(index + 1) - upTo(index) }));
}

function leftOf(positions: readonly Position[], earlier: readonly Share[]): Part[] {
  const lines = earlier.flatMap((share) => share.lines);
  return totalsOf(positions).vat.map(({ percent, netCents }) => {
    const taken = lines.filter(({ key }) => key === lineKey('instalment', percent));
    return { percent, netCents: netCents - sum(taken.map((line) => line.waivedCents ?? line.netCents ?? 0)) };
  });
}

/** A percentage of an order that lacks a fixed price, or has no price at all, is no amount. */
function isPriced(positions: readonly Position[]): boolean {
  const items = positions.filter(({ kind }) => hasAmount(kind));
  return (
    items.some(({ unitPrice }) => unitPrice) &&
    items.every(({ unitPrice, billedBy }) => unitPrice || billedBy === 'recorded')
  );
}

/** One line per VAT rate. Where the order has a fixed price, the instalments together never exceed it. */
export function instalmentLines(
  rows: BillingRows,
  record: BillingRecord,
  earlier: readonly Share[],
  billedLater: readonly Share[],
): ShareLine[] {
  const { locale } = rows.company;
  const { percent = null, amountCents = null } =
    rows.milestones.find(({ id }) => id === record.milestoneId) ?? {};
  const own = positionsOf(rows.positions, null);
  const agreed = agreedPositions(rows.positions, rows.changeOrders);
  const base = totalsOf(own).netCents;
  const wanted = percent !== null && isPriced(own) ? percentOf(base, percent) : amountCents;

  const [ownLeft, agreedLeft] = [leftOf(own, earlier), leftOf(agreed, earlier)];
  const limit =
    isByEffort(agreed) || !isPriced(agreed) ? Infinity : netOf(leftOf(agreed, [...earlier, ...billedLater]));
  const cents = Math.max(0, Math.min(wanted ?? 0, limit));
  const weights = [ownLeft, agreedLeft].find((parts) => netOf(parts) >= Math.max(cents, 1)) ??
    [totalsOf(agreed).vat].find((parts) => netOf(parts) > 0) ?? [
      { percent: STANDARD_VAT_PERCENT, netCents: 1 },
    ];
  const parts = split(cents, weights).filter(
    ({ netCents }, index) => netCents !== 0 || (cents === 0 && index === 0),
  );

  const isItsPercentage = percent !== null && cents === wanted;
  return parts.map((part) =>
    newLine('instalment', part.percent, {
      description: `${billingKindLabels.instalment[locale]}: ${record.title}`,
      longText: isItsPercentage
        ? say(ofOrder, locale, { percent: formatQuantity(percent, locale), total: formatCents(base, locale) })
        : null,
      unitPrice: wanted === null ? null : eurosOf(part.netCents),
      vatPercent: part.percent,
      ...labourOfOrder(weights === ownLeft ? own : agreed, rows.articles, part.percent),
    }),
  );
}
