import { linebreaker } from '@react-pdf/textkit';
import type { Font } from 'fontkit';
import { inVisualOrder, levelsOf, mirrored, RIGHT_TO_LEFT } from './bidi';
import { printable } from './characters';
import { fontOf, widthOf } from './fonts';
import { unbreakableParts, withBreaks } from './word-breaks';

/** Letters move no closer than this, in em. */
const TIGHTEST = -0.05;

export interface Look {
  readonly size: number;
  readonly colour: string;
  readonly strong?: boolean;
}

/** A part of a text with its own markup. */
export interface Span {
  readonly text: string;
  readonly strong?: boolean;
  readonly emphasis?: boolean;
  readonly href?: string;
}

/** Text in one font, at a distance from the left margin. */
export interface Piece {
  readonly x: number;
  readonly width: number;
  readonly text: string;
  readonly font: Font;
  /** Added after each letter. */
  readonly spacing: number;
  readonly look: Look;
  readonly span: Span;
}

/** A part of a paragraph in one span, font and direction. */
interface Stretch {
  text: string;
  readonly start: number;
  readonly span: Span;
  readonly font: Font;
  readonly level: number;
}

const weightOf = (look: Look, span: Span): number => (span.strong || look.strong ? 600 : 400);
const sum = (widths: readonly number[]): number => widths.reduce((total, width) => total + width, 0);
const breakLines = linebreaker({});

/** A line break at the very end opens no paragraph. */
function paragraphsOf(spans: readonly Span[]): Span[][] {
  const paragraphs: Span[][] = [[]];
  for (const span of spans) {
    for (const [index, text] of printable(span.text).split('\n').entries()) {
      if (index > 0) paragraphs.push([]);
      if (text) paragraphs.at(-1)?.push({ ...span, text });
    }
  }
  return paragraphs.length > 1 && paragraphs.at(-1)?.length === 0 ? paragraphs.slice(0, -1) : paragraphs;
}

function stretchesOf(spans: readonly Span[], text: string, look: Look): Stretch[] {
  const levels = RIGHT_TO_LEFT.test(text) ? levelsOf(text) : [];
  const stretches: Stretch[] = [];
  let start = 0;
  for (const span of spans) {
    for (const character of span.text) {
      const [last, font, level] = [
        stretches.at(-1),
        fontOf(character, weightOf(look, span)),
        levels[start] ?? 0,
      ];
      if (last?.span === span && last.font === font && last.level === level) last.text += character;
      else stretches.push({ text: character, start, span, font, level });
      start += character.length;
    }
  }
  return stretches;
}

/** In points, for each UTF-16 unit. A glyph that stands for several gives its width to the first. */
function advancesOf(stretches: readonly Stretch[], length: number, size: number): number[] {
  const advances = new Array<number>(length).fill(0);
  for (const { text, start, font } of stretches) {
    const { glyphs, positions } = font.layout(text, [], undefined, undefined, 'ltr');
    const scale = size / font.unitsPerEm;
    let unit = start;
    for (const [index, { codePoints }] of glyphs.entries()) {
      advances[unit] = (advances[unit] ?? 0) + (positions[index]?.xAdvance ?? 0) * scale;
      unit = Math.min(unit + codePoints.length, start + text.length - 1);
    }
  }
  return advances;
}

/** Each line with the blanks that end it. This is the renderer's own line breaker, so all texts break alike. */
function linesOf(
  text: string,
  advances: readonly number[],
  room: number,
  look: Look,
  weight: number,
): string[] {
  if (sum(advances) <= room) return [text];
  const marked = withBreaks(text, room / look.size, (part) => widthOf(part, weight));
  const positions = advances.map((xAdvance) => ({ xAdvance, yAdvance: 0, xOffset: 0, yOffset: 0 }));
  const paragraph = {
    string: text,
    syllables: unbreakableParts(marked).map((string) => ({ string, hyphen: null })),
    runs: [{ start: 0, end: text.length, attributes: {}, positions }],
  };
  return breakLines(paragraph, [room]).map(({ string }) => string);
}

function setParagraph(spans: readonly Span[], look: Look, left: number, right: number): Piece[][] {
  const text = spans.map((span) => span.text).join('');
  if (text.trim() === '') return [[]];
  const stretches = stretchesOf(spans, text, look);
  const advances = advancesOf(stretches, text.length, look.size);
  const weight = Math.max(...spans.map((span) => weightOf(look, span)));

  function piecesBetween(from: number, to: number): Piece[] {
    // The line breaker may fill a line a little too much, rather than leave it loose.
    const lacking = Math.min(0, right - left - sum(advances.slice(from, to)));
    const spacing = Math.max(lacking / (to - from), TIGHTEST * look.size);
    const inLine = stretches.filter(({ start, text }) => start < to && start + text.length > from);
    let edge = left;
    return inVisualOrder(inLine).map(({ start, text: whole, span, font, level }) => {
      const [first, end] = [Math.max(from, start), Math.min(to, start + whole.length)];
      const [part, x] = [text.slice(first, end), edge];
      const width = sum(advances.slice(first, end)) + spacing * part.length;
      edge += width;
      // The font turns letters round by itself, but not punctuation.
      const isMirrored = level % 2 === 1 && !RIGHT_TO_LEFT.test(part);
      return { x, width, text: isMirrored ? mirrored(part) : part, font, spacing, look, span };
    });
  }

  let end = 0;
  return linesOf(text, advances, right - left, look, weight).map((line) => {
    const start = end;
    end += line.length;
    const [from, to] = [end - line.trimStart().length, start + line.trimEnd().length];
    return from < to ? piecesBetween(from, to) : [];
  });
}

/** Breaks a text into lines between `left` and `right`. Even an empty text has one. */
export function typeset(text: readonly Span[] | string, look: Look, left: number, right: number): Piece[][] {
  const spans = typeof text === 'string' ? [{ text }] : text;
  return paragraphsOf(spans).flatMap((paragraph) => setParagraph(paragraph, look, left, right));
}

function endOf(line: readonly Piece[]): number {
  const last = line.at(-1);
  return last ? last.x + last.width : 0;
}

export function flushRight(line: readonly Piece[], right: number): Piece[] {
  const shift = right - endOf(line);
  return line.map((piece) => ({ ...piece, x: piece.x + shift }));
}

/** Dots end the last line if more would follow. */
export function firstLines(lines: Piece[][], count: number): Piece[][] {
  if (lines.length <= count) return lines;
  const last = lines[count - 1] ?? [];
  const dots = last[0] ? typeset('…', last[0].look, endOf(last), Number.POSITIVE_INFINITY).flat() : [];
  return [...lines.slice(0, count - 1), [...last, ...dots]];
}
