import type { OrderStatus } from '../records';
import { nextStatuses } from './status';

export interface Step {
  readonly from: OrderStatus;
  readonly to: OrderStatus;
}

/** The fewest transitions that lead to a status. Where none do, it is the direct one, which is then refused. */
export function stepsTo(start: OrderStatus, goal: OrderStatus): Step[] {
  const ways = new Map<OrderStatus, Step[]>([[start, []]]);
  for (const [from, steps] of ways) {
    for (const to of nextStatuses[from]) {
      if (!ways.has(to)) ways.set(to, [...steps, { from, to }]);
    }
  }
  return ways.get(goal) ?? [{ from: start, to: goal }];
}
