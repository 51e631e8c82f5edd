import { finishedEntries } from './attention';
import { backoff } from './backoff';
import type { Device } from './device';
import { Reporter } from './device-report';
import { Pull } from './pull';
import { Push } from './push';
import { beginRecovery, reportLostRecords } from './recovery';
import type { Failure, Pause } from './transport';
import { Uploads } from './uploads';

const POLL_INTERVAL_MS = 30_000;
const KEEP_MS = 30 * 24 * 3_600_000;
const PRUNE_INTERVAL_MS = 24 * 3_600_000;
const NEEDS_REPLICA: Failure = { kind: 'paused', pause: 'outdated' };

/** What the leading tab knows of the link to the server. */
export interface Link {
  readonly connection: 'unknown' | 'online' | 'offline' | 'troubled';
  readonly pause: Pause | null;
  /** The device's own storage has failed. */
  readonly storageFault: boolean;
  /** The server's message, while it holds back a batch, a file or a report because a quota is used up. */
  readonly quota?: string | undefined;
  readonly progress: Pull['progress'];
}

type Task = () => Promise<Failure | undefined>;

interface Lane {
  failures: number;
  notBefore: number;
  /** The end of a `Retry-After`, which nothing cuts short. */
  retryAfter: number;
}

/**
 * The leading tab's two request queues, or lanes: one for sync, one for files. Each step does one task with the server,
 * and gives the milliseconds until the next is due. Pushes and pulls share a lane, so that each request can name the
 * point in the server's history that the one before it reached.
 */
export class Lanes {
  link: Link = { connection: 'unknown', pause: null, storageFault: false, progress: null };
  /** Leaves the replica alone, and so also a recovery after a restore, which needs it. */
  sendsOnly = false;
  readonly pull: Pull;
  readonly #device: Device;
  readonly #push: Push;
  readonly #uploads: Uploads;
  readonly #reporter: Reporter;
  readonly #main: Lane = { failures: 0, notBefore: 0, retryAfter: 0 };
  readonly #files: Lane = { failures: 0, notBefore: 0, retryAfter: 0 };
  #pullAt = 0;
  #pruneAt = 0;
  #lastWasPush = false;
  readonly #quotas: { push?: string | undefined; upload?: string | undefined } = {};

  constructor(device: Device) {
    this.#device = device;
    this.#push = new Push(device);
    this.pull = new Pull(device);
    this.#uploads = new Uploads(device);
    this.#reporter = new Reporter(device);
  }

  /** Whether a request has failed and will be made again. */
  get isRetrying(): boolean {
    return this.#main.failures + this.#files.failures > 0;
  }

