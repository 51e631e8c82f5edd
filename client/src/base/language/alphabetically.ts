import { locale } from './locale';
import { createSorter } from './sort-rows';

/** From A to Z, as the user's language orders it. */
export function alphabetically<Row>(rows: readonly Row[], textOf: (row: Row) => string | null): Row[] {
  return createSorter(locale())(rows, textOf, false);
}
