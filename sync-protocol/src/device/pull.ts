import { Digest, digestOf } from '../digest';
import type { Pack } from '../pack';
import { FirstPage, MAX_PACKED_PAGE_ROWS, Page } from '../wire';
import type { Device } from './device';
import { layoutOf, outdatedTables } from './layout';
import type { Checkpoint, RowState } from './replica/manifest';
import { StaleReplica } from './storage';
import { classify, type Failure, type Transport } from './transport';

const DIGEST_INTERVAL_MS = 24 * 3_600_000;
const SMALLEST_PAGE = 100;

/** The pages of one pull, from the stored cursor to the last page. */
interface Round {
  /** The pull began with no cursor, so it replaces the whole replica. */
  readonly replaces: boolean;
  readonly last: Page;
  /** The stored cursor that `unstored` builds on. */
  readonly base: string | null;
  readonly unstored: {
    readonly clears: boolean;
    readonly clearsTables?: readonly string[];
    readonly forgets?: boolean | undefined;
    readonly packs: Pack[];
    readonly states: RowState[];
  };
}

export interface Progress {
  readonly done: number;
  readonly total: number;
}

function statesIn({ changes, removed = {} }: FirstPage & Partial<Page>): RowState[] {
  return [
    ...Object.entries(removed).flatMap(([table, ids]) => ids.map((id) => ({ table, id, row: undefined }))),
    ...Object.entries(changes).flatMap(([table, rows]) => rows.map((row) => ({ table, id: row.id, row }))),
  ];
}

/** The top of the lists, for a device that has nothing yet. Without an answer, it waits for its first sync. */
export async function fetchFirstPage(transport: Transport): Promise<RowState[]> {
  const answer = classify(await transport({ path: '/field/first-page', query: {} }), FirstPage);
  return answer.kind === 'ok' ? statesIn(answer.body) : [];
}

/**
 * Brings the replica up to date, a page at a time. The first sync stores and shows each page as it
 * comes. Every later pull is stored whole with its last page, so nobody sees half of a change.
 */
export class Pull {
  /** Set while more pages are to come. */
  progress: Progress | null = null;
  readonly #device: Device;
  readonly #layout: string;
  #round: Round | undefined;
  #digestsAsked = false;
  #pageSize = MAX_PACKED_PAGE_ROWS;

  constructor(device: Device) {
    this.#device = device;
    this.#layout = layoutOf(device.options.domain.tables);
  }

  get unfinished(): boolean {
    return this.#round !== undefined || this.#usableCursor() === undefined || !this.#hasOwnLayout;
  }

