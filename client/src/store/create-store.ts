import { tables } from '@kladde/shared/base/area';
import type { Operation } from '@kladde/shared/base/define-operation';
import { withSafeType } from '@kladde/shared/base/files/media-types';
import type { Variant } from '@kladde/shared/base/files/variants';
import type { Me } from '@kladde/shared/base/me';
import { idsAt, targetOf } from '@kladde/shared/base/references/lookup';
import { type Module, may, type Right } from '@kladde/shared/base/rights';
import type { TableName, Tables } from '@kladde/shared/base/tables';
import type { DispatchOptions } from '@kladde/sync-protocol/device/dispatch';
import type { Backlog } from '@kladde/sync-protocol/device/engine';
import type { Link } from '@kladde/sync-protocol/device/lanes';
import type { OutboxStorage } from '@kladde/sync-protocol/device/storage';
import type { Write } from '@kladde/sync-protocol/layer';
import { Collision } from '@kladde/sync-protocol/refusal';
import {
  type IndexOf,
  type RowOf,
  STILL_TO_COME,
  type Table,
  type TimeNameOf,
} from '@kladde/sync-protocol/table';
import { batch, createMemo, createSignal } from 'solid-js';
import type * as v from 'valibot';
import { countChanges } from './change-count';
import { coalesce } from './coalesce';
import { type Collisions, createCollisions } from './collisions';
import { heldPicture, keepFile, loadFile } from './files/file-content';
import { createReading } from './reading';
import { asSave } from './saves-under-way';
import type { Local } from './storage/local';
import { isNearlyFull, readQuota } from './storage/quota';
import type { Syncing } from './syncing';
import { topics, Watchers } from './watchers';

/** Reading the quota is delayed, since the browser adds up its files for it and holds up later writes. */
const QUOTA_DELAY_MS = 2000;

/**
 * The only way that pages get or change data. Reads are reactive and synchronous, and lists have no order. Of a large
 * table, rows may still be in the storage. A computation then runs again once they are read, and other code gets an
 * error, unless it reads within `onceRead`.
 */
export interface Store {
  get<Name extends TableName>(table: Name, id: string | null | undefined): RowOf<Tables[Name]> | undefined;
  list<Name extends TableName>(
    table: Name,
    field: IndexOf<Tables[Name]> & string,
    value: string,
  ): RowOf<Tables[Name]>[];
  all<Name extends TableName>(table: Name): RowOf<Tables[Name]>[];
  /** The rows whose time is no earlier than the instant. Without one, those whose time is still to come. */
  since<Name extends TableName>(
    table: Name,
    time: TimeNameOf<Tables[Name]>,
    instant?: string,
  ): RowOf<Tables[Name]>[];
  /** At least so many rows, or all. None that is left out has a later time than one of them. */
  latest<Name extends TableName>(
    table: Name,
    time: TimeNameOf<Tables[Name]>,
    count: number,
  ): RowOf<Tables[Name]>[];
  /** Whether the table has a row. It reads nothing. */
  hasAny(table: TableName): boolean;
  /** Whether `all` has nothing to read. It is not reactive. */
  isInMemory(table: TableName): boolean;
  /** Reads from the storage a record, those that it names, and those that are listed under it. */
  preload(table: TableName, id: string): void;
  /** Whether a page is waiting for rows from the storage. It is not reactive. */
  isReading(): boolean;
  /** Whether a row shows work that has not come back from the server yet. */
  isPending(table: TableName, id: string): boolean;
  /**
   * Resolves once the operation is on disk and shown. If an edit collides, the user chooses field by field first,
   * unless `asks` is false. Throws a `Refusal`.
   */
  dispatch<Payload extends v.GenericSchema>(
    operation: Operation<Payload>,
    payload: v.InferInput<Payload>,
    options?: DispatchOptions & { readonly asks?: false },
  ): Promise<void>;
  readonly openCollision: Collisions['open'];
  /** Throws a `Refusal` if neither the device nor the server can give it. */
  fileContent(clientId: string, variant?: Variant): Promise<Blob>;
  /** In this or another size, without asking the server. Throws a `Refusal` if the device has none. */
  heldPicture(clientId: string, variant: Variant): Promise<Blob>;
  /** Fetches a file for use offline, unless the device has it. */
  keepFile(clientId: string, variant?: Variant): Promise<void>;
  /** Takes files out of the cache. */
  dropFiles(clientIds: readonly string[]): Promise<void>;
  /** Whether a file opens without a network. */
  holdsFile(clientId: string): boolean;
  /** Takes a refused file off the list of what needs attention. */
  dismissFile(clientId: string): Promise<void>;
  /** After a PIN, with only the rights that count in the field view. */
  me(): Me;
  may(right: Right): boolean;
  hasModule(module: Module): boolean;
  backlog(): Backlog;
  link(): Link;
  hasSynced(): boolean;
  isOnline(): boolean;
  /** The changes and files that the server has not taken, the refused ones too. */
  unsentCount(): number;
  /** For the rescue file, which is made from what is on disk. */
  readonly outbox: Pick<OutboxStorage, 'readLive' | 'readContent'>;
  readonly deviceId: string;
  isStorageNearlyFull(): boolean;
  syncNow(): void;
  readonly watchers: Watchers;
  /** For an index that follows the rows one by one. Once a table is read with `all`, it hears of its every change. */
  subscribe(listener: (changes: readonly Write[], grown: readonly string[]) => void): void;
  /** Subscribers then hear of the table's removed rows even if nobody had read them. */
  followRemovals(table: TableName): void;
}

