import { Font } from '@react-pdf/renderer';
import type { Font as LoadedFont } from 'fontkit';
import { notoCharactersIn } from './characters';
import { fallbackFont } from './fallback-font';
import { interFile, interSubsets, weights } from './font-families';
import { cachedLayout } from './layout-cache';
import { loadNoto, type ReadFont } from './noto-files';
import { breakPoints } from './word-breaks';

const FALLBACK_FAMILY = 'Noto Sans';
const interFamily = (subset: string): string => `Inter ${subset}`;

/** Each character is taken from the first that has it. */
export const fontFamily = [...interSubsets.map(interFamily), FALLBACK_FAMILY];

/** The loaded fonts of each weight, in the order of `fontFamily`. */
const loaded = new Map<number, LoadedFont[]>();

/** A file is named as in `font-families.ts`. */
export interface FontSource {
  /** The path or the address of a file of Inter. */
  locate(file: string): string;
  readonly read: ReadFont;
  /** Called when some characters will print as `?`, since `read` did not give their file. */
  onMissing(characters: readonly string[]): void;
}

/**
 * Loads Inter, and what else the texts in `content` need. The fonts are loaded anew each time: a loaded font remembers
 * the glyphs of earlier documents, among them the parts of accented letters without the characters that they stand for,
 * which garbles the next document's text.
 */
export async function loadFonts(source: FontSource, content: unknown): Promise<void> {
  Font.registerHyphenationCallback(breakPoints);
  for (const family of fontFamily) delete Font.getRegisteredFonts()[family];
  const loading = interSubsets.flatMap((subset) =>
    weights.map((fontWeight) => {
      const family = interFamily(subset);
      Font.register({ family, fontWeight, src: source.locate(interFile(subset, fontWeight)) });
      return Font.load({ fontFamily: family, fontWeight });
    }),
  );
  const [{ byWeight, missing }] = await Promise.all([
    loadNoto(notoCharactersIn(content), source.read),
    ...loading,
  ]);
  if (missing.length > 0) source.onMissing(missing);

  for (const fontWeight of weights) {
    const inter = loadedFont(interFamily('latin'), fontWeight);
    Font.register({ family: FALLBACK_FAMILY, fontWeight, src: '' });
    Object.assign(Font.getFont({ fontFamily: FALLBACK_FAMILY, fontWeight }), {
      data: fallbackFont(`NotoSans-${fontWeight}`, inter, byWeight[fontWeight], missing),
      loadResultPromise: Promise.resolve(),
    });
    const fonts = fontFamily.map((family) => loadedFont(family, fontWeight));
    for (const file of fonts.slice(0, -1)) Object.assign(file, { layout: cachedLayout(file) });
    loaded.set(fontWeight, fonts);
  }
}

function loadedFont(family: string, fontWeight: number): LoadedFont {
  const { data } = Font.getFont({ fontFamily: family, fontWeight });
  if (!data || data.type === 'STANDARD') throw new Error(`The font ${family} has not been loaded.`);
  return data as LoadedFont;
}

/** The first font that has the character, or else Inter's Latin letters. */
export function fontOf(character: string, fontWeight: number): LoadedFont {
  const codePoint = character.codePointAt(0) ?? 0;
  const fonts = loaded.get(fontWeight) ?? [];
  const font = fonts.find((candidate) => candidate.hasGlyphForCodePoint(codePoint)) ?? fonts[0];
  if (!font) throw new Error('The fonts have not been loaded.');
  return font;
}

/** In em, with each letter measured alone. */
export function widthOf(word: string, fontWeight: number): number {
  return [...word].reduce((width, character) => {
    const font = fontOf(character, fontWeight);
    return width + font.glyphForCodePoint(character.codePointAt(0) ?? 0).advanceWidth / font.unitsPerEm;
  }, 0);
}

/** Of a line whose text sets none. All the fonts have the same. */
export function lineHeightOf(size: number): number {
  const { ascent, descent, lineGap, unitsPerEm } = fontOf(' ', 400);
  return ((ascent - descent + lineGap) / unitsPerEm) * size;
}
