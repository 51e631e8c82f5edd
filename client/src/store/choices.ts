import { isChoosable } from '@kladde/shared/base/references/lookup';
import type { TableName, Tables } from '@kladde/shared/base/tables';
import type { RowOf } from '@kladde/sync-protocol/table';
import type { Store } from './create-store';

/** What a picker offers: the records that are not retired, and those that are chosen already. */
export function choicesOf<Name extends TableName>(
  store: Store,
  table: Name,
  chosenIds: readonly string[] = [],
): RowOf<Tables[Name]>[] {
  return store.all(table).filter((row) => isChoosable(table, row, chosenIds));
}