  get #hasOwnLayout(): boolean {
    return this.#device.checkpoint?.layout === this.#layout;
  }

  askForDigests(): void {
    this.#digestsAsked = true;
  }

  /** Drops the cursor. The rows stay on screen until a complete new set replaces them. */
  async rebuild(digest = this.#device.checkpoint?.digest ?? null): Promise<void> {
    const { checkpoint } = this.#device;
    this.abandon();
    if (checkpoint)
      await this.#device.updateReplica({}, { ...checkpoint, cursor: null, digest }, checkpoint.cursor);
  }

  abandon(): void {
    this.#round = undefined;
    this.progress = null;
  }

  async fetchPage(): Promise<Failure | undefined> {
    const { options, meta, view, cursor: storedCursor } = this.#device;
    const cursor = this.#round?.last.cursor ?? this.#usableCursor();
    const mustCatchUp = cursor !== undefined && !this.#round && !this.#hasOwnLayout;
    const again = mustCatchUp ? outdatedTables(options.domain.tables, view.replica, options.actor()) : [];
    const query = {
      deviceId: options.deviceId,
      limit: String(options.pageSize ?? this.#pageSize),
      packed: 'true',
      ...(cursor && { cursor }),
      ...(again.length > 0 && { again: again.join() }),
      ...(meta.head && { head: meta.head }),
      ...(this.#digestsAreDue() && { digests: 'true' }),
    };
    const asking = options.transport({ path: '/field/bundle', query });
    const round = await this.#storeIfFirstSync().finally(() => asking);
    const answer = classify(await asking, Page);
    if (answer.kind === 'offline') this.#pageSize = Math.max(Math.ceil(this.#pageSize / 2), SMALLEST_PAGE);
    if (answer.kind !== 'ok') return answer;
    this.#pageSize = Math.min(this.#pageSize * 4, MAX_PACKED_PAGE_ROWS);

    const page = answer.body;
    if (again.length > 0 && !page.sendsAgain) {
      await this.rebuild();
      return undefined;
    }
    const [packs, states] = [page.packs ?? [], statesIn(page)];
    const replaces = round?.replaces ?? cursor === undefined;
    const earlier = round?.unstored ?? { clears: replaces, clearsTables: again, packs: [], states: [] };
    const unstored = {
      ...earlier,
      forgets: earlier.forgets || page.forgets,
      packs: earlier.packs.concat(packs),
      states: earlier.states.concat(states),
    };
    const next = { replaces, last: page, base: round ? round.base : storedCursor, unstored };
    if (page.more) {
      const done = packs.reduce((sum, { count }) => sum + count, (this.progress?.done ?? 0) + states.length);
      this.#round = next;
      this.progress = { done, total: Math.max(done, page.total ?? this.progress?.total ?? 0) };
      return undefined;
    }
    if (!this.#bringsNothing(next)) await this.#store(next);
    this.abandon();
    if (page.digests) await this.#compare(page.digests, page.cursor, replaces);
    return undefined;
  }

  /** The first sync stores a page while the server is making the next. */
  async #storeIfFirstSync(): Promise<Round | undefined> {
    const round = this.#round;
    const isFirstSync = (this.#device.checkpoint?.seq ?? null) === null;
    if (!round || !isFirstSync || this.#bringsNothing(round)) return round;
    await this.#store(round);
    this.#round = { ...round, base: round.last.cursor, unstored: { clears: false, packs: [], states: [] } };
    return this.#round;
  }

  async #store({ unstored, last, base }: Round): Promise<void> {
    try {
      await this.#device.updateReplica(unstored, this.#checkpointAfter(last), base);
    } catch (error) {
      if (error instanceof StaleReplica) this.abandon();
      throw error;
    }
  }

  #usableCursor(): string | undefined {
    const { checkpoint, view } = this.#device;
    if (!checkpoint || view.replica.isDamaged) return undefined;
    // A first sync that another release has begun is begun again.
    return this.#hasOwnLayout || checkpoint.seq !== null ? (checkpoint.cursor ?? undefined) : undefined;
  }

  #bringsNothing({ last, unstored: { clears, packs, states } }: Round): boolean {
    const isEmpty = !clears && packs.length + states.length === 0;
    return isEmpty && this.#hasOwnLayout && last.cursor === this.#usableCursor();
  }

  #checkpointAfter(page: Page): Checkpoint {
    const { checkpoint, entries, options } = this.#device;
    const earlier = checkpoint?.cursor && checkpoint.epoch === page.epoch ? checkpoint.included : [];
    return {
      epoch: page.epoch,
      cursor: page.cursor,
      seq: page.more ? null : page.seq,
      included: [...earlier, ...(page.included ?? [])].filter((id) => entries.get(id)?.state === 'pending'),
      layout: this.#layout,
      // A replica that has just arrived needs no check.
      digest: checkpoint?.digest ?? { checkedAt: options.now().toISOString(), repaired: [] },
    };
  }

  #digestsAreDue(): boolean {
    const checkedAt = this.#device.checkpoint?.digest?.checkedAt;
    const age = checkedAt ? Math.abs(this.#device.options.now().getTime() - Date.parse(checkedAt)) : 0;
    return this.#digestsAsked || age > DIGEST_INTERVAL_MS;
  }

  async #compare(digests: Readonly<Record<string, string>>, cursor: string, isFresh: boolean): Promise<void> {
    const { options, view, checkpoint } = this.#device;
    const repaired: string[] = [];
    for (const table of Object.keys(options.domain.tables)) {
      const held = new Digest();
      for await (const rows of view.replica.scan(table)) {
        for (const row of rows) held.add(row);
        await options.giveWay?.();
      }
      if ((digests[table] ?? digestOf([])) !== held.toString()) repaired.push(table);
    }
    // Another tab may have pulled meanwhile.
    if (this.#device.cursor !== cursor) return;
    const digest = { checkedAt: options.now().toISOString(), repaired };
    if (repaired.length > 0 && !isFresh) await this.rebuild(digest);
    else if (checkpoint) await this.#device.updateReplica({}, { ...checkpoint, digest }, cursor);
    this.#digestsAsked = false;
  }
}
