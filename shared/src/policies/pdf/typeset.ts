import { printable } from '../../base/pdf/characters';
import { familyOf, fontFamily } from '../../base/pdf/fonts';
import { unspacedWords } from '../../base/pdf/word-breaks';
import type { Run } from '../text/blocks';
import { withWordsInOrder } from './directions';

export interface Look {
  readonly size: number;
  readonly colour: string;
  readonly strong?: boolean;
}

/** Text in one font, at a distance from the left margin. */
export interface Piece {
  readonly x: number;
  readonly width: number;
  readonly text: string;
  readonly font: string;
  readonly look: Look;
  readonly run: Run;
}

export type Measure = (text: string, font: string, size: number) => number;

export function fontName(family: string, weight: number): string {
  return `${family} ${weight}`;
}

/** Cuts a text wherever it needs another font. */
function byFamily(text: string): { family: string; text: string }[] {
  const [latin = ''] = fontFamily;
  if (/^[ -~\u00c0-\u00ff]*$/.test(text)) return [{ family: latin, text }];
  const parts: { family: string; text: string }[] = [];
  for (const character of text) {
    const family = familyOf(character) ?? latin;
    const last = parts.at(-1);
    if (last?.family === family) last.text += character;
    else parts.push({ family, text: character });
  }
  return parts;
}

type Word = Omit<Piece, 'x'>[];

/** A word ends with a blank, a line break, or a hyphen or slash between letters. It can span several runs. */
function wordsOf(runs: readonly Run[], look: Look, measure: Measure): Word[] {
  const words: Word[] = [[]];
  for (const run of runs) {
    const weight = run.strong || look.strong ? 600 : 400;
    for (const part of printable(run.text).split(/(?<=[ \n])|(?<=\p{L}{2}[/-])(?=\p{L}{2})/u)) {
      for (const [index, unspaced] of unspacedWords(part.replace('\n', '')).entries()) {
        if (index > 0) words.push([]);
        for (const { family, text } of byFamily(unspaced)) {
          const font = fontName(family, weight);
          words.at(-1)?.push({ text, font, look, run, width: measure(text, font, look.size) });
        }
      }
      if (part.endsWith('\n')) words.push([{ text: '\n', font: '', look, run, width: 0 }]);
      if (/[ \n/-]$/.test(part)) words.push([]);
    }
  }
  return words;
}

const widthOf = (word: Word): number => word.reduce((sum, { width }) => sum + width, 0);

function lettersOf(word: Word, measure: Measure): Word[] {
  return word.flatMap((piece) =>
    (piece.text.match(/.\p{M}*/gsu) ?? []).map((text) => [
      { ...piece, text, width: measure(text, piece.font, piece.look.size) },
    ]),
  );
}

/** Breaks runs into lines between `left` and `right`. A word that is wider than a line breaks anywhere. */
export function typeset(
  runs: readonly Run[],
  look: Look,
  left: number,
  right: number,
  measure: Measure,
): Piece[][] {
  const room = right - left;
  const words = wordsOf(runs, look, measure).flatMap((word) =>
    widthOf(word) > room ? lettersOf(word, measure) : [word],
  );
  const lines: Piece[][] = [[]];
  let used = 0;
  for (const word of words) {
    const isBreak = word[0]?.text === '\n';
    if (isBreak || (used > 0 && used + widthOf(word) > room)) {
      lines.push([]);
      used = 0;
    }
    const line = lines.at(-1) ?? [];
    for (const piece of isBreak ? [] : word) {
      const last = line.at(-1);
      if (last?.run === piece.run && last.font === piece.font) {
        line[line.length - 1] = { ...last, text: last.text + piece.text, width: last.width + piece.width };
      } else line.push({ ...piece, x: left + used });
      used += piece.width;
    }
  }
  return withWordsInOrder(lines, measure);
}
