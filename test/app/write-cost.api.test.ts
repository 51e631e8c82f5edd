import { randomUUID } from 'node:crypto';
import { loadCaller } from '@kladde/server/company/api/caller';
import { Runner } from '@kladde/server/company/operations/runner';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBusiness } from '../support/business';
import { apply, newOrder, note, op } from '../support/operations';
import { startServer } from '../support/server';

const HOUR_MS = 3_600_000;
let server;
let admin;
let office;
let tech;
let caller;

test.before(async () => {
  server = await startServer();
  const business = await createBusiness(server);
  ({ admin, office, tech } = business);
  caller = await loadCaller(server.services.database.system, business.tenantId, tech.id);
});
test.after(() => server.stop());

const ownOrder = async () => (await newOrder(office, { assigneeIds: [tech.id] })).id;
const hour = (count) => new Date(Date.UTC(2026, 0, 5) + count * HOUR_MS).toISOString();
const time = (where, from, to) =>
  op('timeEntry.add', { id: randomUUID(), kind: 'work', startedAt: hour(from), endedAt: hour(to), ...where });

function deliver(runner, operations, precondition?) {
  const submissions = operations.map((operation) => ({
    caller,
    deviceId: tech.deviceId,
    envelope: { baseVersion: null, occurredAt: new Date().toISOString(), ...operation },
  }));
  return runner.deliver(caller.tenantId, submissions, precondition);
}

/** Applies a batch, and counts the statements that it takes and the rows that they give. */
async function costOf(operations) {
  const cost = { statements: 0, rows: 0 };
  const counter = {
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      cost.statements += 1;
      cost.rows += result.rows.length;
      return result;
    },
  };
  const { services } = server;
  const forTenant = (tenantId, work) =>
    services.database.forTenant(tenantId, (trx) => work(trx.withPlugin(counter)));
  const { verdicts } = await deliver(new Runner({ ...services, database: { forTenant } }), operations);
  assert.equal(new Set(verdicts.map(({ status }) => status)), new Set(['applied']));
  return cost;
}

test('a batch takes as many statements for six orders as for two', async () => {
  async function statementsFor(length) {
    const ids = await Promise.all(Array.from({ length }, ownOrder));
    const work = ids.flatMap((workOrderId) => [time({ workOrderId }, 0, 1), note(workOrderId)]);
    return (await costOf(work)).statements;
  }
  assert.is(await statementsFor(6), await statementsFor(2));
});

test('new time reads no more rows after a long history, with an order or without', async () => {
  let clock = 10;
  for (const where of [{ workOrderId: await ownOrder() }, { activity: 'workshop' }]) {
    const nextHour = () => time(where, ++clock, ++clock);
    await apply(tech, nextHour());
    const early = await costOf([nextHour()]);
    await apply(tech, ...Array.from({ length: 30 }, nextHour));
    assert.equal(await costOf([nextHour()]), early);
  }
});

test('an entry stays flagged for an overlap that ended before the entry that is removed began', async () => {
  const workOrderId = await ownOrder();
  const [early, long, late] = [
    [0, 2],
    [1, 6],
    [4, 5],
  ].map(([from, to]) => time({ workOrderId }, from, to));
  async function flags() {
    const { items } = (await office.get(`/time-entries?workOrderId=${workOrderId}`)).body;
    return items.map(({ overlaps }) => overlaps);
  }
  const remove = ({ payload }) =>
    op('timeEntry.remove', { id: payload.id, reason: 'Twice' }, { baseVersion: 1 });
  await apply(tech, late, long, early);
  assert.equal(await flags(), [true, true, true]);
  await apply(admin, remove(late));
  assert.equal(await flags(), [true, true]);
  await apply(admin, remove(early));
  assert.equal(await flags(), [false]);
});

test('batches that wait for their turn share a commit, and each gets its own verdicts', async () => {
  const id = await ownOrder();
  const batches = [[note(id)], [note(id), note(randomUUID())], [note(id)]];
  const [first, second, third] = await Promise.all(
    batches.map((batch) => deliver(server.services.runner, batch)),
  );
  assert.equal(second.history, third.history);
  assert.ok(first.history.seq < second.history.seq);
  assert.equal(
    [second, third].map(({ verdicts }) => verdicts.map(({ clientOpId, status }) => [clientOpId, status])),
    [
      [
        [batches[1][0].clientOpId, 'applied'],
        [batches[1][1].clientOpId, 'rejected'],
      ],
      [[batches[2][0].clientOpId, 'applied']],
    ],
  );
});

test('a batch that is refused as a whole takes none of those with it that waited beside it', async () => {
  const id = await ownOrder();
  const { runner } = server.services;
  const outOfStep = new Refusal('conflict', { de: 'Veraltet', en: 'Out of step' });
  const outcomes = await Promise.allSettled([
    deliver(runner, [note(id, 'First')]),
    deliver(runner, [note(id, 'Second')]),
    deliver(runner, [note(id, 'Refused')], () => Promise.reject(outOfStep)),
    deliver(runner, [note(id, 'Third')]),
  ]);
  assert.equal(
    outcomes.map(({ reason }) => reason),
    [undefined, undefined, outOfStep, undefined],
  );
  const { notes } = (await office.get(`/work-orders/${id}`)).body;
  assert.equal(notes.map(({ text }) => text).sort(), ['First', 'Second', 'Third']);
});

test.run();
