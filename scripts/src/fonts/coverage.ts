import { fonts } from '@kladde/server/base/pdf/font-files';
import {
  indexFile,
  interFile,
  interSubsets,
  scriptFile,
  scripts,
  slicedFamilies,
  slicesOf,
  weights,
} from '@kladde/shared/base/pdf/font-families';
import { openFont } from '@kladde/shared/base/pdf/noto-files';

/** The code points that all of these files have. */
async function codePointsOf(...files: string[]): Promise<number[]> {
  const opened = await Promise.all(files.map(async (file) => openFont(await fonts.read(file))));
  return (opened[0]?.characterSet ?? []).filter((codePoint) =>
    opened.every((font) => font.hasGlyphForCodePoint(codePoint)),
  );
}

async function inInter(): Promise<number[]> {
  const found = interSubsets.map((subset) =>
    codePointsOf(...weights.map((weight) => interFile(subset, weight))),
  );
  return (await Promise.all(found)).flat();
}

async function inNoto(): Promise<number[]> {
  const found: number[][] = [];
  for (const [script, blocks] of Object.entries(scripts)) {
    const all = await codePointsOf(...weights.map((weight) => scriptFile(script, weight)));
    found.push(all.filter((codePoint) => blocks.test(String.fromCodePoint(codePoint))));
  }
  for (const family of slicedFamilies) {
    const index = JSON.parse(String(await fonts.read(indexFile(family))));
    for (const { file, lists } of slicesOf(family, index))
      found.push((await codePointsOf(file)).filter(lists));
  }
  return found.flat().filter((codePoint) => !/[\p{Cc}\p{Co}]/u.test(String.fromCodePoint(codePoint)));
}

function runsOf(codePoints: readonly number[]): string {
  const present = new Set(codePoints);
  const edges = [...present]
    .sort((a, b) => a - b)
    .flatMap((point) => [
      ...(present.has(point - 1) ? [] : [point]),
      ...(present.has(point + 1) ? [] : [point + 1]),
    ]);
  return edges.map((edge, index) => (edge - (edges[index - 1] ?? 0)).toString(36)).join(' ');
}

/** What the installed fonts have, in the form of `shared/src/base/pdf/coverage.ts`. */
export async function coverageOfFonts(): Promise<{ interRuns: string; notoRuns: string }> {
  const inter = new Set(await inInter());
  const noto = (await inNoto()).filter((codePoint) => !inter.has(codePoint));
  return { interRuns: runsOf([...inter]), notoRuns: runsOf(noto) };
}
