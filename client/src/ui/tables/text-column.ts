import type { Phrase } from '@kladde/sync-protocol/phrase';
import { t } from '../../base/language/locale';
import type { Column } from './data-table';

/** A column that is sorted by the text which it shows. */
export function textColumn<Row>(
  id: string,
  header: Phrase,
  text: (row: Row) => string | null | undefined,
): Column<Row> {
  return { id, header: t(header), cell: text, sortBy: text };
}
