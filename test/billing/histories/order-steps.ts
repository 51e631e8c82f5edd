import { lineId, lineKey } from '@kladde/shared/billing/shares/lines';
import { address, tech, to } from '../../support/memory-business';
import { euros, scaled } from './cents';
import { follow, newDraft } from './ledger-jobs';
import { priceOf } from './ledger-prices';

// A step gives an operation, the `obstacles` for which it has to be refused, and its `effect` on the ledger. It gives
// nothing where the history has nothing to apply it to.

const MOST_JOBS = 3;

export const draftsOf = ({ jobs }, ...states) =>
  jobs.flatMap(({ drafts }) => drafts).filter(({ state }) => states.includes(state));
const ordersOf = ({ jobs }, ...statuses) =>
  jobs.filter(({ isDirect, status }) => !isDirect && statuses.includes(status));
const activeOrders = (ledger) => ordersOf(ledger, 'in_progress', 'completed');

/** A line with an odd price, and at times a quantity that needs rounding. */
export function newLine({ dice, ledger }, most = 200_000) {
  const [price, quarters] = [100 + dice.below(most), dice.pick([4, 4, 4, 3, 10])];
  const [key, name, rate] = [dice.id(), `Item ${++ledger.count}`, dice.pick([19, 19, 7])];
  const payload = { description: name, quantity: quarters / 4, unitPrice: euros(price), vatPercent: rate };
  return { key, name, rate, cents: scaled(price, quarters, 4), quarters, payload };
}

const positionOf = ({ key, payload }) => ({ id: key, ...payload });
const several = (count, make) => Array.from({ length: count }, make);

function newJob({ dice, ledger }, fields) {
  const payer = ledger.customerIds[dice.chance(0.9) ? 0 : 1];
  const work = { positions: [], hours: [], hourly: null, milestones: [] };
  return { id: dice.id(), payer, ...work, drafts: [], invoices: [], ...fields };
}

function recipientOf({ customerIds: [owner] }, customerId) {
  return customerId === owner ? null : { name: 'Landlord', address, customerId };
}

export function transition(job, status) {
  return {
    type: 'workOrder.transition',
    payload: { id: job.id, to: status },
    actor: status === 'completed' ? tech : undefined,
    effect: () => follow(Object.assign(job, { status })),
  };
}

function setting(term, field, values) {
  return ({ dice, ledger }) => {
    const draft = dice.pick(draftsOf(ledger, 'open'));
    if (!draft) return;
    const value = dice.pick(values.filter((each) => each !== draft[term]));
    return {
      type: 'billing.update',
      payload: { id: draft.id, changes: to({ [field]: value }) },
      effect: () => Object.assign(draft, { [term]: value }),
    };
  };
}

function editableLine({ dice, ledger }) {
  const draft = dice.pick(draftsOf(ledger, 'open'));
  if (!draft) return {};
  const { advance, work, added } = priceOf(draft);
  const line = dice.pick([...advance, ...work, ...added].filter(({ key, isCredit }) => key && !isCredit));
  if (!line) return {};
  if (advance.includes(line)) return { draft, line, key: lineKey('instalment', String(line.rate)) };
  return { draft, line, key: work.includes(line) ? lineKey('position', line.key) : line.key };
}

function lineEdit({ draft, line, key }, changes, edit) {
  return {
    type: 'billingLine.edit',
    payload: { billingRecordId: draft.id, key, changes: to(changes) },
    effect: () => draft.edits.set(line.key, { ...draft.edits.get(line.key), ...edit }),
  };
}

function milestoneStep(type, wasReached) {
  return ({ dice, ledger }) => {
    const job = dice.pick(ordersOf(ledger, 'in_progress', ...(dice.chance(0.2) ? ['completed'] : [])));
    const milestone = dice.pick(job?.milestones.filter(({ isReached }) => isReached === wasReached) ?? []);
    if (!milestone) return;
    return {
      type,
      payload: { id: milestone.id },
      obstacles: [milestone.draft?.state === 'billed' && 'milestone has been billed'],
      effect() {
        milestone.isReached = !wasReached;
        follow(job);
      },
    };
  };
}

const statusStep =
  (from, status) =>
  ({ dice, ledger }) => {
    const job = dice.pick(ordersOf(ledger, from));
    return job && transition(job, status);
  };

