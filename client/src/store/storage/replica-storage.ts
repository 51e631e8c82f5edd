import { type Manifest, type Parts, partIdsOf } from '@kladde/sync-protocol/device/replica/manifest';
import { type ReplicaStorage, StaleReplica } from '@kladde/sync-protocol/device/storage';
import Dexie from 'dexie';
import type { RxDocument } from 'rxdb/plugins/core';
import { newId } from '../new-id';
import { takeOverReleasedReplica } from './released-replica';
import { openCollection, type ReplicaCollection, type Stored } from './replica-collection';
import { withRecovery } from './storage-faults';

const MANIFEST = 'manifest';
const DISCARDED_AT_ONCE = 50;

export interface BrowserReplica extends ReplicaStorage {
  /** The device had no replica of this user. */
  readonly isNew: boolean;
  close(): Promise<void>;
}

/** RxDB answers a query by id, or one that it has seen, from memory, which misses what another tab has written. */
function findManifest(collection: ReplicaCollection): Promise<RxDocument<Stored> | null> {
  return collection.findOne({ selector: { id: { $gte: MANIFEST, $lt: `${MANIFEST}-${newId()}` } } }).exec();
}

function manifestIn(document: RxDocument<Stored>): Manifest {
  const { packs = '[]', rest = '{}' } = document.toJSON().content;
  return { ...JSON.parse(rest), packs: JSON.parse(packs) };
}

/** RxDB keeps a deleted document, so its content is taken out. */
async function discard(documents: Iterable<RxDocument<Stored>>): Promise<void> {
  const emptied = { content: {}, _deleted: true };
  await Promise.all([...documents].map((document) => document.incrementalPatch(emptied)));
}

async function discardParts(collection: ReplicaCollection, ids: readonly string[]): Promise<void> {
  for (let start = 0; start < ids.length; start += DISCARDED_AT_ONCE)
    await discard((await collection.findByIds(ids.slice(start, start + DISCARDED_AT_ONCE)).exec()).values());
}

/** Removes the parts that a crash, or a lost race with another tab, has left behind. Finding them reads every pack. */
async function discardStrays(collection: ReplicaCollection): Promise<void> {
  const stored = await findManifest(collection);
  const named = stored ? [MANIFEST, ...partIdsOf(manifestIn(stored).packs)] : [];
  if (!stored || (await collection.count().exec()) <= named.length) return;
  // Those of a later generation belong to a commit that is under way.
  const selector = { id: { $nin: named }, generation: { $lte: stored.generation } };
  await discard(await collection.find({ selector }).exec());
}

function isConflict(error: unknown): boolean {
  return error instanceof Error && 'code' in error && error.code === 'CONFLICT';
}

/** `databases` has the names of all that the origin has. */
export async function openReplica(
  name: string,
  databases: readonly string[],
  makeRoom: () => Promise<void>,
): Promise<BrowserReplica> {
  let opening = openCollection(name, databases);
  const closeDatabase = async (): Promise<unknown> => (await opening).database.close();
  const connection = withRecovery(
    {
      reopen() {
        opening = closeDatabase()
          .catch(console.warn)
          .then(async () => openCollection(name, await Dexie.getDatabaseNames()));
        return opening;
      },
      close: () => undefined,
    },
    makeRoom,
  );
  const run = <Result>(work: (collection: ReplicaCollection) => Promise<Result>): Promise<Result> =>
    connection.run(async () => work(await opening));
  /** Most commits leave the list of packs as it is, and then share its text. */
  let listed = { packs: [] as Manifest['packs'], text: '[]' };
  let mayHaveStrays = true;
  /** The manifest of this tab's last commit. If another has followed, RxDB refuses to write over it. */
  let written: RxDocument<Stored> | undefined;

  /** False if another tab has written first. */
  async function commit(
    collection: ReplicaCollection,
    { packs, ...rest }: Manifest,
    parts: Parts,
    base?: string,
  ): Promise<boolean> {
    const isAtHand =
      parts.size === 0 && written?.collection === collection && written.toJSON().content.commit === base;
    const stored = isAtHand ? written : await findManifest(collection);
    written = undefined;
    const storedCommit = stored?.toJSON().content.commit;
    // A first attempt may have committed just before its connection was lost.
    if (storedCommit !== base) return storedCommit === rest.commit;
    const generation = (stored?.generation ?? 0) + 1;
    const { error } = await collection.bulkInsert(
      [...parts].map(([id, content]) => ({ id, generation, content })),
    );
    if (error.some(({ status }) => status !== 409))
      throw new Error(`The replica refused ${error.length} parts.`);

    if (listed.packs !== packs) listed = { packs, text: JSON.stringify(packs) };
    const next = {
      generation,
      content: { commit: rest.commit, packs: listed.text, rest: JSON.stringify(rest) },
    };
    try {
      written = await (stored ? stored.patch(next) : collection.insert({ id: MANIFEST, ...next }));
    } catch (failure) {
      if (isConflict(failure)) return false;
      throw failure;
    }

    const named = new Set(partIdsOf(packs));
    const before = stored && stored.toJSON().content.packs !== listed.text ? manifestIn(stored).packs : [];
    await discardParts(
      collection,
      partIdsOf(before).filter((id) => !named.has(id)),
    );
    return true;
  }

  const isNew = !databases.some((database) => database.includes(name));
  let isKnownEmpty = isNew;
  // If it fails, the first use tries again and tells the user.
  opening.catch(console.warn);

  const replica: BrowserReplica = {
    isNew,
    async readManifest() {
      // Creating the databases takes a while, which the first page does not wait for.
      const answersAtOnce = isKnownEmpty;
      isKnownEmpty = false;
      if (answersAtOnce) return null;
      const stored = await run(findManifest);
      return stored && manifestIn(stored);
    },

    async readParts(ids) {
      const found = await run((collection) => collection.findByIds([...ids]).exec());
      return new Map([...found].map(([id, document]) => [id, document.toJSON().content]));
    },

    async write(manifest, parts, base) {
      const sweeps = mayHaveStrays;
      mayHaveStrays = true;
      if (!(await run((collection) => commit(collection, manifest, parts, base)))) throw new StaleReplica();
      if (sweeps) await run(discardStrays).catch(console.warn);
      mayHaveStrays = false;
    },

    async close() {
      connection.close();
      await closeDatabase();
    },
  };
  await takeOverReleasedReplica(name, databases, replica);
  return replica;
}
