import { notFound } from '@kladde/sync-protocol/refusal';
import { fieldOf, type Row } from '@kladde/sync-protocol/table';
import type { TableWriter } from '@kladde/sync-protocol/transaction';
import type { Context, Reader, Tx } from '../base/define-operation';
import { may } from '../base/rights';
import type { Records } from '../base/tables';
import { hiddenPartOf, removedRowId, secretsIn } from '../company/sync/removed-rows';
import { requireOrder, requireOrderOf } from './access';
import type { Sourced } from './content';

/** For each kind of line: where its source may lie, and the fields by which it states a price of its own. */
const kinds = {
  positions: { sources: ['positions', 'articles'], amounts: ['unitPrice'] },
  milestones: { sources: ['milestones'], amounts: ['percent', 'amountCents'] },
} as const;

type LineTable = keyof typeof kinds;

interface Source {
  /** Undefined for an article. */
  readonly workOrderId: string | undefined;
  readonly hidden: object;
}

async function findSources(
  tx: Reader,
  kind: LineTable,
  ids: readonly string[],
): Promise<Map<string, Source>> {
  const found = new Map<string, Source>();
  const lacking = (): string[] => ids.filter((id) => !found.has(id));
  for (const table of kinds[kind].sources) {
    const add = (id: string, { root, hidden }: ReturnType<typeof hiddenPartOf>): unknown =>
      found.set(id, { workOrderId: table === kind ? root : undefined, hidden });
    for (const row of await tx[table].getMany(lacking())) add(row.id, hiddenPartOf(table, row));
    const gone = new Map(lacking().map((id) => [removedRowId(table, id), id]));
    for (const removed of await tx.removedRows.getMany([...gone.keys()]))
      add(gone.get(removed.id) ?? '', removed);
  }
  return found;
}

/** Whoever cannot read the prices learns nothing from a copy, so theirs may arrive after they have left the order. */
async function requireSight(tx: Reader, { actor }: Context, sources: Iterable<Source>): Promise<void> {
  for (const workOrderId of new Set([...sources].flatMap((source) => source.workOrderId ?? []))) {
    if (may(actor, 'prices.read')) await requireOrder(tx, actor, workOrderId);
    else await requireOrderOf(tx, actor, { workOrderId });
  }
}

/** Gives each line that states no price those of its source. Only the server is sure to have them. */
export async function withSourcePrices<Line extends Sourced>(
  tx: Reader,
  context: Context,
  kind: LineTable,
  lines: readonly Line[],
): Promise<Omit<Line, 'sourceId'>[]> {
  const sources = await findSources(tx, kind, [...new Set(lines.flatMap(({ sourceId }) => sourceId ?? []))]);
  if (context.authoritative) await requireSight(tx, context, sources.values());
  return lines.map(({ sourceId, ...line }) => {
    if (!sourceId || kinds[kind].amounts.some((field) => fieldOf(line, field) !== null)) return line;
    const source = sources.get(sourceId);
    // After a restore the source may still be on another device, and the line waits for it.
    if (!source && context.authoritative) throw notFound();
    return { ...line, ...secretsIn(kind, source?.hidden ?? {}) };
  });
}

type StoredLine = Row & { readonly workOrderId: string };

/** Creates an order's lines. One that is its own source undoes a removal. */
export async function createLines<Kind extends LineTable>(
  tx: Tx,
  context: Context,
  kind: Kind,
  lines: readonly (Omit<Records[Kind], 'version'> & Omit<StoredLine, 'version'> & Sourced)[],
): Promise<void> {
  const stored = tx[kind] as TableWriter<StoredLine, string>;
  const returning = new Set(lines.flatMap(({ id, sourceId }) => (id === sourceId ? id : [])));
  const rows = await withSourcePrices<Omit<StoredLine, 'version'> & Sourced>(tx, context, kind, lines);
  await stored.createAll(rows.filter(({ id }) => !returning.has(id)));
  for (const row of rows.filter(({ id }) => returning.has(id))) {
    // The removal was refused, so the line is still there.
    if ((await stored.get(row.id))?.workOrderId === row.workOrderId) continue;
    const removed = await tx.removedRows.get(removedRowId(kind, row.id));
    if (removed) await tx.removedRows.remove(removed.id);
    await stored.create(row, removed?.lastVersion);
  }
}
