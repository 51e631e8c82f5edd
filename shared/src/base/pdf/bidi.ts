import bidiFactory from 'bidi-js';

const bidi = bidiFactory();

const LETTER = String.raw`(?=\p{L})[\p{sc=Arabic}\p{sc=Hebrew}\u0640]`;
export const RIGHT_TO_LEFT = new RegExp(LETTER, 'u');
/** From the first such letter to the last before another script, with a house number that closes it. */
const STRETCH = new RegExp(String.raw`${LETTER}(?:\P{L}*${LETTER})*[\p{M}\u05f3]*(?: \p{Nd}+(?=,|$))?`, 'gu');

/** Unicode's right-to-left isolate, and its end. */
const [OPEN, CLOSE] = ['\u2067', '\u2069'];
export const isDirectionMark = (character: string): boolean => character === OPEN || character === CLOSE;

function readsRightToLeft(text: string): boolean {
  const words = (text.match(/\p{L}[\p{L}\p{M}]*/gu) ?? []).map((word) => RIGHT_TO_LEFT.test(word));
  return words[0] === true && words.filter(Boolean).length * 2 >= words.length;
}

/**
 * Marks what runs from right to left: a whole line or entry that starts in Arabic or Hebrew and is mostly so, and
 * otherwise only those words, which would else draw the figures after them to their left.
 */
export function withDirections(text: string): string {
  if (!RIGHT_TO_LEFT.test(text)) return text;
  return text.replace(/[^\s·](?:[^\n·]*[^\s·])?/gu, (entry) =>
    readsRightToLeft(entry) ? OPEN + entry + CLOSE : entry.replace(STRETCH, `${OPEN}$&${CLOSE}`),
  );
}

/** The embedding level of each UTF-16 unit. An odd one runs from right to left. */
export function levelsOf(text: string): number[] {
  const marked = withDirections(text);
  const { levels } = bidi.getEmbeddingLevels(marked, 'ltr');
  return [...levels].filter((_, index) => !isDirectionMark(marked.charAt(index)));
}

/** The parts of one line from left to right, by rule L2 of Unicode's bidirectional algorithm. */
export function inVisualOrder<Part extends { readonly level: number }>(
  parts: readonly Part[],
  level = 0,
): Part[] {
  const groups: Part[][] = [];
  for (const [index, part] of parts.entries()) {
    if (part.level > level && (parts[index - 1]?.level ?? level) > level) groups.at(-1)?.push(part);
    else groups.push([part]);
  }
  const ordered = groups.map((group) =>
    group[0]?.level === level ? group : inVisualOrder(group, level + 1),
  );
  return (level % 2 === 1 ? ordered.reverse() : ordered).flat();
}

/** Reversed, with its brackets turned round. */
export function mirrored(text: string): string {
  return [...text]
    .reverse()
    .map((character) => bidi.getMirroredCharacter(character) ?? character)
    .join('');
}
