import {
  type Checkpoint,
  type ReplicaStorage,
  StaleReplica,
  type StoredPack,
} from '@kladde/sync-protocol/device/storage';
import type { BulkWriteRow, RxDocumentData } from 'rxdb/plugins/core';
import { newId } from '../new-id';
import { openCollection, type Stored } from './replica-collection';
import { withRecovery } from './storage-faults';

const CHECKPOINT = '#checkpoint';

/** Counts the writes to one replica, in place of a clock. A replica that is made anew has a new lineage. */
interface Stamp {
  readonly lineage: string;
  readonly count: number;
}

function revisionOf({ lineage, count }: Stamp): string {
  return `${count}-${lineage}`;
}

function stampOf({ _rev, _meta }: RxDocumentData<Stored>): Stamp {
  return { lineage: _rev.slice(_rev.indexOf('-') + 1), count: _meta.lwt };
}

function stamped(stored: Stored, stamp: Stamp): RxDocumentData<Stored> {
  return {
    ...stored,
    _rev: revisionOf(stamp),
    _meta: { lwt: stamp.count },
    _deleted: false,
    _attachments: {},
  };
}

function emptied(id: string): StoredPack {
  const [table = '', slot] = id.split('/');
  return { table, slot: Number(slot), count: 0, columns: {} };
}

export interface BrowserReplica extends ReplicaStorage {
  close(): Promise<void>;
}

export async function openReplica(name: string, makeRoom: () => Promise<void>): Promise<BrowserReplica> {
  const collection = await openCollection(name);
  const { dexieDb, dexieTable } = await collection.internals;
  const connection = withRecovery(dexieDb, makeRoom);
  /** The stamp of each document as this tab knows it. */
  const known = new Map<string, Stamp>();

  async function storedCheckpoint(): Promise<RxDocumentData<Stored> | undefined> {
    return dexieTable.get(CHECKPOINT);
  }

  function writeRow(stored: Stored, stamp: Stamp): BulkWriteRow<Stored> {
    const previous = known.get(stored.id);
    return {
      document: stamped(stored, stamp),
      previous: previous && stamped({ ...stored, content: null }, previous),
    };
  }

  /**
   * `bulkWrite` is one transaction, but commits the other rows when one conflicts. The transaction around
   * it makes it all or nothing.
   */
  function writeIfCurrent(rows: BulkWriteRow<Stored>[]): Promise<boolean> {
    return dexieDb.transaction('rw', dexieDb.tables, async () => {
      const seen = known.get(CHECKPOINT);
      if ((await storedCheckpoint())?._rev !== (seen && revisionOf(seen))) return false;
      const { error } = await collection.bulkWrite(rows, 'pull');
      if (error.length > 0) throw new Error(`The replica refused ${error.length} documents.`);
      return true;
    });
  }

  return {
    async read() {
      const { head, changed, isAnother } = await connection.run(() =>
        dexieDb.transaction('r', dexieTable, async () => {
          const [head, seen] = [await storedCheckpoint(), known.get(CHECKPOINT)];
          const isAnother = !head || !seen || stampOf(head).lineage !== seen.lineage;
          const news = isAnother ? dexieTable : dexieTable.where('_meta.lwt').above(seen.count);
          const changed: RxDocumentData<Stored>[] = await news.toArray();
          return { head, changed, isAnother };
        }),
      );
      const packs = new Map<string, StoredPack>();
      if (isAnother) {
        for (const id of known.keys()) packs.set(id, emptied(id));
        known.clear();
      }
      for (const stored of changed) {
        known.set(stored.id, stampOf(stored));
        packs.set(stored.id, stored.content as StoredPack);
      }
      packs.delete(CHECKPOINT);
      return { packs: [...packs.values()], checkpoint: (head?.content ?? null) as Checkpoint | null };
    },

    async write(packs, checkpoint) {
      const { lineage, count } = known.get(CHECKPOINT) ?? { lineage: newId(), count: 0 };
      const stamp = { lineage, count: count + 1 };
      const stored = [
        ...packs.map((pack) => ({ id: `${pack.table}/${pack.slot}`, content: pack })),
        { id: CHECKPOINT, content: checkpoint },
      ];
      const rows = stored.map((document) => writeRow(document, stamp));
      if (!(await connection.run(() => writeIfCurrent(rows)))) throw new StaleReplica();
      for (const { id } of stored) known.set(id, stamp);
    },

    close() {
      connection.close();
      return collection.close();
    },
  };
}
