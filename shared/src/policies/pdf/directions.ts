import { inVisualOrder, levelsOf, mirrored, RIGHT_TO_LEFT } from '../../base/pdf/bidi';
import type { Measure, Piece } from './typeset';

/** Cuts a piece where its direction changes, and at blanks, since the PDF writer sets words from left to right. */
function partsOf(piece: Piece, levels: readonly number[]): (Piece & { level: number })[] {
  const parts: { text: string; level: number }[] = [];
  for (const [index, unit] of piece.text.split('').entries()) {
    const [last, level = 0] = [parts.at(-1), levels[index]];
    if (last?.level === level && unit !== ' ' && last.text !== ' ') last.text += unit;
    else parts.push({ text: unit, level });
  }
  return parts.map((part) => ({ ...piece, ...part }));
}

/** Puts the Arabic and Hebrew words of a paragraph's lines in their order from right to left. */
export function withWordsInOrder(lines: Piece[][], measure: Measure): Piece[][] {
  const paragraph = lines
    .flat()
    .map(({ text }) => text)
    .join('');
  if (!RIGHT_TO_LEFT.test(paragraph)) return lines;
  const levels = levelsOf(paragraph);
  return lines.map((pieces) => {
    const parts = pieces.flatMap((piece) => partsOf(piece, levels.splice(0, piece.text.length)));
    if (parts.at(-1)?.text === ' ') parts.pop();
    let edge = pieces[0]?.x ?? 0;
    return inVisualOrder(parts).map(({ level, ...piece }) => {
      // The font turns letters round by itself, but not punctuation.
      const text = level % 2 === 1 && !RIGHT_TO_LEFT.test(piece.text) ? mirrored(piece.text) : piece.text;
      const [x, width] = [edge, measure(text, piece.font, piece.look.size)];
      edge += width;
      return { ...piece, text, x, width };
    });
  });
}
