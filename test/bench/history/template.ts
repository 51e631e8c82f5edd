import { OPERATIONS_PER_BLOCK } from '@kladde/server/company/search/history-blocks';
import { addDays } from '@kladde/shared/base/language/zoned';
import { issuedNumberId } from '@kladde/shared/company/numbers/numbers';
import { surnameOf } from '../business';
import type { Content } from './catalogue';

/** The ids of a copy begin with this and with its number. Those of its issued numbers follow from the numbers. */
const COPY_MARK = 'c0de';
/** Its entries are encrypted along with their ids, and would have expired by now. */
const JOURNAL = { table: 'billing_journal', collection: 'billingJournal' };

/** The condition that an id is not that of a copy. */
export function isOriginal(column: string): string {
  const [first, last] = [COPY_MARK.padEnd(32, '0'), COPY_MARK.padEnd(32, 'f')];
  return `(${column} < '${first}' or ${column} > '${last}')`;
}

interface Copy {
  readonly number: number;
  readonly daysLater: number;
  /** Whole blocks of the history. */
  readonly seqLater: number;
}

/** The rows that some work has added, from which any number of copies can be made. */
export interface Template {
  readonly tables: readonly string[];
  /** By table, a JSON array of rows. */
  rowsOf(copy: Copy): Map<string, string>;
}

type Rewrite = (copy: Copy) => string;

/** What tells a row from the others even after a change. An entry of the feed goes by its record. */
function identityOf(row: string): unknown {
  const { id, block, collection, record_id: recordId } = JSON.parse(row);
  return (collection ? recordId : (id ?? block)) ?? row;
}

function addedRows(before: Content, after: Content): Map<string, string[]> {
  const earlier = new Set([...before.values()].flat().map(identityOf));
  const isAdded = (row: string): boolean =>
    !earlier.has(identityOf(row)) && JSON.parse(row).collection !== JOURNAL.collection;
  const added = [...after].map(([table, rows]): [string, string[]] => [table, rows.filter(isAdded)]);
  return new Map(added.filter(([table, rows]) => rows.length > 0 && table !== JOURNAL.table));
}

/** What becomes of the ids, numbers and names that the rows own. The history's words have them in lower case. */
function ownWords(rows: Content, names: readonly string[]): Map<string, Rewrite> {
  const words = new Map<string, Rewrite>();
  function addInBothCases(word: string, rewrite: Rewrite): void {
    words.set(word.toLowerCase(), (copy) => rewrite(copy).toLowerCase()).set(word, rewrite);
  }
  for (const row of [...rows.values()].flat()) {
    const { id, client_op_id: clientOpId, collection, record_id: recordId } = JSON.parse(row);
    const own = collection ? recordId : (id ?? clientOpId);
    if (own) words.set(own, ({ number }) => COPY_MARK + number.toString(16).padStart(4, '0') + own.slice(8));
  }
  for (const row of rows.get('issued_numbers') ?? []) {
    const { id, kind, number } = JSON.parse(row);
    const renumbered: Rewrite = (copy) => `${number}-${copy.number}`;
    addInBothCases(number, renumbered);
    words.set(id, (copy) => issuedNumberId(kind, renumbered(copy)));
  }
  for (const name of names) addInBothCases(name, ({ number }) => surnameOf(`${name} ${number}`));
  return words;
}

const ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/;
const DAY = /\d{4}-\d\d-\d\d(?!\d)/;
const PLACE_IN_HISTORY = /"(?:seq|block)":\d+/;

function rewriteOf(token: string, words: ReadonlyMap<string, Rewrite>): Rewrite {
  const own = words.get(token);
  if (own) return own;
  if (PLACE_IN_HISTORY.test(token)) {
    const [name, place] = token.split(':');
    const step = name === '"block"' ? OPERATIONS_PER_BLOCK : 1;
    return ({ seqLater }) => `${name}:${Number(place) + seqLater / step}`;
  }
  return ID.test(token) ? () => token : ({ daysLater }) => addDays(token, daysLater);
}

/** A copy has its own ids, numbers, names, days and places in the history, in every column and inside JSON too. */
export function templateOf(before: Content, after: Content, names: readonly string[]): Template {
  const rows = addedRows(before, after);
  const words = ownWords(rows, names);
  const longestFirst = [...words.keys()].filter((word) => !ID.test(word)).sort((a, b) => b.length - a.length);
  const token = new RegExp(
    `(${[ID.source, ...longestFirst, DAY.source, PLACE_IN_HISTORY.source].join('|')})`,
  );
  // Splitting at a group leaves the tokens at the odd places.
  const split = [...rows].map(([table, json]) => [table, `[${json}]`.split(token)] as const);
  const tokens = [...new Set(split.flatMap(([, parts]) => parts.filter((_, place) => place % 2 === 1)))];
  const rewrites = tokens.map((each) => rewriteOf(each, words));
  const numbers = new Map(tokens.map((each, number) => [each, number]));
  const texts = split.map(([table, parts]) => ({
    table,
    parts: parts.map((part, place) => (place % 2 === 1 ? (numbers.get(part) ?? part) : part)),
  }));
  return {
    tables: [...rows.keys()],
    rowsOf(copy) {
      const values = rewrites.map((rewrite) => rewrite(copy));
      const filled = (part: string | number): string | undefined =>
        typeof part === 'string' ? part : values[part];
      return new Map(texts.map(({ table, parts }) => [table, parts.map(filled).join('')]));
    },
  };
}
