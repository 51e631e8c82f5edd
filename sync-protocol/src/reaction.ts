import type { Layer } from './layer';
import type { Actor, Context } from './operation';
import type { Row, RowChange, RowOf, Tables } from './table';
import type { Transaction } from './transaction';

type Watch<R> = (change: RowChange<R>) => readonly (string | null | undefined)[];

/** What follows from rows that an operation has written. It is part of that operation, and may refuse it. */
export interface Reaction<T extends Tables = Tables, A extends Actor = Actor> {
  /** For each table, the ids of the records that have to be looked at after a change of one of its rows. */
  readonly watch: { readonly [Name in keyof T]?: Watch<RowOf<T[Name]>> };
  /** Runs once for each of those ids, however many rows have named it. */
  run(tx: Transaction<T>, id: string, context: Context<A>): Promise<void>;
}

/** Each reaction runs in its turn, and sees what the operation and the reactions before it have written. */
export async function runReactions<T extends Tables, A extends Actor>(
  reactions: readonly Reaction<T, A>[],
  layer: Layer,
  tx: Transaction<T>,
  context: Context<A>,
): Promise<void> {
  for (const { watch, run } of reactions) {
    const ids = layer
      .writes()
      .flatMap((write) => (watch[write.table] as Watch<Row> | undefined)?.(write) ?? []);
    for (const id of new Set(ids)) if (id) await run(tx, id, context);
  }
}
