import { groupedBy } from '../../maps';
import { PACK_ROWS, type Pack, pack, unpack } from '../../pack';
import { keyOf, type Row, type Tables } from '../../table';
import {
  type Manifest,
  type PackSummary,
  type Part,
  type Parts,
  partIdsOf,
  preferring,
  type ReadParts,
  type RowState,
} from './manifest';
import { packOf, packsWithAny, summarize } from './pack-keys';

/** Every pull writes the recent changes again, so more than these go into packs. */
export const MAX_RECENT_ROWS = 300;
const MAX_RECENT_CHARACTERS = 300_000;

/** What a pull does to the replica, in this order. */
export interface ReplicaChange {
  /** All earlier rows are removed. */
  readonly clears?: boolean;
  /** All earlier rows of these tables are removed. */
  readonly clearsTables?: readonly string[];
  /** No earlier state of a changed row may stay in a pack. */
  readonly forgets?: boolean | undefined;
  /** Rows that the replica has heard nothing of yet. */
  readonly packs?: readonly Pack[];
  /** Of several states of a row, the last counts. */
  readonly states?: readonly RowState[];
}

type Content = Pick<Manifest, 'packs' | 'recent'>;

interface Packing {
  readonly tables: Tables;
  readonly read: ReadParts;
  /** The ids of the new packs begin with it. */
  readonly commit: string;
  readonly maxRecentRows: number;
}

/**
 * One table's packs with its recent changes in them. Rows that have changed tend to change again, so they gather in
 * the smallest pack and leave the others alone.
 */
async function absorb(
  table: string,
  packs: readonly PackSummary[],
  states: readonly RowState[],
  read: ReadParts,
): Promise<{ retired: PackSummary[]; added: Pack[] }> {
  const changed = new Set(states.map(({ id }) => id));
  const gathered: Row[] = states.flatMap(({ row }) => row ?? []);
  const smallest = packs.filter(({ count }) => count < PACK_ROWS / 2).sort((a, b) => a.count - b.count)[0];
  const holders = await packsWithAny(packs, [...changed], read);
  const retired = [...new Set([...holders, ...(smallest && gathered.length > 0 ? [smallest] : [])])];
  const added: Pack[] = [];
  for (const summary of retired) {
    const held = unpack(packOf(summary, (await read([summary.id])).get(summary.id)));
    const left = held.filter(({ id }) => !changed.has(id));
    if (summary === smallest) gathered.push(...left);
    else added.push(...pack(table, left));
  }
  return { retired, added: [...added, ...pack(table, gathered)] };
}

/** What the replica holds after a change, with the parts that are new. It stores nothing. */
export async function repack(
  before: Content,
  { clears = false, clearsTables = [], forgets, packs: arrived = [], states = [] }: ReplicaChange,
  { tables, read, commit, maxRecentRows }: Packing,
): Promise<Content & { readonly parts: Parts }> {
  const stays = ({ table }: { readonly table: string }): boolean => !clears && !clearsTables.includes(table);
  // A newer server may send tables that this version of the app does not know.
  const isKnown = ({ table }: { readonly table: string }): boolean =>
    Object.hasOwn(tables, table) && tables[table]?.sharing !== undefined;
  const parts = new Map<string, Part>();
  const store = (added: readonly Pack[]): PackSummary[] =>
    added.map((one) => summarize(tables, one, `${commit}/${parts.size}`, parts));

  const changesPacks = clears || clearsTables.length + arrived.length > 0;
  let packs = changesPacks
    ? [...before.packs.filter(stays), ...store(arrived.filter(isKnown))]
    : before.packs;
  const changes = [...before.recent.filter(stays), ...states.filter(isKnown)];
  const recent = [...new Map(changes.map((state) => [keyOf(state), state])).values()];
  if (!forgets && recent.length <= maxRecentRows && JSON.stringify(recent).length <= MAX_RECENT_CHARACTERS)
    return { packs, recent, parts };

  for (const [table, own] of groupedBy(recent, (state) => state.table)) {
    const held = packs.filter((summary) => summary.table === table);
    const { retired, added } = await absorb(table, held, own, preferring(parts, read));
    packs = [...packs.filter((summary) => !retired.includes(summary)), ...store(added)];
  }
  // A pack that has just arrived may be replaced already.
  const named = new Set(partIdsOf(packs));
  return { packs, recent: [], parts: new Map([...parts].filter(([id]) => named.has(id))) };
}
