import type { Caller } from '@kladde/server/company/api/caller';
import { domain } from '@kladde/shared/app/domain';
import { isOnAggregate } from '@kladde/shared/base/aggregate-members';
import { captionOf, recordName } from '@kladde/shared/base/naming';
import { Engine } from '@kladde/sync-protocol/device/engine';
import type { Refusal } from '@kladde/sync-protocol/refusal';
import { Disk, outboxOn, replicaOn, StorageFault } from './disk';
import type { World } from './world';

/** A device: the real engine on a disk that fails, with a clock that lies. */
export class Tablet {
  engine;
  offline = false;
  signedOut: boolean | Refusal = false;
  clockError = 0;
  /** A step of a lane is waiting for its answer. */
  busy = false;
  /** Dispatches that the page was told are saved. */
  readonly saved = new Set<string>();
  #options;
  #life = { crashed: false };

  constructor(
    readonly world: World,
    /** As the tablet last heard of them. */
    public user: Caller,
    readonly deviceId: string,
    readonly disk = new Disk(),
  ) {}

  async start(): Promise<this> {
    const { world, disk } = this;
    const { dice, backend } = world;
    const life = { crashed: false };
    this.#life = life;

    function writing(write) {
      if (life.crashed) throw new StorageFault();
      const outcomes = [
        [null, 94],
        ['write refused', 2],
        ['crash before a write', 2],
        ['crash after a write', 2],
      ];
      const fault = world.calm ? null : dice.weighted(outcomes);
      if (!fault || fault === 'crash after a write') write();
      if (!fault) return;
      world.count(fault);
      life.crashed = fault !== 'write refused';
      throw new StorageFault();
    }

    this.#options = {
      domain,
      deviceId: this.deviceId,
      outbox: outboxOn(disk, writing, { keepsWork: backend.without !== 'replayAfterRestore' }),
      replica: replicaOn(disk, writing, { cursorAfterRecords: backend.without !== 'cursorAfterRecords' }),
      transport: (request) => (life.crashed ? Promise.resolve(null) : world.network.send(this, request)),
      actor: () => this.user,
      now: () => new Date(world.now + this.clockError),
      elapsed: () => world.now,
      random: dice.random,
      newId: dice.id,
      caption: captionOf,
      isOnAggregate,
      nameOf: (rows, table, row) => recordName(rows, table, row, 'en'),
      describeDevice: async () => ({ appVersion: 'simulation', storage: null }),
      onStored() {},
      onFault(error) {
        if (!(error instanceof StorageFault))
          world.witness.breach('no fault of ours', error?.stack ?? JSON.stringify(error));
      },
      replicaLimits: { maxRecentRows: dice.pick([0, 10, 300]) },
      pageSize: dice.chance(0.25) ? 20 + dice.below(40) : 1000,
    };
    this.engine = await Engine.open(this.#options);
    world.witness.watch(this);
    return this;
  }

  /** A second engine on what the disk holds now, which reads each pack only when it has to. It is only looked at. */
  restartedCopy() {
    const live = this.#options.outbox.readLive();
    return Engine.open({
      ...this.#options,
      outbox: { readLive: () => live },
      replica: replicaOn({ ...this.disk }, undefined, { cursorAfterRecords: true }),
      replicaLimits: { heldCharacters: 0 },
    });
  }

  /** Starts again from the disk if the last thing it did was its end. */
  async recover(): Promise<void> {
    if (this.#life.crashed && !this.busy) await this.start();
  }

  /** Steps a lane until it would wait. Gives the number of steps. */
  async run(lane: 'syncStep' | 'uploadStep', limit: number): Promise<number> {
    if (this.busy) return 0;
    this.busy = true;
    let steps = 0;
    while (steps < limit && !this.#life.crashed && (await this.engine.lanes[lane]()) === 0) steps += 1;
    this.busy = false;
    await this.recover();
    if (this.world.calm || this.world.dice.chance(0.5)) await this.#learnRights();
    return steps;
  }

  /** The app asks for its user's rights in a request of its own, so they can be older or newer than its rows. */
  async #learnRights(): Promise<void> {
    const known = this.offline || this.signedOut ? undefined : await this.world.rights.callerFor(this.user);
    if (!known || known.rights.join() === this.user.rights.join()) return;
    this.user = known;
    await this.start();
  }
}
