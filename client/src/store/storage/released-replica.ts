import { tables } from '@kladde/shared/base/area';
import type { Checkpoint, Part } from '@kladde/sync-protocol/device/replica/manifest';
import { summarize } from '@kladde/sync-protocol/device/replica/pack-keys';
import type { ReplicaStorage } from '@kladde/sync-protocol/device/storage';
import type { Pack } from '@kladde/sync-protocol/pack';
import Dexie from 'dexie';
import { newId } from '../new-id';

const CHECKPOINT = '#checkpoint';

/** Release 0.1.0 kept a document for each pack, and one for the checkpoint. */
type Document =
  | { readonly id: typeof CHECKPOINT; readonly content: (Checkpoint & { readonly rowCount: number }) | null }
  | { readonly id: `${string}/${number}`; readonly content: Pack };

async function copy(documents: readonly Document[], replica: ReplicaStorage): Promise<void> {
  const [head] = documents.flatMap(({ id, content }) => (id === CHECKPOINT && content ? content : []));
  const present = await replica.readManifest();
  // A tab of that release may have stayed open, and have begun a replica of its own again.
  if (!head || (present && (present.checkpoint?.seq ?? -1) >= (head.seq ?? -1))) return;

  const [commit, parts] = [newId(), new Map<string, Part>()];
  const packs = documents.flatMap(({ id, content }, index) =>
    id !== CHECKPOINT && content.count > 0 ? summarize(tables, content, `${commit}/${index}`, parts) : [],
  );
  const { rowCount, ...checkpoint } = head;
  const isWhole = rowCount === packs.reduce((sum, { count }) => sum + count, 0);
  const manifest = {
    commit,
    packs,
    recent: [],
    checkpoint: isWhole ? checkpoint : { ...checkpoint, cursor: null },
  };
  await replica.write(manifest, parts, present?.commit);
}

/** Moves a replica of release 0.1.0 into today's, with no network. If that fails, the next pull rebuilds it. */
export async function takeOverReleasedReplica(
  name: string,
  databases: readonly string[],
  replica: ReplicaStorage,
): Promise<void> {
  for (const released of databases.filter((database) => database.includes(`${name}--0--packs-`))) {
    // With no version declared, Dexie opens the database as it is.
    const database = new Dexie(released, { cache: 'disabled' });
    try {
      const documents = await (await database.open()).table<Document>('docs').toArray();
      const isCopied = await copy(documents, replica).then(() => true, console.warn);
      await database.delete();
      // The storage may have had no room for both.
      if (!isCopied) await copy(documents, replica);
    } catch (error) {
      console.warn('The replica of the earlier release cannot be taken over.', error);
      database.close();
    }
  }
}
