/** The soft hyphen, which the renderer drops. */
const BREAK = '\u00ad';
const AFTER_HYPHEN_OR_SLASH = /(?<=\p{L}[/-])(?=\p{L})/u;
/** No letter is wider, in em. */
const WIDEST = 1.5;

/** Chinese and Japanese break between any two letters, but keep punctuation with its letter. */
const BETWEEN_IDEOGRAPHS =
  /(?<=[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}，！？：；）])(?<!\p{Ps})(?=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}（「『《])/u;
const THAI = /\p{sc=Thai}/u;

/** Cuts a text where a script that has no blanks may break. */
function unspacedWords(text: string): string[] {
  if (!THAI.test(text)) return text.split(BETWEEN_IDEOGRAPHS);
  const words = [''];
  for (const { segment } of new Intl.Segmenter('th', { granularity: 'word' }).segment(text)) {
    const last = words.pop() ?? '';
    words.push(...(THAI.test(last.slice(-1)) && THAI.test(segment) ? [last, segment] : [last + segment]));
  }
  return words.flatMap((word) => word.split(BETWEEN_IDEOGRAPHS));
}

/**
 * Marks where words may break: at a hyphen or slash between letters, so never in a date, within scripts that have no
 * blanks, and anywhere in a part that is wider than the room. `room` and `widthOf` are in em.
 */
export function withBreaks(text: string, room: number, widthOf: (part: string) => number): string {
  const fitted = (part: string): string =>
    part.length * WIDEST > room && widthOf(part) > room
      ? part.replace(/.{3}(?=\P{M}.)/gu, `$&${BREAK}`)
      : part;
  return text.replace(/[^ \n]+/g, (word) =>
    word.split(AFTER_HYPHEN_OR_SLASH).flatMap(unspacedWords).map(fitted).join(BREAK),
  );
}

/** A marked text's blanks, and what stands between them and the marks. */
export function unbreakableParts(marked: string): string[] {
  return marked.split(new RegExp(`( +)|${BREAK}`)).filter(Boolean);
}

/**
 * A word breaks at its marks, with no hyphen added. The renderer also ends a word where the font file changes,
 * as in "Brzęk". A break there would need a hyphen, and `text` allows none.
 */
export function breakPoints(word: string): { string: string; hyphen: '-' | null }[] {
  return word
    .split(new RegExp(`(?<=${BREAK})`))
    .map((string) => ({ string, hyphen: string.endsWith(BREAK) ? null : '-' }));
}
