import { fill } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import type { Reaction } from '../../base/define-operation';
import { hasEnded } from '../../orders/status/status';
import { lacksReason, planOf, readPlanRows } from './plan';

const MAX_NAMED_POSITIONS = 5;

const unexplained = {
  de: 'Das verbrauchte Material weicht ohne Grund vom Plan ab: {positions}',
  en: 'The material used deviates from the plan with no reason given: {positions}',
};

/** An order cannot be completed while its material departs from the plan with no reason. */
export const requireMaterialReasons: Reaction = {
  watch: {
    workOrders: ({ before, after }) =>
      before && !hasEnded(before) && after?.status === 'completed' ? [after.id] : [],
  },
  async run(tx, workOrderId) {
    const lines = planOf(await readPlanRows(tx, workOrderId)).filter(lacksReason);
    if (lines.length === 0) return;
    const named = lines.slice(0, MAX_NAMED_POSITIONS).map(({ description }) => description.split('\n')[0]);
    const positions = [...named, ...(lines.length > named.length ? ['…'] : [])].join(', ');
    throw new Refusal('blocked', fill(unexplained, { positions }), {
      reason: 'material',
      positionIds: lines.map(({ positionId }) => positionId),
    });
  },
};
