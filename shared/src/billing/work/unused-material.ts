import Big from 'big.js';
import { lineOf, type PlanLine, type PlanRows } from '../../field/materials/plan';
import { isNotRemoved } from '../../orders/facts/records';
import { lineKey } from '../shares/lines';
import type { Coverage, ShareLine } from '../shares/share';
import type { Unbilled } from './unbilled';

function between(least: Big.BigSource, value: Big.BigSource, most: Big.BigSource): Big {
  const raised = new Big(value).lt(least) ? new Big(least) : new Big(value);
  return raised.gt(most) ? new Big(most) : raised;
}

/** By position: the material at a fixed price of which less was used, with a reason. No entry is no report. */
export function reportedUnused(rows: PlanRows): Map<string, PlanLine> {
  const reports = [...rows.materialReasons, ...rows.materials.filter(isNotRemoved)];
  const explained = new Set(reports.flatMap(({ reason, positionId }) => (reason ? [positionId] : [])));
  return new Map(
    rows.positions
      .filter(({ id, kind, billedBy }) => explained.has(id) && kind === 'material' && billedBy === 'fixed')
      .map((position) => lineOf(position, rows))
      .filter(({ deviation, reason }) => deviation === 'less' && reason !== null)
      .map((line) => [line.positionId, line]),
  );
}

/** What is to be billed of the ordered quantity that is left. A report after billing credits nothing. */
export function dueOf(left: Big, unused: PlanLine | undefined): Big {
  return unused && left.gt(0) ? between(0, left.minus(unused.remaining), left) : left;
}

/** Unused material that the office bills all the same is accounted for, so that using it later adds nothing. */
export function coverageOf({ positions, coverage }: Unbilled, lines: readonly ShareLine[]): Coverage {
  const raised = positions
    .filter(({ quantity, ordered }) => quantity !== ordered)
    .flatMap(({ position: { id }, quantity, ordered }) => {
      const key = lineKey('position', id);
      const billed = between(quantity, lines.find((line) => line.key === key)?.quantity ?? 0, ordered);
      return billed.eq(0) ? [] : [[id, billed.toFixed()]];
    });
  return { ...coverage, ...Object.fromEntries(raised) };
}
