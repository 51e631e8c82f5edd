import { fold } from '@kladde/shared/base/language/fold';
import { type Accessor, createEffect, createMemo, on, onCleanup, untrack } from 'solid-js';
import { hasAll, wordsOf } from '../fields/option';

const CALM_MS = 500;
const SLICE_MS = 8;

/** Keeps the rows whose text has every word of the query. */
export interface TextFilter<Row> {
  readonly query: Accessor<string>;
  /** Asked once for each row, and not tracked. */
  readonly textOf: (row: Row) => string;
  /** Reads what the texts quote besides their own row. They are all made anew when that changes. */
  readonly quoted?: () => unknown;
}

interface Prepared<Row extends object> {
  readonly all: readonly Row[];
  readonly byRow: WeakMap<Row, string>;
  readonly texts: readonly string[];
}

interface Found {
  readonly texts: readonly string[];
  readonly words: readonly string[];
  readonly indexes: readonly number[];
}

/** Whether the query only extends the earlier one, and so matches a subset of its rows. */
function narrows(words: readonly string[], earlier: readonly string[]): boolean {
  return hasAll(words.join(' '), earlier);
}

function indexesWith(
  words: readonly string[],
  texts: readonly string[],
  among?: readonly number[],
): number[] {
  const found: number[] = [];
  for (let step = 0; step < (among ?? texts).length; step++) {
    const index = among?.[step] ?? step;
    if (hasAll(texts[index] ?? '', words)) found.push(index);
  }
  return found;
}

/** A long list shows before any text is made. They are then made in slices, so that a keystroke finds them ready. */
export function createFilteredRows<Row extends object>(
  rows: Accessor<readonly Row[]>,
  { query, textOf, quoted = () => undefined }: TextFilter<Row>,
): Accessor<readonly Row[]> {
  const known = createMemo(on(quoted, () => new WeakMap<Row, string>()));

  let prepared: Prepared<Row> | undefined;

  /** Makes the texts of the next rows until the time is up, and returns all that are made so far. */
  const textsUntil = createMemo(() => {
    const [all, byRow] = [rows(), known()];
    const texts: string[] = [];
    // Most changes leave most rows in their places, where their texts are found faster than by row.
    const { all: rowsBefore = [], texts: textsBefore = [] } = prepared?.byRow === byRow ? prepared : {};
    return (until: number): readonly string[] => {
      prepared = { all, byRow, texts };
      for (let row = all[texts.length]; row; row = all[texts.length]) {
        let text = rowsBefore[texts.length] === row ? textsBefore[texts.length] : undefined;
        if (text === undefined) {
          if (performance.now() > until) break;
          text = byRow.get(row) ?? fold(textOf(row));
          byRow.set(row, text);
        }
        texts.push(text);
      }
      return texts;
    };
  });

  createEffect(
    on(textsUntil, (prepare) => {
      let timer = setTimeout(prepareSome, CALM_MS);
      function prepareSome(): void {
        if (prepare(performance.now() + SLICE_MS).length < rows().length) timer = setTimeout(prepareSome);
      }
      onCleanup(() => clearTimeout(timer));
    }),
  );

  let last: Found | undefined;
  return createMemo(() => {
    const [all, words] = [rows(), wordsOf(query())];
    if (words.length === 0) return all;
    const prepare = textsUntil();
    const texts = untrack(() => prepare(Number.POSITIVE_INFINITY));
    const among = last?.texts === texts && narrows(words, last.words) ? last.indexes : undefined;
    last = { texts, words, indexes: indexesWith(words, texts, among) };
    return last.indexes.map((index) => all[index] as Row);
  });
}