function isSameBacklog(a: Backlog, b: Backlog): boolean {
  return (Object.keys(a) as (keyof Backlog)[]).every(
    (list) => a[list].length === b[list].length && a[list].every((item, index) => item === b[list][index]),
  );
}

export function createStore(local: Local, syncing: Syncing, me: () => Me): Store {
  const { engine } = local;
  const { view } = engine;
  const watchers = new Watchers();
  const { read, isReading } = createReading(engine);
  const collisions = createCollisions();
  const [backlog, setBacklog] = createSignal(engine.backlog(), { equals: isSameBacklog });
  const [hasSynced, setHasSynced] = createSignal(engine.hasSynced);
  const [isStorageNearlyFull, setNearlyFull] = createSignal(false);
  const checkQuota = coalesce(async () => {
    await new Promise((resolve) => setTimeout(resolve, QUOTA_DELAY_MS));
    setNearlyFull(isNearlyFull(await readQuota()));
  });
  const mayKeep = (): boolean => syncing.link().pause !== 'revoked';

  view.subscribe((changes, grown) => watchers.announce(changes, grown));
  engine.subscribe(() => {
    batch(() => {
      setBacklog(engine.backlog());
      setHasSynced(engine.hasSynced);
    });
    checkQuota();
  });
  checkQuota();

  return {
    get(table, id) {
      if (!id) return undefined;
      watchers.track(topics.row(table, id));
      if (!view.isPending(table, id)) read(table, ['id', id]);
      return view.get(table, id);
    },
    list(table, field, value) {
      watchers.track(topics.list(table, field, value));
      read(table, [field, value]);
      return view.list(table, field, value);
    },
    all(table) {
      watchers.track(topics.table(table));
      read(table);
      return view.all(table);
    },
    since(table, time, instant = STILL_TO_COME) {
      watchers.track(topics.table(table));
      read(table, [time, instant, 'or later']);
      return view.since(table, time, instant);
    },
    latest(table, time, count) {
      watchers.track(topics.table(table));
      const unread = view.replica.unreadFrom(table, time);
      // With a character added, a time sorts just after itself.
      const rows = view.since(table, time, unread ? `${unread.latest} ` : '');
      if (unread && rows.length < count) read(table, [time, unread.readNext, 'or later']);
      return rows;
    },
    hasAny(table) {
      watchers.track(topics.table(table));
      return !view.replica.isLoaded(table) || view.all(table).length > 0;
    },
    isInMemory: (table) => view.replica.isLoaded(table),
    preload(table, id) {
      function want(name: string, field: string, value: string): void {
        watchers.track(topics.list(name, field, value));
        read(name, [field, value]);
      }
      want(table, 'id', id);
      for (const [name, { indexes }] of Object.entries<Table>(tables))
        for (const field of indexes) if (targetOf(name, field) === table) want(name, field, id);
      const row = view.get(table, id);
      for (const field of row ? Object.keys(tables[table].references ?? {}) : []) {
        const target = targetOf(table, field);
        if (row && target) for (const named of idsAt(row, field)) want(target, 'id', named);
      }
    },
    isReading,
    isPending(table, id) {
      watchers.track(topics.row(table, id));
      return view.isPending(table, id);
    },
    async dispatch(operation, payload, options) {
      try {
        await asSave(engine.dispatch(operation, payload, options));
      } catch (error) {
        if (!(error instanceof Collision) || options?.asks === false) throw error;
        const occurredAt = new Date().toISOString();
        await collisions.ask({ opType: operation.type, payload, occurredAt, files: options?.files }, error);
      }
    },
    openCollision: collisions.open,
    fileContent: (clientId, variant) => loadFile(local, mayKeep, clientId, variant).then(withSafeType),
    heldPicture: (clientId, variant) => heldPicture(local, clientId, variant).then(withSafeType),
    keepFile: (clientId, variant) => keepFile(local, mayKeep, clientId, variant),
    dropFiles: local.cache.drop,
    holdsFile: (clientId) =>
      local.cache.holdsOriginal(clientId) ||
      backlog().waitingFiles.some((file) => file.clientId === clientId),
    dismissFile: (clientId) => engine.dismissFile(clientId),
    me,
    may: (right) => may(me(), right),
    hasModule: (module) => me().modules.includes(module),
    backlog,
    link: syncing.link,
    hasSynced,
    isOnline: createMemo(() => syncing.link().connection !== 'offline'),
    unsentCount() {
      const { waiting, refused, waitingFiles, refusedFiles } = backlog();
      return countChanges([...waiting, ...refused], [...waitingFiles, ...refusedFiles]);
    },
    outbox: local.outbox,
    deviceId: local.deviceId,
    isStorageNearlyFull,
    syncNow: syncing.hurry,
    watchers,
    subscribe: (listener) => view.subscribe(listener),
    followRemovals: (table) => view.replica.followRemovals(table),
  };
}
