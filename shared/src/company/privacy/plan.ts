import { isSame } from '@kladde/sync-protocol/canonical';
import { fieldOf, type Row } from '@kladde/sync-protocol/table';
import type { Records, TableName } from '../../base/tables';
import type { ErasedKind, ErasurePreview, KeptKind, ObstacleKind } from './preview';
import { isRetained, keptUntil } from './retention';

export interface Step {
  readonly table: TableName;
  readonly row: Row;
  /** The fields that are personal, with what takes their place. Without it, the row is removed. */
  readonly patch?: object;
}

/** Says which rows an erasure leaves alone although they are the person's. */
export type Spares = (table: TableName, row: Row) => boolean;

/** What erasing one person does. The preview, the erasure and the cleaning of the history all come from it. */
export class Plan {
  /** A row is listed even if it is blank already, since its history need not be. */
  readonly steps: Step[] = [];
  /** The aggregates that are the person's alone. What was once removed from them is still in the history. */
  readonly roots: string[] = [];
  /** What to look for in other records. */
  readonly traces: string[] = [];
  readonly kept: Row[] = [];
  readonly stays: ErasurePreview['stays'] = [];
  readonly obstacles: ErasurePreview['obstacles'] = [];
  readonly #going = new Map<ErasedKind, number>();

  constructor(
    readonly name: string,
    private readonly spares: Spares = () => false,
  ) {}

  get goes(): ErasurePreview['goes'] {
    return [...this.#going].map(([kind, count]) => ({ kind, count }));
  }

  /** `kind` is how the preview counts it. Null is for what only mirrors other records. */
  remove(kind: ErasedKind | null, table: TableName, rows: readonly Row[]): void {
    for (const row of rows) if (!this.spares(table, row)) this.steps.push({ table, row });
    this.#count(kind, rows.length);
  }

  blank<Name extends TableName>(
    kind: ErasedKind | null,
    table: Name,
    rows: readonly Records[Name][],
    patch: Partial<Records[Name]>,
  ): void {
    for (const row of rows) if (!this.spares(table, row)) this.steps.push({ table, row, patch });
    const changes = (row: Row): boolean =>
      Object.entries(patch).some(([field, value]) => !isSame(value, fieldOf(row, field)));
    this.#count(kind, rows.filter(changes).length);
  }

  /** `moments` are the days or instants from which the legal period runs. */
  keep(kind: KeptKind, rows: readonly Row[], moments: readonly string[] = []): void {
    if (rows.length === 0) return;
    for (const row of rows) this.kept.push(row);
    const latest = moments.toSorted().at(-1);
    this.stays.push({
      kind,
      count: rows.length,
      until: latest && isRetained(kind) ? keptUntil(kind, latest) : null,
    });
  }

  block(kind: ObstacleKind, count: number): void {
    if (count > 0) this.obstacles.push({ kind, count });
  }

  lookFor(...texts: readonly (string | null)[]): void {
    this.traces.push(...texts.filter((text) => text !== null));
  }

  #count(kind: ErasedKind | null, count: number): void {
    if (kind && count > 0) this.#going.set(kind, (this.#going.get(kind) ?? 0) + count);
  }
}

/** The rows under each of these parents. */
export async function under<R, Index extends string>(
  table: { list(field: Index, value: string): Promise<R[]> },
  field: NoInfer<Index>,
  parents: readonly Pick<Row, 'id'>[],
): Promise<R[]> {
  const rows: R[][] = [];
  for (const { id } of parents) rows.push(await table.list(field, id));
  return rows.flat();
}
