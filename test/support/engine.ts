import { randomUUID } from 'node:crypto';
import { domain } from '@kladde/shared/app/domain';
import { isOnAggregate } from '@kladde/shared/base/aggregate-members';
import { captionOf } from '@kladde/shared/base/naming';
import { Engine } from '@kladde/sync-protocol/device/engine';
import { Disk, outboxOn, replicaOn } from '../simulation/disk';
import type { ApiClient } from './client';

const MAX_STEPS = 2000;

/** The real engine with its storage in memory, over real HTTP. A test steps it, and sets its faults. */
export class HeadlessDevice {
  engine;
  clockError = 0;
  pageSize = 1000;
  /** Stands between the engine and the network. */
  line = (send) => send();
  /** Stands between the engine and each write to its disk. */
  writing = (write) => write();
  /** Takes the place of any of the engine's options. */
  options = {};
  readonly faults = [];
  #elapsed = 0;

  constructor(
    public client: ApiClient,
    readonly disk = new Disk(),
    readonly deviceId = randomUUID(),
  ) {}

  /** Also a restart. */
  async start(me?): Promise<this> {
    const actor = me ?? (await this.client.get('/me')).body;
    const writing = (write) => this.writing(write);
    this.engine = await Engine.open({
      domain,
      deviceId: this.deviceId,
      outbox: outboxOn(this.disk, writing, { keepsWork: true }),
      replica: replicaOn(this.disk, writing, { cursorAfterRecords: true }),
      transport: (request) => this.line(() => this.#send(request), request),
      actor: () => actor,
      now: () => new Date(Date.now() + this.clockError),
      elapsed: () => this.#elapsed,
      random: () => 0.5,
      newId: randomUUID,
      caption: captionOf,
      isOnAggregate,
      describeDevice: async () => ({ appVersion: 'test', storage: null }),
      onStored() {},
      onFault: (error) => this.faults.push(error),
      replicaLimits: { heldCharacters: Number.POSITIVE_INFINITY },
      pageSize: this.pageSize,
      ...this.options,
    });
    return this;
  }

  get rowCount(): number {
    return Object.keys(domain.tables).flatMap((table) => this.engine.view.replica.rows(table)).length;
  }

  do(opType: string, payload, options?): Promise<string> {
    return this.engine.dispatch(domain.operations.get(opType), payload, options);
  }

  /** Lets every delay pass, and makes one exchange. Gives the time until the next. */
  step(): Promise<number> {
    this.#elapsed += 20 * 60_000;
    return this.engine.lanes.syncStep();
  }

  /** Lets every delay pass, and works until it would have to wait again. */
  async sync(): Promise<this> {
    const { lanes } = this.engine;
    await this.step();
    for (let steps = 0; steps < MAX_STEPS; steps++) {
      if ((await lanes.syncStep()) > 0 && (await lanes.uploadStep()) > 0) return this;
    }
    throw new Error('The device never comes to rest.');
  }

  async #send({ path, query, json, upload }) {
    const { client } = this;
    const file = upload && { ...upload.file, bytes: await upload.content.arrayBuffer() };
    try {
      const address = query ? `${path}?${new URLSearchParams(query)}` : path;
      const answer = await (file ? client.upload(file) : client[query ? 'get' : 'post'](address, json));
      return { status: answer.status, body: answer.body, retryAfter: answer.headers.get('retry-after') };
    } catch (error) {
      if (error instanceof TypeError) return null;
      throw error;
    }
  }
}
