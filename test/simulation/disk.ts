import { partIdsOf } from '@kladde/sync-protocol/device/replica/manifest';
import type { OutboxStorage, ReplicaStorage } from '@kladde/sync-protocol/device/storage';

export class StorageFault extends Error {}

/** What a device keeps through a crash. */
export class Disk {
  entries = new Map();
  files = new Map();
  contents = new Map();
  meta = {};
  position = 0;
  parts = new Map();
  manifest = null;

  get checkpoint() {
    return this.manifest?.checkpoint ?? null;
  }

  clone(): Disk {
    return Object.assign(new Disk(), structuredClone({ ...this }));
  }

  loseReplica(): void {
    this.parts = new Map();
    this.manifest = null;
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
    readManifest: async () => disk.manifest,
    readParts: async (ids) =>
      new Map(ids.flatMap((id) => (disk.parts.has(id) ? [[id, disk.parts.get(id)]] : []))),
    async write(manifest, parts) {
      const cursorAlone = {
        packs: [],
        recent: [],
        ...disk.manifest,
        commit: 'early',
        checkpoint: manifest.checkpoint,
      };
      if (!cursorAfterRecords) writing(() => Object.assign(disk, { manifest: cursorAlone }));
      writing(() => {
        const all = new Map([...disk.parts, ...parts]);
        disk.parts = new Map(
          partIdsOf(manifest.packs).flatMap((id) => (all.has(id) ? [[id, all.get(id)]] : [])),
        );
        disk.manifest = manifest;
      });
    },
  };
}
