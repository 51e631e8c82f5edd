import { type Accessor, createEffect, createMemo, on, onCleanup, untrack } from 'solid-js';
import { fold, hasAll, wordsOf } from './option';

const CALM_MS = 500;
const SLICE_MS = 8;
const ROWS_AT_ONCE = 50;

export interface FilteredTexts<Row> {
  readonly rows: Accessor<readonly Row[]>;
  /** Asked once for each row, and not tracked. */
  readonly textOf: (row: Row) => string;
  /** Reads what the texts quote besides their own row. They are all made anew when that changes. */
  readonly quoted?: () => unknown;
}

/**
 * Tests whether a row of a long list has every word of the query. The list shows before any text is made, and they
 * are then made in slices, so that a keystroke finds them ready.
 */
export function createTextFilter<Row extends object>(
  query: Accessor<string>,
  { rows, textOf, quoted = () => undefined }: FilteredTexts<Row>,
): Accessor<(row: Row) => boolean> {
  const folded = createMemo(
    on(quoted, () => {
      const texts = new WeakMap<Row, string>();
      function make(row: Row): string {
        const text = fold(untrack(() => textOf(row)));
        texts.set(row, text);
        return text;
      }
      return (row: Row): string => texts.get(row) ?? make(row);
    }),
  );

  createEffect(
    on([rows, folded], ([all, prepare]) => {
      const left = [...all];
      let timer = setTimeout(prepareSome, CALM_MS);
      function prepareSome(): void {
        const until = performance.now() + SLICE_MS;
        while (left.length > 0 && performance.now() < until) left.splice(-ROWS_AT_ONCE).forEach(prepare);
        if (left.length > 0) timer = setTimeout(prepareSome);
      }
      onCleanup(() => clearTimeout(timer));
    }),
  );

  return createMemo(() => {
    const words = wordsOf(query());
    if (words.length === 0) return () => true;
    const textIn = folded();
    return (row: Row) => hasAll(textIn(row), words);
  });
}
