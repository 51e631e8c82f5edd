import { Font } from '@react-pdf/renderer';
import type { Font as LoadedFont } from 'fontkit';
import { notoCharactersIn } from './characters';
import { fallbackFont } from './fallback-font';
import { interFile, interSubsets, weights } from './font-families';
import { loadNoto, type ReadFont } from './noto-files';
import { breakPoints } from './word-breaks';

export const FALLBACK_FAMILY = 'Noto Sans';
export const interFamily = (subset: string): string => `Inter ${subset}`;

/** Each character is taken from the first that has it. */
export const fontFamily = [...interSubsets.map(interFamily), FALLBACK_FAMILY];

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
  }
}

export function loadedFont(family: string, fontWeight: number): LoadedFont {
  const { data } = Font.getFont({ fontFamily: family, fontWeight });
  if (!data || data.type === 'STANDARD') throw new Error(`The font ${family} has not been loaded.`);
  return data as LoadedFont;
}

/** The first family that has the character. */
export function familyOf(character: string): string | undefined {
  const codePoint = character.codePointAt(0) ?? 0;
  return fontFamily.find((family) => loadedFont(family, 400).hasGlyphForCodePoint(codePoint));
}

/** In em, with each letter measured alone. */
export function widthOf(word: string, fontWeight: number): number {
  return [...word].reduce((width, character) => {
    const family = familyOf(character);
    if (!family) return width;
    const font = loadedFont(family, fontWeight);
    return width + font.glyphForCodePoint(character.codePointAt(0) ?? 0).advanceWidth / font.unitsPerEm;
  }, 0);
}
