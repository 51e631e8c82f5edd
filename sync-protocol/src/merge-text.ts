import { diffIndices } from 'node-diff3';

/** A merged text is no longer than one that a person may enter. */
const MAX_LENGTH = 20_000;
/** The comparison takes quadratic time at worst. */
const MAX_PARAGRAPHS = 500;

/** Puts `added` in the place of the base's paragraphs from `start` up to `end`. */
interface Edit {
  readonly start: number;
  readonly end: number;
  readonly added: readonly string[];
}

function editsBetween(base: readonly string[], edited: readonly string[]): Edit[] {
  return diffIndices(base, edited).map(({ buffer1: [start, length], buffer2Content: added }) => ({
    start,
    end: start + length,
    added,
  }));
}

/** Two insertions at one place have no order. Two edits that add the same paragraph would double it. */
function interfere(a: Edit, b: Edit): boolean {
  const insertAtOnePlace = a.end === b.start && b.end === a.start;
  const overlap = a.start < b.end && b.start < a.end;
  return insertAtOnePlace || overlap || a.added.some((text) => text.trim() && b.added.includes(text));
}

/** Merges two edits of a text that touch different paragraphs. Undefined if a person has to choose. */
export function mergeText(base: string, mine: string, theirs: string): string | undefined {
  const [merged = [], ...edited] = [base, mine, theirs].map((text) => text.split(/\r?\n/));
  if ([merged, ...edited].some(({ length }) => length > MAX_PARAGRAPHS)) return undefined;
  const [myEdits = [], theirEdits = []] = edited.map((paragraphs) => editsBetween(merged, paragraphs));
  const made = new Set(theirEdits.map((edit) => JSON.stringify(edit)));
  const missing = myEdits.filter((edit) => !made.has(JSON.stringify(edit)));
  if (missing.some((edit) => theirEdits.some((other) => interfere(edit, other)))) return undefined;

  const lastFirst = [...missing, ...theirEdits].sort((a, b) => b.start - a.start || b.end - a.end);
  for (const { start, end, added } of lastFirst) merged.splice(start, end - start, ...added);
  const text = merged.join('\n').trim();
  return text && text.length <= MAX_LENGTH ? text : undefined;
}