export const orderSteps = {
  order(history) {
    const { dice, ledger } = history;
    if (ledger.jobs.length >= MOST_JOBS) return;
    const positions = several(1 + dice.below(3), () => newLine(history));
    const hourly = dice.chance(0.4) ? { cents: 4000 + dice.below(4000), planned: 1 + dice.below(8) } : null;
    const milestones = several(dice.pick([0, 1, 1, 2, 2, 3]), () => ({
      id: dice.id(),
      isReached: false,
      ...(dice.chance(0.7) ? { percent: 5 + dice.below(29) } : { cents: 1000 + dice.below(60_000) }),
    }));
    const job = newJob(history, { status: 'in_progress', positions, hourly, milestones });
    const byTheHour = hourly && {
      id: dice.id(),
      kind: 'labour',
      billedBy: 'recorded',
      description: 'Hours',
      quantity: hourly.planned,
      unitPrice: euros(hourly.cents),
    };
    return {
      type: 'workOrder.create',
      payload: {
        id: job.id,
        customerId: ledger.customerIds[0],
        invoiceRecipient: recipientOf(ledger, job.payer),
        title: 'Bath',
        assigneeIds: [tech.id],
        positions: [...positions.map(positionOf), ...(byTheHour ? [byTheHour] : [])],
        milestones: milestones.map(({ id, percent, cents }) => ({
          id,
          title: 'Step',
          percent,
          amountCents: cents,
        })),
      },
      next: transition(job, 'in_progress'),
      effect: () => ledger.jobs.push(job),
    };
  },
  'invoice with no order'(history) {
    const { dice, ledger } = history;
    if (ledger.jobs.length >= MOST_JOBS) return;
    const job = newJob(history, { isDirect: true, status: 'completed' });
    // Lines that come with the record get keys of the product's, and are not edited here.
    const added = several(1 + dice.below(2), () => ({ ...newLine(history), key: null }));
    return {
      type: 'billing.create',
      payload: {
        id: job.id,
        customerId: job.payer,
        title: 'Sale',
        lines: added.map(({ payload }) => payload),
      },
      effect() {
        ledger.jobs.push(job);
        newDraft(job, 'direct', { id: job.id, added });
      },
    };
  },
  'reach a milestone': milestoneStep('milestone.reach', false),
  'take a milestone back': milestoneStep('milestone.takeBack', true),
  complete: statusStep('in_progress', 'completed'),
  'resume an order': statusStep('completed', 'in_progress'),
  'cancel an order': statusStep('in_progress', 'cancelled'),
  'restore an order'({ dice, ledger }) {
    const job = dice.pick(ordersOf(ledger, 'cancelled'));
    if (!job) return;
    const next = transition(job, 'in_progress');
    return {
      type: 'workOrder.takeBack',
      payload: { id: job.id, reason: 'It goes on' },
      next,
      effect: next.effect,
    };
  },
  'change order'(history) {
    const { dice, ledger } = history;
    const job = dice.pick(activeOrders(ledger));
    if (!job) return;
    const [id, line] = [dice.id(), newLine(history, 50_000)];
    const status = dice.chance(0.8) ? 'accepted' : 'declined';
    return {
      type: 'changeOrder.create',
      payload: { id, workOrderId: job.id, title: 'More', positions: [positionOf(line)] },
      next: { type: 'changeOrder.decide', payload: { id, status } },
      effect() {
        if (status === 'accepted') job.positions.push({ ...line, isChange: true });
        if (job.status === 'completed') follow(job);
      },
    };
  },
  hours({ dice, ledger }) {
    const job = dice.pick(activeOrders(ledger).filter(({ hourly }) => hourly || dice.chance(0.2)));
    if (!job) return;
    const minutes = 15 * (1 + dice.below(11));
    const start = Date.parse('2026-02-02T08:00Z') + ++ledger.count * 3 * 3_600_000;
    const [startedAt, endedAt] = [0, minutes].map((after) => new Date(start + after * 60_000).toISOString());
    return {
      type: 'timeEntry.add',
      payload: { id: dice.id(), workOrderId: job.id, userId: tech.id, kind: 'work', startedAt, endedAt },
      effect() {
        job.hours.push({ minutes });
        if (job.status === 'completed') follow(job);
      },
    };
  },
  'another recipient'({ dice, ledger }) {
    const job = dice.pick([...activeOrders(ledger), ...draftsOf(ledger, 'open').map((draft) => draft.job)]);
    if (!job) return;
    const payer = ledger.customerIds.find((id) => id !== job.payer);
    const [id, changes] = job.isDirect
      ? [job.drafts[0].id, { customerId: payer }]
      : [job.id, { invoiceRecipient: recipientOf(ledger, payer) }];
    return {
      type: job.isDirect ? 'billing.readdress' : 'workOrder.update',
      payload: { id, changes: to(changes) },
      effect: () => Object.assign(job, { payer }),
    };
  },
  discount: setting('discount', 'discountPercent', [null, 3, 5, 10, 33]),
  warranty: setting('warranty', 'warranty', [true, false]),
  retention: setting('retention', 'retentionPercent', [null, 5]),
  'add a line'(history) {
    const draft = history.dice.pick(draftsOf(history.ledger, 'open'));
    if (!draft) return;
    const line = newLine(history, 40_000);
    return {
      type: 'billingLine.add',
      payload: { id: line.key, billingRecordId: draft.id, ...line.payload },
      effect: () => draft.added.push(line),
    };
  },
  'another price'(history) {
    const found = editableLine(history);
    if (!found.line) return;
    const { listed, quarters = 4 } = found.line;
    const price = scaled(listed, 4 * (40 + history.dice.below(100)), 100 * quarters);
    return lineEdit(found, { unitPrice: euros(price) }, { cents: scaled(price, quarters, 4) });
  },
  'no charge'(history) {
    const found = editableLine(history);
    return found.line && lineEdit(found, { noCharge: true }, { free: true });
  },
  'reset a line'(history) {
    const { draft, line, key } = editableLine(history);
    if (!line || (key !== line.key && !draft.edits.has(line.key))) return;
    return {
      type: 'billingLine.remove',
      payload: { id: lineId(draft.id, key) },
      effect() {
        draft.edits.delete(line.key);
        draft.added = draft.added.filter((added) => added.key !== line.key);
      },
    };
  },
};
