import type { Targets } from '../../contract/targets';
import { NOW } from '../../contract/world';
import type { Json } from '../release';

/** What to put over an example's payload. A `version` goes into the envelope. */
type Hint = (targets: Targets, payload: Json) => Promise<Json> | Json;

async function find(targets: Targets, table: string, suits: (row: Json) => unknown): Promise<Json> {
  return targets.dice.pick((await targets.all(table)).filter(suits)) ?? {};
}

function on(table: string, suits: (row: Json) => unknown, fields = {}): Hint {
  return async (targets) => {
    const { id, version } = await find(targets, table, suits);
    return { id, version, ...fields };
  };
}

const isOpen = ({ status }: Json): boolean => status === 'open';
const isBilled = ({ status, milestoneId }: Json): boolean => status === 'billed' && !milestoneId;

/** For the operations whose example is refused, changes nothing, or spoils others. */
export const hints: Record<string, Hint> = {
  'company.update': (_, { changes: { modules, ...changes } }) => ({ changes }),
  'company.setLogo': () => ({ clientId: null }),
  'numberRange.confirm': on('numberRanges', ({ locked }) => locked, { next: 500 }),
  'user.setLocale': () => ({ locale: 'de' }),
  'role.update': on('roles', ({ name }) => name === 'Storekeeper', {
    changes: { name: { to: 'Stock keeper' } },
  }),
  'role.remove': on('roles', ({ name }) => name === 'Erna Vogel'),
  'person.update': () => ({ changes: { name: { to: 'Paul Renner' }, phone: { to: '0561 5550 190' } } }),
  'customer.unarchive': on('customers', ({ archived }) => archived),
  'site.unarchive': on('sites', ({ archived }) => archived),
  'equipment.link': async (targets) => {
    const [workOrderId, siteId] = targets.world.home.ids;
    return {
      workOrderId,
      equipmentId: (await find(targets, 'equipment', (row) => row.siteId === siteId)).id,
    };
  },
  'workOrder.transition': on('workOrders', ({ status }) => status === 'planned', {
    from: 'planned',
    to: 'on_hold',
  }),
  'workOrder.takeBack': on('workOrders', ({ status }) => status === 'cancelled'),
  'workOrder.checkLateWork': async (targets) => {
    const { id } = await find(targets, 'workOrders', ({ lateWorkAt }) => lateWorkAt);
    return { workOrderId: id, until: NOW };
  },
  'timeEntry.move': ({ world }) => ({ workOrderId: world.home.ids[0], activity: null }),
  'report.discard': on('reports', ({ status }) => status === 'draft'),
  'material.explain': async (targets) => {
    const { workOrderId, positionId } = await find(targets, 'materials', (row) => row.positionId);
    return { workOrderId, positionId };
  },
  'voiceNote.update': () => ({ changes: { removed: { from: false, to: true } } }),
  'billingSettings.update': () => ({ changes: { paymentDays: { to: 21 }, labourRate: { to: '64.5' } } }),
  'billingLine.remove': async (targets) => {
    const open = (await targets.all('billingRecords')).filter(isOpen).map(({ id }) => id);
    const line = await find(targets, 'billingLines', (row) => open.includes(row.billingRecordId));
    return { id: line.id, version: line.version };
  },
  'billing.markBilled': on('billingRecords', isOpen, { invoiceNumber: null, seenGrossCents: null }),
  'invoice.issue': async (targets) => {
    const { id } = await find(targets, 'billingRecords', isOpen);
    return { billingRecordIds: [id], invoiceNumber: null, seenGrossCents: null };
  },
  'billing.changeNumber': on('billingRecords', isBilled, { invoiceNumber: 'RE-2026-0900' }),
  'billing.cancel': on('billingRecords', isBilled),
  'billing.reopen': on('billingRecords', (row) => row.status === 'cancelled' && !row.reopenedAsId),
  'policyLibrary.replace': () => ({ values: { ORG_SHORT: 'Brandt' } }),
  'policyLibrary.change': () => ({ changes: { TOOL_NAME: { from: null, to: 'Wiki' } } }),
  'policyLibrary.transition': () => ({ status: 'In review' }),
};
