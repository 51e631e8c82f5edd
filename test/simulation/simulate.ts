import { takeBackEnding } from '@kladde/shared/orders/status/take-back-ending';
import { transitionOrder } from '@kladde/shared/orders/status/transition';
import { tookEffect } from '@kladde/sync-protocol/wire';
import type { Backend } from './backend';
import { eventsOf, prepareRestore } from './events';
import { checkInvariants } from './invariants';
import { attempt, isCreation, mayRun, offlineOperations } from './people';
import { settleInConsole, settleOnTablet } from './settling';
import { countWaitingReplays } from './waiting-replays';
import { World } from './world';

const OPERATIONS = 100;
const MAX_CALM_ROUNDS = 30;
const MAX_TOUR_ROUNDS = 40;
const MAX_STEPS = 500;

async function storm(world: World): Promise<void> {
  const { dice } = world;
  const events = eventsOf(world);
  const restores = dice.weighted([
    [0, 65],
    [1, 30],
    [2, 5],
  ]);
  const backUpAt = dice.below(60);
  const restoreAt = Array.from(
    { length: restores },
    () => backUpAt + 1 + dice.below(OPERATIONS - backUpAt - 1),
  );
  restoreAt.sort((a, b) => b - a);
  let restore: (() => Promise<void>) | undefined;

  world.calm = false;
  for (let done = 0; done < OPERATIONS || restoreAt.length > 0; done = world.counts.get('operations') ?? 0) {
    world.now += dice.below(15_000);
    if (restores > 0 && done >= backUpAt) restore ??= await prepareRestore(world);
    if (done >= restoreAt.at(-1)) {
      restoreAt.pop();
      await restore();
    }
    await dice.weighted(events)(dice.pick(world.tablets));
  }
}

/** The faults stop, and the tablets sync, in any order, until the server's history stands still. */
async function calmDown(world: World): Promise<void> {
  const { services, tenantId, dice, network } = world;
  const head = () =>
    services.database.system
      .selectFrom('tenants')
      .select(['epoch', 'seq'])
      .where('id', '=', tenantId)
      .execute();
  world.calm = true;
  for (const deliver of network.delayed.splice(0)) await deliver();
  for (let round = 0, before = ''; round < MAX_CALM_ROUNDS; round++) {
    let isBusy = false;
    await world.rights.reactivateAll();
    for (const tablet of dice.shuffled(world.tablets)) {
      Object.assign(tablet, { offline: false, signedOut: false });
      world.now += 61_000;
      for (const lane of ['syncStep', 'uploadStep', 'syncStep']) {
        if ((await tablet.run(lane, MAX_STEPS)) === MAX_STEPS)
          world.witness.breach('no blocking', 'a lane never rests');
      }
      const files = [...tablet.disk.files.values()];
      const hasFiles = files.some(
        ({ state, name }) => state === 'sent' || (state === 'pending' && name === 'file'),
      );
      isBusy ||= hasFiles || tablet.disk.meta.recovery !== undefined || tablet.engine.lanes.pull.unfinished;
    }
    const after = JSON.stringify(await head());
    if (after === before && !isBusy) return;
    before = after;
  }
  world.witness.breach('convergence', 'the tablets never came to rest');
}

/** People settle some of what is left, now with the replays that wait in vain. */
async function tidyUp(world: World): Promise<void> {
  world.hasRested = true;
  for (const tablet of world.dice.shuffled(world.tablets).slice(0, 3)) await settleOnTablet(tablet);
  for (let count = 0; count < 2; count++) await settleInConsole(world);
  await calmDown(world);
}

/** Runs one seed, and gives its world: `witness.breaches` and `counts` tell how it went. */
export async function simulate(backend: Backend, seed: number, log?: (line: string) => void): Promise<World> {
  const world = new World(backend, seed, log);
  await world.found();
  await storm(world);
  await calmDown(world);
  await countWaitingReplays(world);
  await tidyUp(world);
  await checkInvariants(world);
  return world;
}

/** Reaching a milestone is what makes a billing record. */
const makesSomething = (operation): boolean =>
  isCreation(operation) || ['milestone.reach', 'material.record'].includes(operation.type);

/** A run with no faults, in which each operation is tried until it has taken effect. Gives the types that never did. */
export async function tour(backend: Backend): Promise<{ world: World; unused: string[] }> {
  const world = new World(backend, 0);
  await world.found();
  const [admin, , technician] = world.tablets;
  const applied = new Set();
  const missing = () => offlineOperations.filter(({ type }) => !applied.has(type));
  for (let round = 0; round < MAX_TOUR_ROUNDS && missing().length > 0; round++) {
    for (const tablet of [admin, technician]) {
      const wanted = offlineOperations.filter((operation) => makesSomething(operation) && round % 3 === 0);
      for (const operation of [...wanted, ...world.dice.shuffled(missing())]) {
        if (!mayRun(tablet, operation)) continue;
        if (operation.type === takeBackEnding.type)
          await attempt(tablet, transitionOrder, { to: 'cancelled' });
        await attempt(tablet, operation);
      }
      world.now += 61_000;
      await tablet.run('syncStep', MAX_STEPS);
      for (const { envelope, answer } of tablet.disk.entries.values()) {
        if (tookEffect(answer?.status)) applied.add(envelope.opType);
      }
    }
  }
  await calmDown(world);
  await checkInvariants(world);
  return { world, unused: missing().map(({ type }) => type) };
}
