import { routes } from '@kladde/server/app/areas';
import { rights } from '@kladde/shared/base/rights';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Dice } from '../simulation/dice';
import { bodyOf } from '../support/client';
import { DESTRUCTIVE, pricesIn, textOf } from './access';
import { attempt, type Call, callFor, envelopeFor, nameOf, operations } from './attempts';
import { alsoHeld, shownBy } from './expected-access';
import { type Kind, markerOf, plantMarkers } from './markers';
import { Targets } from './targets';
import { NOW, openWorld, type World } from './world';

/** These concern the user's own credentials and devices, or hold no data of a business. */
const OF_NO_RIGHT = /^\w+ \/(me\/|openapi|sync\/(events|device|recovery))/;

const kinds = Object.keys(shownBy) as Kind[];
const tried = routes.filter((route) => !OF_NO_RIGHT.test(nameOf(route)));
const sendable = operations.filter(({ reach }) => reach !== 'internal');
let world: World;
let targets: Targets;
let roleId: string;

const heldWith = (right: string): string[] => [right, ...(alsoHeld[right]?.split(' ') ?? [])];
const admits = (right: string, needed: string): boolean =>
  ['authenticated', ...heldWith(right)].includes(needed);
const dueTo = (right: string): Kind[] =>
  kinds.filter((kind) => shownBy[kind].split(' ').some((one) => admits(right, one)));

function kindsIn(body: unknown): Kind[] {
  const text = textOf(body);
  return kinds.filter(
    (kind) => text.includes(markerOf(kind)) || (kind === 'price' && pricesIn(body).length > 0),
  );
}

/** The team lead, who is on an order through a team, is left with this one right. */
async function holdOnly(right: string): Promise<void> {
  const { administrator } = world.people;
  const { version } = await bodyOf(administrator.get(`/roles/${roleId}`));
  await bodyOf(administrator.patch(`/roles/${roleId}`, { baseVersion: version, rights: [right] }));
}

const send = (call: Call) => attempt(world, world.people.teamLead, call);
const push = async (envelopes) =>
  (await bodyOf(world.people.teamLead.sync(envelopes, { sentAt: NOW }))).results;

test.before(async () => {
  world = await openWorld();
  await plantMarkers(world);
  targets = new Targets(world, new Dice(7));
  const { administrator, teamLead } = world.people;
  roleId = (await bodyOf(administrator.post('/roles', { name: 'One right', rights: [] }))).id;
  const { version } = await bodyOf(administrator.get(`/users/${teamLead.id}`));
  await bodyOf(administrator.patch(`/users/${teamLead.id}`, { baseVersion: version, roleId }));
});
test.after(() => world?.stop());

test('each right alone brings the rights that the manual and the OpenAPI document list for it', async () => {
  const stated = (await bodyOf(world.people.teamLead.get('/openapi.json')))['x-rights'];
  for (const right of rights) {
    await holdOnly(right);
    const expected = heldWith(right).sort();
    assert.equal((await bodyOf(world.people.teamLead.get('/me'))).rights.sort(), expected);
    assert.equal([right, ...stated[right].includes].sort(), expected);
  }
});

test('each right alone reads all the data that it states, and no other by any route', async () => {
  const calls: Call[] = [];
  for (const route of tried.filter(({ method }) => method === 'GET')) {
    const call = await callFor(route, targets);
    const isList = route.query?.entries.limit && route.path !== '/field/bundle';
    calls.push(isList ? { ...call, query: { ...call.query, limit: 200 } } : call);
  }
  const faults: string[] = [];
  for (const right of rights) {
    await holdOnly(right);
    const seen = new Set<Kind>();
    for (const call of calls.filter(({ route }) => admits(right, route.right))) {
      const { status, body } = await send(call);
      if (status >= 500) faults.push(`${right}: ${nameOf(call.route)} fails`);
      for (const kind of kindsIn(body)) {
        seen.add(kind);
        if (!dueTo(right).includes(kind)) faults.push(`${right}: ${nameOf(call.route)} shows ${kind}`);
      }
      // A search that finds a hidden text gives it away as well.
      if (!/^\/(audit|admin\/sync\/operations)$/.test(call.route.path)) continue;
      for (const kind of kinds.filter((one) => !dueTo(right).includes(one))) {
        const found = await send({ ...call, query: { q: markerOf(kind) } });
        if (found.body.items.length > 0) faults.push(`${right}: ${nameOf(call.route)} finds ${kind}`);
      }
    }
    for (const kind of dueTo(right)) if (!seen.has(kind)) faults.push(`${right} does not show ${kind}`);
  }
  assert.equal(faults, []);
});

test('each right alone is refused what any other is needed for, and its own writes answer no more than it reads', async () => {
  const faults: string[] = [];
  for (const [turn, right] of rights.entries()) {
    await holdOnly(right);
    targets.forget();
    // One gate serves them all, so each other right is tried by one route or one operation, and each time by another.
    const oneOfEach = <Item extends { right: string }>(items: readonly Item[], half: number): Item[] =>
      rights
        .filter((needed, index) => (turn + index) % 2 === half && !admits(right, needed))
        .map((needed) => items.filter((item) => item.right === needed))
        .flatMap((same) => same[turn % same.length] ?? []);
    for (const route of oneOfEach(tried, 0)) {
      const { body } = await send(await callFor(route, targets));
      if (body.error?.details?.right !== route.right) faults.push(`${right} is let into ${nameOf(route)}`);
    }
    const barred = oneOfEach(sendable, 1);
    const answers = await push(await Promise.all(barred.map((one) => envelopeFor(one, targets))));
    for (const [index, { type, right: needed }] of barred.entries())
      if (answers[index].error?.details?.right !== needed) faults.push(`${right} is let into ${type}`);

    const judge = (name: string, body): void => {
      const undue = kindsIn(body).filter((kind) => !dueTo(right).includes(kind));
      if (undue.length > 0 || body.error?.code === 'internal')
        faults.push(`${right}: ${name} gives ${undue} ${textOf(body).slice(0, 200)}`);
    };
    for (const route of tried.filter((one) => one.method !== 'GET' && one.right === right)) {
      if (!DESTRUCTIVE.test(nameOf(route)))
        judge(nameOf(route), (await send(await callFor(route, targets))).body);
    }
    const own = sendable.filter((one) => one.right === right && !DESTRUCTIVE.test(one.type));
    const results = await push(await Promise.all(own.map((one) => envelopeFor(one, targets))));
    for (const [index, { type }] of own.entries()) judge(type, results[index]);
  }
  assert.equal(faults, []);
});

test.run();