  /** Makes every delayed request due now, since the server may have changes or the network may be back. */
  retryNow(): void {
    this.#pullAt = 0;
    this.#push.retryNow();
    this.#uploads.retryNow();
    for (const lane of [this.#main, this.#files]) lane.notBefore = lane.retryAfter;
  }

  async syncStep(): Promise<number> {
    const delay = this.#main.notBefore - this.#device.options.elapsed();
    if (delay > 0) return delay;
    const task = this.#nextSyncTask();
    if (task) return this.#attempt(this.#main, task);
    const pullIn = this.sendsOnly ? POLL_INTERVAL_MS : this.#pullAt - this.#device.options.elapsed();
    return Math.min(this.#push.dueIn(), pullIn);
  }

  async uploadStep(): Promise<number> {
    // Operations go before files, and the sync lane finds out when the server can be reached again.
    const mustYield = this.link.pause !== null || this.#device.meta.recovery?.reported === false;
    if (mustYield || this.#push.hasUnsent) return POLL_INTERVAL_MS;
    const delay = Math.max(this.#files.notBefore - this.#device.options.elapsed(), this.#uploads.dueIn());
    return delay > 0 ? delay : this.#attempt(this.#files, () => this.#sendFile());
  }

  #nextSyncTask(): Task | undefined {
    const { meta, options } = this.#device;
    if (this.sendsOnly && meta.recovery) return async () => NEEDS_REPLICA;
    if (meta.recovery?.reported === false) return () => this.#reportAfterRestore();
    const pullIsDue = !this.sendsOnly && (this.pull.unfinished || this.#pullAt <= options.elapsed());
    // After a failed push a pull goes next, so that a push which always fails cannot block pulling.
    const mustTakeTurns = this.#lastWasPush && this.#main.failures > 0 && pullIsDue;
    this.#lastWasPush = this.#push.dueIn() === 0 && !mustTakeTurns;
    if (this.#lastWasPush) return () => this.#sendBatch();
    if (pullIsDue) return () => this.#fetchPage();
    if (this.#uploads.hasUnchecked) return () => this.#uploads.check();
    if (this.#reporter.hasChanged) return () => this.#reporter.send();
    return undefined;
  }

  async #sendBatch(): Promise<Failure | undefined> {
    const failure = await this.#push.send(() => {
      this.link = { ...this.link, connection: 'online', pause: null };
      this.#pullAt = 0;
    });
    this.#noteQuota('push', failure);
    if (failure) return failure;
    await this.#tidy();
    return undefined;
  }

  async #sendFile(): Promise<Failure | undefined> {
    const failure = await this.#uploads.send();
    this.#noteQuota('upload', failure);
    return failure;
  }

  /** A failure of another kind does not tell whether the quota has room again, so the message stays. */
  #noteQuota(request: 'push' | 'upload', failure: Failure | undefined): void {
    const quota = failure?.kind === 'busy' ? failure.quota : undefined;
    if (quota || !failure) this.#quotas[request] = quota;
    this.link = { ...this.link, quota: this.#quotas.push ?? this.#quotas.upload };
  }

  async #fetchPage(): Promise<Failure | undefined> {
    const { options } = this.#device;
    // Set before the request, so that a poke which arrives meanwhile is not forgotten.
    this.#pullAt = options.elapsed() + POLL_INTERVAL_MS;
    let fetched = false;
    try {
      const failure = await this.pull.fetchPage();
      if (failure || this.pull.unfinished) return failure;
      const { recovery, ...meta } = this.#device.meta;
      if (recovery && !this.#push.hasUnsent) await this.#device.updateOutbox({ meta });
      await this.#tidy();
      await this.#push.requeueUnknown();
      fetched = true;
      return undefined;
    } finally {
      if (!fetched) this.#pullAt = 0;
    }
  }

  async #reportAfterRestore(): Promise<Failure | undefined> {
    const failure = await reportLostRecords(this.#device);
    this.#noteQuota('push', failure);
    if (failure) return failure;
    await this.pull.rebuild();
    const lost = this.#device.meta.recovery?.lost ?? null;
    await this.#device.updateOutbox({ meta: { recovery: { lost, reported: true } } });
    return undefined;
  }

  async #tidy(): Promise<void> {
    if (this.sendsOnly) return;
    const { options, meta } = this.#device;
    const entries = await finishedEntries(this.#device);
    if (entries.length > 0) {
      await this.#device.updateOutbox({ entries });
      this.#push.retryNow();
    }
    if (this.#pruneAt <= options.elapsed() && !meta.recovery) {
      this.#pruneAt = options.elapsed() + PRUNE_INTERVAL_MS;
      await options.outbox.prune(new Date(options.now().getTime() - KEEP_MS).toISOString());
    }
  }

  async #attempt(lane: Lane, task: Task): Promise<number> {
    const { options } = this.#device;
    let link: Partial<Link>;
    let succeeded = false;
    try {
      const failure = await task();
      link = { storageFault: false, ...(await this.#react(lane, failure)) };
      succeeded = failure === undefined;
    } catch (error) {
      options.onFault(error);
      link = { storageFault: true };
    }
    if (!succeeded)
      lane.notBefore = Math.max(options.elapsed() + backoff(lane.failures, options.random), lane.retryAfter);
    lane.failures = succeeded ? 0 : lane.failures + 1;
    this.link = { ...this.link, ...link, progress: this.pull.progress };
    this.#device.onChange();
    return Math.max(0, lane.notBefore - options.elapsed());
  }

  async #react(lane: Lane, failure: Failure | undefined): Promise<Partial<Link>> {
    switch (failure?.kind) {
      case undefined:
        return { connection: 'online', pause: null };
      case 'offline':
        return { connection: 'offline' };
      case 'busy':
        lane.retryAfter = this.#device.options.elapsed() + failure.retryAfterMs;
        return { connection: failure.quota ? 'online' : 'troubled' };
      case 'paused':
        if (failure.pause === 'revoked' && lane === this.#main) await this.#wipeReplica();
        return { connection: 'online', pause: failure.pause };
      case 'reset':
        if (this.sendsOnly) return this.#react(lane, NEEDS_REPLICA);
        if (failure.restored) await beginRecovery(this.#device);
        else await this.pull.rebuild();
        return { connection: 'online', pause: null };
      case 'refused':
        this.#device.options.onFault(failure.error);
        return { connection: 'online', pause: 'outdated' };
    }
  }

  async #wipeReplica(): Promise<void> {
    this.pull.abandon();
    if (this.#device.checkpoint) await this.#device.updateReplica({ clears: true }, null);
  }
}
