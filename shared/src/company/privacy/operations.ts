import { Refusal } from '@kladde/sync-protocol/refusal';
import { fieldOf } from '@kladde/sync-protocol/table';
import * as v from 'valibot';
import { defineOperation, type Reader, type Tx } from '../../base/define-operation';
import { Id } from '../../base/values';
import { hasEnded } from '../../orders/status/status';
import { planContact, planCustomer } from './erase-customer';
import type { Circumstances } from './erase-orders';
import { planUser } from './erase-user';
import { obstacleAdvice } from './phrases';
import type { Plan, Spares } from './plan';
import { type ErasurePreview, Person } from './preview';

const planners = { customer: planCustomer, contact: planContact, user: planUser };

export function planErasure(tx: Reader, { kind, id }: Person, circumstances: Circumstances): Promise<Plan> {
  return planners[kind](tx, id, circumstances);
}

export function requireNoObstacle([obstacle]: ErasurePreview['obstacles']): void {
  if (obstacle) throw new Refusal('blocked', obstacleAdvice[obstacle.kind], { reason: obstacle.kind });
}

async function carryOut(tx: Tx, steps: Plan['steps'], edit: 'update' | 'derive'): Promise<void> {
  for (const { table, row, patch } of steps) {
    if (patch) await tx[table][edit](row.id, patch);
    else await tx[table].remove(row.id);
  }
}

const personLabels = {
  kind: {
    values: {
      customer: { de: 'Kunde', en: 'Customer' },
      contact: { de: 'Ansprechperson', en: 'Contact' },
      user: { de: 'Person', en: 'Person' },
    },
  },
};

/** Internal, since the server also cleans the history, which no operation can reach. */
export const erasePerson = defineOperation({
  type: 'person.erase',
  label: { de: 'Personendaten gelöscht', en: 'Personal data erased' },
  right: 'privacy.manage',
  reach: 'internal',
  onStale: 'append',
  skipsReactions: true,
  subject: null,
  payload: Person,
  fieldLabels: personLabels,
  async apply(tx, person, context) {
    const { steps, obstacles } = await planErasure(tx, person, context);
    requireNoObstacle(obstacles);
    await carryOut(tx, steps, 'update');
  },
});

const Repeat = v.object({ ...Person.entries, laterOrderIds: v.array(Id) });
export type Repeat = v.InferOutput<typeof Repeat>;

/** An order that is open again keeps its reports and photos until it ends: their signature may be yet to come back. */
export async function planRepeat(
  tx: Reader,
  { laterOrderIds, ...person }: Repeat,
  { actor, now }: Circumstances,
): Promise<Plan> {
  const orders = person.kind === 'customer' ? await tx.workOrders.list('customerId', person.id) : [];
  const openIds = orders.filter((order) => !hasEnded(order)).map(({ id }) => id);
  const spares: Spares = (table, row) => {
    const orderId = String(table === 'workOrders' ? row.id : fieldOf(row, 'workOrderId'));
    return (
      laterOrderIds.includes(orderId) ||
      ((table === 'reports' || table === 'photos') && openIds.includes(orderId))
    );
  };
  return planErasure(tx, person, { actor, now, spares });
}

/** Nothing stands in its way, since it was allowed once. It keeps the versions, so that replays still fit. */
export const repeatErasure = defineOperation({
  type: 'person.eraseAgain',
  label: {
    de: 'Personendaten nach der Wiederherstellung erneut gelöscht',
    en: 'Personal data erased again after the restore',
  },
  right: erasePerson.right,
  reach: 'internal',
  onStale: 'append',
  skipsReactions: true,
  subject: null,
  payload: Repeat,
  fieldLabels: { ...personLabels, laterOrderIds: { de: 'Spätere Aufträge', en: 'Later orders' } },
  async apply(tx, repeat, context) {
    await carryOut(tx, (await planRepeat(tx, repeat, context)).steps, 'derive');
  },
});
