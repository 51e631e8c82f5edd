import { isSame } from '../canonical';
import { entryOf } from '../maps';
import { PACK_ROWS, type Pack, pack } from '../pack';
import type { Row, RowKey } from '../table';
import { PackedTable } from './packed-table';
import type { StoredPack } from './storage';

/** A row's state on the server. Without `row`, it is gone or out of scope. */
export interface RowState extends RowKey {
  readonly row: Row | undefined;
}

/** What a pull does to the replica, in this order. */
export interface ReplicaChange {
  /** All earlier rows are removed. */
  readonly clears?: boolean;
  /** All earlier rows of these tables are removed. */
  readonly clearsTables?: readonly string[];
  /** Rows that the replica does not have yet. */
  readonly packs?: readonly Pack[];
  /** Of several states of a row, the last counts. */
  readonly states?: readonly RowState[];
}

function freeSlots(taken: ReadonlyMap<number, number>): () => number {
  let slot = 0;
  return () => {
    while (taken.has(slot)) slot += 1;
    return slot++;
  };
}

function emptiestSlot(sizes: ReadonlyMap<number, number>): number | undefined {
  let [emptiest, least]: [number | undefined, number] = [undefined, PACK_ROWS];
  for (const [slot, size] of sizes) if (size < least) [emptiest, least] = [slot, size];
  return emptiest;
}

/** The packs to store for one table's part of a change. The table itself stays as it is. */
export function repack(table: PackedTable, { clears, packs = [], states = [] }: ReplicaChange): StoredPack[] {
  const { name } = table;
  const [held, arrived] = [clears ? new PackedTable(name) : table, new PackedTable(name)];
  const sizes = held.sizes();
  const nextSlot = freeSlots(sizes);
  const placed = packs.map((pack) => ({ ...pack, slot: nextSlot() }));
  arrived.load(placed);

  const drafts = new Map<number, Map<string, Row>>();
  const draftOf = (source: PackedTable, slot: number): Map<string, Row> =>
    entryOf(drafts, slot, () => new Map(source.rowsIn(slot).map((row) => [row.id, row])));
  // Rows that change tend to change again, so they gather in one small pack and leave the others alone.
  let busySlot: number | undefined;
  for (const [id, row] of new Map(states.map(({ id, row }) => [id, row]))) {
    const source = arrived.row(id) ? arrived : held;
    if (isSame(source.row(id), row)) continue;
    const slot = source.slotOf(id);
    if (slot !== undefined) draftOf(source, slot).delete(id);
    if (!row) continue;
    busySlot ??= emptiestSlot(sizes) ?? nextSlot();
    draftOf(held, busySlot).set(id, row);
  }

  const stored = new Map<number, StoredPack>();
  for (const slot of [...(clears ? table.sizes().keys() : []), ...drafts.keys()])
    stored.set(slot, { table: name, count: 0, columns: {}, slot });
  for (const pack of placed) if (!drafts.has(pack.slot)) stored.set(pack.slot, pack);
  for (const [own, rows] of drafts) {
    for (const [index, part] of pack(name, rows.values()).entries()) {
      const slot = index === 0 ? own : nextSlot();
      stored.set(slot, { ...part, slot });
    }
  }
  return [...stored.values()];
}
