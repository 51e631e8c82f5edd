import { entryOf } from '@kladde/sync-protocol/maps';
import type { Font } from 'fontkit';
import { isDirectionMark, RIGHT_TO_LEFT } from './bidi';
import { isInNoto } from './characters';
import { GlyphLine } from './layout-cache';
import { shape } from './shaping';
import { type Outline, trueTypeFile } from './truetype';

// The renderer drops the offsets of marks, and a PDF maps each glyph to one text. So the Noto files are not
// embedded as they are. This font shapes a text with them, and makes a glyph of its own for each character.

/** The renderer would split Thai's vowel "am" in two, so it is handed a private character in its place. */
const [SARA_AM, HIDDEN_SARA_AM] = ['\u0e33', '\ue033'];
export const hideSaraAm = (text: string): string => text.replaceAll(SARA_AM, HIDDEN_SARA_AM);

const JOINER = /[\u200c\u200d]/;
/** These look the same beside any other, so each is shaped alone and only once. */
const STANDS_ALONE = /[\p{sc=Han}\uac00-\ud7a3]/u;
const BLANK: Outline = { contours: [], advanceWidth: 0 };

interface OwnGlyph extends Outline {
  readonly id: number;
  /** In UTF-16 units, which the renderer counts and a PDF stores. */
  readonly codePoints: number[];
}

/**
 * All that Inter lacks, as one font with Inter's line height. `missing` are the characters whose file a device
 * could not get, which print as `?`.
 */
export function fallbackFont(
  name: string,
  inter: Font,
  noto: readonly Font[],
  missing: readonly string[],
): Font {
  const glyphs: OwnGlyph[] = [{ ...BLANK, id: 0, codePoints: [] }];
  const known = new Map<string, OwnGlyph>();
  const shaped = new Map<string, OwnGlyph[]>();

  function glyphOf(character: string, outline: Outline): OwnGlyph {
    const key = character + JSON.stringify(outline);
    const codePoints = character.split('').map((unit) => unit.charCodeAt(0));
    const glyph = known.get(key) ?? { ...outline, id: glyphs.length, codePoints };
    known.set(key, glyph);
    glyphs[glyph.id] = glyph;
    return glyph;
  }

  /** A direction mark has no font. */
  function fontOf(character: string, previous: Font | undefined): Font | undefined {
    if (isDirectionMark(character)) return undefined;
    if (JOINER.test(character)) return previous;
    const codePoint = character.codePointAt(0) ?? 0;
    const font = [inter, ...noto].find((candidate) => candidate.hasGlyphForCodePoint(codePoint));
    if (!font) throw new Error(`The font for "${character}" has not been loaded.`);
    return font;
  }

  function glyphsOf(text: string): OwnGlyph[] {
    const parts: { font: Font | undefined; characters: string[] }[] = [];
    for (const given of text.replaceAll(HIDDEN_SARA_AM, SARA_AM)) {
      const character = missing.includes(given) ? '?' : given;
      const last = parts.at(-1);
      const font = fontOf(character, last?.font);
      const isApart = STANDS_ALONE.test(character + last?.characters[0]);
      if (last && last.font === font && !isApart) last.characters.push(character);
      else parts.push({ font, characters: [character] });
    }
    const isRightToLeft = RIGHT_TO_LEFT.test(text);
    return parts.flatMap(({ font, characters }) => {
      if (!font) return characters.map(() => glyphOf(' ', BLANK));
      const part = characters.join('');
      return entryOf(shaped, `${isRightToLeft} ${part}`, () => {
        const outlines = shape(part, font, isRightToLeft, inter.unitsPerEm);
        return characters.map((character, index) => glyphOf(character, outlines[index] ?? BLANK));
      });
    });
  }

  /** As with any font, the glyphs come from left to right, unless `ltr` asks for the reading order. */
  function layout(
    text: string,
    _features?: unknown,
    _script?: string,
    _language?: string,
    direction?: string,
  ) {
    const run = glyphsOf(text);
    if (direction !== 'ltr' && RIGHT_TO_LEFT.test(text)) run.reverse();
    const positions = run.map(({ advanceWidth }) => ({
      xAdvance: advanceWidth,
      yAdvance: 0,
      xOffset: 0,
      yOffset: 0,
    }));
    return new GlyphLine(run, positions);
  }

  function createSubset() {
    const numbers = new Map([[0, 0]]);
    return {
      includeGlyph(id: number): number {
        if (!numbers.has(id)) numbers.set(id, numbers.size);
        return numbers.get(id) ?? 0;
      },
      encode: () =>
        trueTypeFile(
          [...numbers.keys()].map((id) => glyphs[id] ?? BLANK),
          inter,
        ),
    };
  }

  function hasGlyphForCodePoint(codePoint: number): boolean {
    const character = String.fromCodePoint(codePoint);
    return (
      isInNoto(character) ||
      isDirectionMark(character) ||
      JOINER.test(character) ||
      character === HIDDEN_SARA_AM
    );
  }

  /** The renderer also asks for signs of its own, such as the dots that end a shortened line. */
  function glyphForCodePoint(codePoint: number): OwnGlyph | undefined {
    const isKnown = hasGlyphForCodePoint(codePoint) || inter.hasGlyphForCodePoint(codePoint);
    return isKnown ? glyphsOf(String.fromCodePoint(codePoint))[0] : glyphs[0];
  }

  const { unitsPerEm: em } = inter;
  const own = {
    postscriptName: name,
    bbox: { minX: -2 * em, minY: -em, maxX: 3 * em, maxY: 2 * em },
    layout,
    createSubset,
    getGlyph: (id: number) => glyphs[id],
    hasGlyphForCodePoint,
    glyphForCodePoint,
  };
  return Object.create(inter, Object.getOwnPropertyDescriptors(own));
}
