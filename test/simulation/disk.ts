import type { OutboxStorage, ReplicaStorage } from '@kladde/sync-protocol/device/storage';

export class StorageFault extends Error {}

/** What a device keeps through a crash. */
export class Disk {
  entries = new Map();
  files = new Map();
  contents = new Map();
  meta = {};
  position = 0;
  packs = new Map();
  checkpoint = null;

  clone(): Disk {
    return Object.assign(new Disk(), structuredClone({ ...this }));
  }

  loseReplica(): void {
    this.packs = new Map();
    this.checkpoint = null;
  }
}

/** Makes one write, and may fail before or after it. */
type Writing = (write: () => void) => void;

const copy = (value) => JSON.parse(JSON.stringify(value));

export function outboxOn(disk: Disk, writing: Writing, { keepsWork }): OutboxStorage {
  const read = (kept: boolean) => ({
    entries: [...disk.entries.values()].filter(({ state }) => (state === 'kept') === kept),
    files: [...disk.files.values()].filter(({ state }) => (state === 'kept') === kept),
  });
  return {
    readLive: async () => ({ ...read(false), meta: disk.meta }),
    readKept: async () => (keepsWork ? read(true) : { entries: [], files: [] }),
    readContent: async (clientId) => disk.contents.get(clientId),
    async append(entry, files) {
      writing(() => {
        disk.position += 1;
        disk.entries.set(entry.clientOpId, copy({ ...entry, position: disk.position }));
        for (const { file, content } of files) {
          disk.files.set(file.clientId, copy(file));
          disk.contents.set(file.clientId, content);
        }
      });
      return disk.position;
    },
    async update({ entries = [], files = [], meta = disk.meta }) {
      writing(() => {
        for (const entry of entries) disk.entries.set(entry.clientOpId, copy(entry));
        for (const file of files) disk.files.set(file.clientId, copy(file));
        disk.meta = copy(meta);
      });
    },
    async prune(before) {
      const { entries, files } = read(true);
      for (const { clientOpId, answeredAt } of entries)
        if (answeredAt < before) disk.entries.delete(clientOpId);
      for (const { clientId, since } of files) if (since < before) disk.files.delete(clientId);
    },
  };
}

export function replicaOn(disk: Disk, writing: Writing, { cursorAfterRecords }): ReplicaStorage {
  return {
    read: async () => ({ packs: [...disk.packs.values()], checkpoint: disk.checkpoint }),
    async write(packs, checkpoint) {
      const storeRecords = () => {
        for (const pack of packs) disk.packs.set(`${pack.table}/${pack.slot}`, pack);
      };
      if (cursorAfterRecords) {
        writing(() => {
          storeRecords();
          disk.checkpoint = checkpoint;
        });
        return;
      }
      // The row count would give the missing records away, so it still goes with them.
      writing(() => {
        disk.checkpoint = checkpoint && { ...checkpoint, rowCount: disk.checkpoint?.rowCount ?? 0 };
      });
      writing(() => {
        storeRecords();
        disk.checkpoint = checkpoint;
      });
    },
  };
}
