import { entryOf } from '@kladde/sync-protocol/maps';
import type { Font, Glyph } from 'fontkit';

// Inter's rules cost fontkit about 50 µs for each character, which would be half of a long document's time. But they
// only replace signs, accents and an "x" that stands for "times", and all else is kerned in pairs.

const PLAIN = String.raw`(?:(?!x)[\p{Lu}\p{Ll}\d \u00a0,.€%/]|(?<=\p{L})x|x(?=\p{L}))`;
const SIGN = `(?:(?!${PLAIN}).)`;
/** Signs with as many characters around them as decide their form, or else one character. */
const PART = new RegExp(`${PLAIN}{0,3}${SIGN}(?:${PLAIN}{0,7}${SIGN})*${PLAIN}{0,3}|.`, 'gsu');

const ANY_SIGN = new RegExp(SIGN, 'su');

/** Whether a text may look different if each of its words is shaped alone. */
export const dependsOnNeighbours = (text: string): boolean => text.includes(' ') && ANY_SIGN.test(text);

interface Position {
  xAdvance: number;
  yAdvance: number;
  xOffset: number;
  yOffset: number;
}

/** What the renderer reads of a font's `layout`. */
export class GlyphLine<Shape> {
  constructor(
    readonly glyphs: Shape[],
    readonly positions: Position[],
  ) {}

  /** Not stored, since the PDF writer scales the positions before it asks. */
  get advanceWidth(): number {
    return this.positions.reduce((sum, { xAdvance }) => sum + xAdvance, 0);
  }
}

/** Gives the same glyphs and positions as the `layout` of a file of Inter, but shapes each part only once. */
export function cachedLayout(inter: Font): (text: string) => GlyphLine<Glyph> {
  const layout = inter.layout.bind(inter);
  const known = new Map<string, GlyphLine<Glyph>>();
  const shaped = (part: string): GlyphLine<Glyph> => entryOf(known, part, () => layout(part));
  const advanceOf = (part: string): number => shaped(part).positions[0]?.xAdvance ?? 0;
  const pairs = new Map<number, number>();
  const kerning = (first: number, second: number): number =>
    entryOf(
      pairs,
      first * 0x10000 + second,
      () => advanceOf(String.fromCharCode(first, second)) - advanceOf(String.fromCharCode(first)),
    );

  return (text) => {
    const line = new GlyphLine<Glyph>([], []);
    let previous = 0;
    for (const part of text.match(PART) ?? []) {
      const last = line.positions.at(-1);
      if (last) last.xAdvance += kerning(previous, part.charCodeAt(0));
      const { glyphs, positions } = shaped(part);
      for (const glyph of glyphs) line.glyphs.push(glyph);
      for (const { xAdvance, yAdvance, xOffset, yOffset } of positions) {
        line.positions.push({ xAdvance, yAdvance, xOffset, yOffset });
      }
      previous = part.charCodeAt(part.length - 1);
    }
    return line;
  };
}
