import { randomUUID } from 'node:crypto';
import { execute } from '@kladde/sync-protocol/execute';
import { Layer } from '@kladde/sync-protocol/layer';
import { readerOf } from '@kladde/sync-protocol/transaction';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { domain } from '../../app/domain';
import { presetRights } from '../../company/people/role-presets';
import { lacksReason, planOf, readPlanRows } from './plan';

const [timo, jana, stranger, office] = ['technician', 'technician', 'technician', 'office'].map((role) => ({
  id: randomUUID(),
  rights: presetRights(role),
  modules: [],
}));

/** An order for Timo and Jana that plans ten metres of pipe. */
async function newJob() {
  const rows = new Layer({ get: async () => undefined, list: async () => [], all: async () => [] });
  const [customerId, workOrderId, positionId, milestoneId] = [1, 2, 3, 4].map(() => randomUUID());
  let minutes = 0;

  async function run(actor, type, payload) {
    const now = new Date(minutes++ * 60_000).toISOString();
    const call = { actor, payload, now, occurredAt: now, clientOpId: randomUUID(), baseVersion: 'current' };
    const outcome = await execute(domain, domain.operations.get(type), rows, {
      ...call,
      deviceId: null,
      authoritative: false,
    });
    for (const write of outcome.writes) rows.write(write);
    return outcome;
  }

  for (const { id } of [timo, jana]) rows.write({ table: 'users', id, after: { id, active: true } });
  await run(office, 'customer.create', { id: customerId, name: 'Sommer' });
  await run(office, 'workOrder.create', {
    id: workOrderId,
    customerId,
    title: 'Heating',
    assigneeIds: [timo.id, jana.id],
    positions: [{ id: positionId, kind: 'material', description: 'Pipe', quantity: 10, unit: 'm' }],
    milestones: [{ id: milestoneId, title: 'First fix' }],
  });
  return {
    rows,
    run,
    workOrderId,
    positionId,
    milestoneId,
    async use(actor, quantity, fields = {}) {
      const id = randomUUID();
      await run(actor, 'material.record', { id, workOrderId, positionId, quantity, ...fields });
      return rows.get('materials', id);
    },
    explain: (actor, reason) =>
      run(actor, 'material.explain', { id: randomUUID(), workOrderId, positionId, reason }),
    complete: () => run(timo, 'workOrder.transition', { id: workOrderId, to: 'completed' }),
    plan: async () => planOf(await readPlanRows(readerOf(domain.tables, rows), workOrderId)),
  };
}

const refusalOf = (promise) =>
  promise.then(
    () => assert.unreachable('It was applied.'),
    (refusal) => refusal,
  );

test('more than planned needs a reason when it is recorded or corrected', async () => {
  const { use, run, plan } = await newJob();
  const { id, description, unit } = await use(timo, '9.9');
  assert.equal([description, unit], ['Pipe', 'm']);
  assert.is((await refusalOf(use(timo, '0.2'))).details[0].path, 'reason');
  const raise = run(timo, 'material.update', { id, changes: { quantity: { from: '9.9', to: 11 } } });
  assert.is((await refusalOf(raise)).details[0].path, 'reason');
  await use(timo, '0.1');
  assert.is((await plan())[0].deviation, null);
  await use(timo, 1, { reason: 'Detour' });
  const [{ used, deviation, reason }] = await plan();
  assert.equal([used, deviation, reason], ['11', 'more', 'Detour']);
});

test('two who each stayed within the plan offline keep their entries, and the order asks for the reason', async () => {
  const { use, explain, complete, plan, positionId } = await newJob();
  await use(timo, 7, { remaining: 10 });
  await explain(timo, 'Shorter route');
  await use(jana, 6, { remaining: 10 });
  assert.is((await plan())[0].used, '13');
  const { code, message, details } = await refusalOf(complete());
  assert.equal([code, details.positionIds], ['blocked', [positionId]]);
  assert.match(message, 'Pipe');
  await explain(office, 'Second riser');
  assert.is((await complete()).status, 'applied');
});

test('an entry whose position has gone becomes additional material, if it says what it is', async () => {
  const { use, run, positionId } = await newJob();
  await run(office, 'position.remove', { id: positionId });
  assert.is((await use(timo, 12, { description: 'Pipe' })).positionId, null);
  assert.is((await refusalOf(use(timo, 1))).details[0].path, 'positionId');
});

test('a removed entry counts no longer, and only its author or the office removes it', async () => {
  const { use, run, plan, positionId } = await newJob();
  const { id } = await use(timo, 10);
  const remove = (actor) =>
    run(actor, 'material.update', { id, changes: { removed: { from: false, to: true } } });
  assert.is((await refusalOf(remove(jana))).code, 'forbidden');
  assert.is((await refusalOf(remove(stranger))).code, 'not_found');
  assert.is((await refusalOf(run(office, 'position.remove', { id: positionId }))).code, 'blocked');
  await remove(timo);
  assert.equal((await plan()).map(lacksReason), [true]);
  await run(office, 'position.remove', { id: positionId });
  assert.equal(await plan(), []);
});

test('a change order counts as plan once it is accepted', async () => {
  const { run, plan, workOrderId } = await newJob();
  const id = randomUUID();
  const positions = [{ kind: 'material', description: 'Valve', quantity: 2 }];
  await run(timo, 'changeOrder.create', { id, workOrderId, title: 'Valves', positions });
  assert.is((await plan()).length, 1);
  await run(timo, 'changeOrder.decide', { id, status: 'accepted' });
  assert.equal(
    (await plan()).map(({ remaining }) => remaining),
    ['10', '2'],
  );
});

test('a milestone is reached once, and a second report changes nothing', async () => {
  const { run, rows, milestoneId: id } = await newJob();
  await run(timo, 'milestone.reach', { id });
  const second = await run(jana, 'milestone.reach', { id });
  assert.equal([second.status, second.writes], ['applied', []]);
  assert.is((await rows.get('milestones', id)).reachedBy, timo.id);
  assert.is((await refusalOf(run(stranger, 'milestone.reach', { id }))).code, 'not_found');
});

test.run();
