import type { Font, Glyph, GlyphPosition } from 'fontkit';
import type { Outline, Point } from './truetype';

interface Placed {
  readonly glyph: Glyph;
  readonly position: GlyphPosition;
}

/** Glyphs that belong together, such as a letter with its marks or a ligature, in reading order. */
interface Cluster {
  readonly characters: readonly string[];
  readonly glyphs: Placed[];
}

const ATTACHED = /[\p{M}\u200c\u200d]/u;

function clustersOf(characters: readonly string[], glyphs: readonly Placed[]): Cluster[] {
  const starts: { start: number; glyphs: Placed[] }[] = [{ start: 0, glyphs: [] }];
  let used = 0;
  for (const placed of glyphs) {
    const { length } = placed.glyph.codePoints;
    const next = characters[used];
    if (length > 0 && used > (starts.at(-1)?.start ?? 0) && next && !ATTACHED.test(next)) {
      starts.push({ start: used, glyphs: [] });
    }
    starts.at(-1)?.glyphs.push(placed);
    used += length;
  }
  return starts.map(({ start, glyphs }, index) => ({
    characters: characters.slice(start, starts[index + 1]?.start),
    glyphs,
  }));
}

function contoursOf(glyph: Glyph, left: number, bottom: number, scale: number): Point[][] {
  const contours: Point[][] = [];
  for (const { command, args } of glyph.path.commands) {
    if (command === 'bezierCurveTo') throw new Error('A font has cubic curves, which TrueType cannot hold.');
    if (command === 'moveTo') contours.push([]);
    for (let index = 0; index < args.length; index += 2) {
      const [x = 0, y = 0] = args.slice(index);
      contours.at(-1)?.push({
        x: Math.round((left + x) * scale),
        y: Math.round((bottom + y) * scale),
        isOnCurve: index === args.length - 2,
      });
    }
  }
  return contours;
}

/**
 * One outline for each character, in reading order, joined and with its marks in place. The first character of a
 * cluster draws all of it, and the letters share its width.
 */
export function shape(text: string, font: Font, isRightToLeft: boolean, unitsPerEm: number): Outline[] {
  const scale = unitsPerEm / font.unitsPerEm;
  const run = font.layout(text, undefined, undefined, undefined, isRightToLeft ? 'rtl' : 'ltr');
  const placed = run.positions.flatMap((position, index) => {
    const glyph = run.glyphs[index];
    return glyph ? [{ glyph, position }] : [];
  });
  const turned = (glyphs: Placed[]): Placed[] => (isRightToLeft ? glyphs.toReversed() : glyphs);

  return clustersOf([...text], turned(placed)).flatMap(({ characters, glyphs }) => {
    const width = Math.max(
      0,
      glyphs.reduce((sum, { position }) => sum + position.xAdvance, 0),
    );
    const share = width / characters.length;
    let pen = isRightToLeft ? share - width : 0;
    const contours = turned(glyphs).flatMap(({ glyph, position }) => {
      const left = pen + position.xOffset;
      pen += position.xAdvance;
      return contoursOf(glyph, left, position.yOffset, scale);
    });
    return characters.map((_, index) => ({
      contours: index === 0 ? contours : [],
      advanceWidth: Math.round(share * scale),
    }));
  });
}
