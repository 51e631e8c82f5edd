import { createSorter } from '../../ui/lists/sort-rows';
import { locale } from './locale';

/** From A to Z, as the user's language orders it. */
export function alphabetically<Row>(rows: readonly Row[], textOf: (row: Row) => string | null): Row[] {
  return createSorter(locale())(rows, textOf, false);
}
