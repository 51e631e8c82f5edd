import { setTimeout as sleep } from 'node:timers/promises';
import { Runner } from '@kladde/server/company/operations/runner';
import { markRestored } from '@kladde/server/company/restore/epochs';
import { backUpTenant } from '../support/tenant-backup';
import { POISON } from './backend';
import { answer } from './endpoint';
import { revoked } from './network';
import { work } from './people';
import { settleInConsole, settleOnTablet } from './settling';
import { Tablet } from './tablet';
import type { World } from './world';

const HOUR_MS = 3_600_000;

/** The batch that a tablet sends next, caught on its way: the tablet hears no answer. */
async function intercept(tablet: Tablet) {
  const { network } = tablet.world;
  await work(tablet);
  Object.assign(tablet, { offline: false, signedOut: false });
  const caught = [];
  network.intercepted = caught;
  // After a failure, a pull may have its turn first.
  for (let step = 0; step < 2; step++) {
    tablet.engine.lanes.retryNow();
    await tablet.run('syncStep', 1);
  }
  network.intercepted = undefined;
  // A batch that makes the server throw takes several transactions, whose order would be left to chance.
  return caught.find(({ path, json }) => path === '/sync' && !JSON.stringify(json).includes(POISON));
}

/** One writer is held up after reading `seq`, while a second tries to pass it and a third tablet pulls. */
async function overtake(world: World): Promise<void> {
  const { backend, services, dice, rights } = world;
  const [slow, quick, reader] = dice.shuffled(world.tablets);
  const [first, second] = [await intercept(slow), await intercept(quick)];
  const [slowUser, quickUser] = [await rights.callerFor(slow.user), await rights.callerFor(quick.user)];
  if (!first || !second || !slowUser || !quickUser) return;
  world.count('overlapping transactions');
  world.calm = true;
  let passing: Promise<unknown> | undefined;
  backend.holdWriter = async () => {
    let finished = false;
    // As in another process, since the batches of one runner wait for each other before they reach the lock.
    passing = answer({ ...services, runner: new Runner(services) }, quickUser, second).finally(() => {
      finished = true;
    });
    while (!finished && !(await backend.isSomeoneWaitingForALock())) await sleep(1);
    Object.assign(reader, { offline: false, signedOut: false });
    await reader.engine.lanes.pull.fetchPage();
  };
  await answer(services, slowUser, first);
  await passing;
  world.calm = false;
}

/** The things that happen in a run, each with its weight. Each gets a tablet at random. */
export function eventsOf(world: World): [(tablet: Tablet) => unknown, number][] {
  const { dice, network, rights } = world;
  // In most businesses nobody's rights change in a morning.
  const unrest = dice.chance(0.5) ? 1 : 0;
  const counted = (name, event) => (tablet) => {
    world.count(name);
    return event(tablet);
  };
  async function sync(tablet) {
    if (dice.chance(0.3)) tablet.engine.lanes.retryNow();
    await tablet.run('syncStep', 1 + dice.below(3));
  }
  async function clone({ user, deviceId, disk }) {
    world.tablets.push(await new Tablet(world, user, deviceId, disk.clone()).start());
  }
  return [
    [work, 100],
    [sync, 26],
    [(tablet) => tablet.run('uploadStep', 2), 4],
    [settleOnTablet, 10],
    [() => settleInConsole(world), 2.5],
    [() => network.delayed.splice(dice.below(network.delayed.length), 1)[0]?.(), 4],
    [(tablet) => Object.assign(tablet, { offline: false, signedOut: false }), 10],
    [counted('signal lost', (tablet) => Object.assign(tablet, { offline: true })), 3],
    [counted('session expired', (tablet) => Object.assign(tablet, { signedOut: true })), 0.7],
    [counted('device revoked', (tablet) => Object.assign(tablet, { signedOut: revoked })), 0.2],
    [
      counted('clock set wrong', (tablet) =>
        Object.assign(tablet, { clockError: (dice.below(49) - 24) * HOUR_MS }),
      ),
      1.5,
    ],
    [counted('app restarted', (tablet) => tablet.start()), 1.5],
    [counted('replica evicted', (tablet) => tablet.disk.loseReplica() ?? tablet.start()), 0.3],
    [counted('storage cloned', clone), 0.15],
    [() => rights.editRole(), 2 * unrest],
    [({ user }) => rights.swapRole(user), 1.5 * unrest],
    [({ user }) => rights.deactivate(user), 0.7 * unrest],
    [() => rights.reactivateAll(), 2 * unrest],
    [() => world.witness.restores === 0 && overtake(world), 2],
  ];
}

/** Takes a backup now, and gives the event that puts it back: announced, or behind the server's back. */
export async function prepareRestore(world: World): Promise<() => Promise<void>> {
  const putBack = await backUpTenant(world.services, world.tenantId);
  return async () => {
    const isAnnounced = world.dice.chance(0.5);
    world.count(isAnnounced ? 'server restored' : 'server restored unannounced');
    world.witness.sawRestore();
    world.values.sawRestore();
    await putBack();
    if (!isAnnounced) return;
    await markRestored(world.services, [world.tenantId]);
    for (const tablet of world.tablets) tablet.signedOut = true;
  };
}
