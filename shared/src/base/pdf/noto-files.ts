import { create, type Font } from 'fontkit';
import { indexFile, scriptFile, scripts, slicedFamilies, slicesOf, type Weight } from './font-families';

/** Undefined only on a device that is offline and has not kept the file. */
export type ReadFont = (file: string) => Promise<Uint8Array | undefined>;

export interface NotoFonts {
  /** In the order of preference. */
  readonly byWeight: Readonly<Record<Weight, readonly Font[]>>;
  /** The characters whose file could not be had. */
  readonly missing: readonly string[];
}

const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;

export function openFont(bytes: Uint8Array): Font {
  const font = create(bytes);
  if ('fonts' in font) throw new Error('A font file holds several fonts.');
  return font;
}

/** Reads only the files that have these characters. */
export async function loadNoto(characters: readonly string[], read: ReadFont): Promise<NotoFonts> {
  const byWeight: Record<Weight, Font[]> = { 400: [], 600: [] };
  let wanted = characters.map((character) => character.codePointAt(0) ?? 0);
  function add(regular: Font, bold: Font): void {
    byWeight[400].push(regular);
    byWeight[600].push(bold);
    wanted = wanted.filter((codePoint) => !regular.hasGlyphForCodePoint(codePoint));
  }

  for (const [script, blocks] of Object.entries(scripts)) {
    if (!characters.some((character) => blocks.test(character))) continue;
    const [regular, bold] = await Promise.all([read(scriptFile(script, 400)), read(scriptFile(script, 600))]);
    if (regular && bold) add(openFont(regular), openFont(bold));
  }

  // Japanese draws some of the characters that it shares with Chinese differently.
  const isJapanese = characters.some((character) => KANA.test(character));
  for (const family of new Set([...(isJapanese ? ['jp'] : []), ...slicedFamilies])) {
    const index = wanted.length > 0 && (await read(indexFile(family)));
    for (const { file, lists } of index
      ? slicesOf(family, JSON.parse(new TextDecoder().decode(index)))
      : []) {
      const bytes = wanted.some(lists) && (await read(file));
      if (!bytes) continue;
      const font = openFont(bytes);
      add(font.getVariation({ wght: 400 }), font.getVariation({ wght: 600 }));
    }
  }
  return { byWeight, missing: wanted.map((codePoint) => String.fromCodePoint(codePoint)) };
}
