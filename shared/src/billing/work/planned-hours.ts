import Big from 'big.js';
import { HOUR_MS, MINUTE_MS } from '../../base/time-units';
import type { Position } from '../../orders/records';
import { unitCodeOf } from '../e-invoice/unit-codes';

const MS_PER_UNIT: Readonly<Record<string, number>> = { HUR: HOUR_MS, MIN: MINUTE_MS };

/** In milliseconds: what the positions ask for in hours or minutes. Labour with no unit is in hours. */
export function plannedTimeOf(agreed: readonly Position[]): number {
  return agreed
    .filter(({ kind }) => kind === 'labour' || kind === 'service')
    .reduce((total, { kind, unit, quantity }) => {
      const code = kind === 'labour' && unit === null ? 'HUR' : unitCodeOf(unit);
      return total + new Big(quantity).times(MS_PER_UNIT[code] ?? 0).toNumber();
    }, 0);
}
