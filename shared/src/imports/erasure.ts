import type { ErasurePart } from '../company/privacy/parts';
import { under } from '../company/privacy/plan';
import { planLetters } from '../field/erasure';

export default {
  planners: {
    customer: async (tx, plan) =>
      planLetters(plan, 'imports', await under(tx.imports, 'workOrderId', plan.own.workOrders)),
  },
} satisfies ErasurePart;
