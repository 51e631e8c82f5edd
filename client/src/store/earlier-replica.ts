import type { Tables } from '@kladde/shared/tables';
import { Replica } from '@kladde/sync-protocol/device/replica';
import type { Checkpoint, ReplicaStorage } from '@kladde/sync-protocol/device/storage';
import { Refusal } from '@kladde/sync-protocol/refusal';
import type { Row } from '@kladde/sync-protocol/table';
import Dexie from 'dexie';

const CHECKPOINT = '#checkpoint';

function isAhead(earlier: Checkpoint, present: Checkpoint | null): boolean {
  return !present || (earlier.epoch === present.epoch && (earlier.seq ?? 0) > (present.seq ?? 0));
}

/**
 * Moves a replica that has a document for each root into packs, so that it opens without a network. A tab of
 * the earlier app that is still open makes such a replica anew, and may then be ahead.
 */
export async function takeOver(databaseName: string, tables: Tables, storage: ReplicaStorage): Promise<void> {
  const database = await new Dexie(databaseName).open();
  const documents: { id: string; json: string }[] = await database
    .table('docs')
    .toArray()
    .finally(() => database.close());
  const checkpoint: Checkpoint | null = JSON.parse(
    documents.find(({ id }) => id === CHECKPOINT)?.json ?? 'null',
  );
  const present = await storage.read();

  if (checkpoint && isAhead(checkpoint, present.checkpoint)) {
    const states = documents
      .filter(({ id }) => id !== CHECKPOINT)
      .flatMap(({ json }) => Object.entries<Row[]>(JSON.parse(json)))
      .flatMap(([table, rows]) => rows.map((row) => ({ table, id: row.id, row })));
    const replica = new Replica(tables);
    replica.load(present.packs);
    const { packs } = replica.plan({ clears: true, states });
    await storage.write(packs, checkpoint).catch(async (error: unknown) => {
      // There may be no room for both.
      if (!(error instanceof Refusal && error.code === 'blocked')) throw error;
      await Dexie.delete(databaseName);
      await storage.write(packs, checkpoint);
    });
  }
  // A frozen tab of the earlier app can hold this up for as long as it sleeps.
  Dexie.delete(databaseName).catch(console.warn);
}
