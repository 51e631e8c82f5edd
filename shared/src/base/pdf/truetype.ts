export interface Point {
  readonly x: number;
  readonly y: number;
  /** False for the control point of a quadratic curve. */
  readonly isOnCurve: boolean;
}

/** In whole font units. */
export interface Outline {
  readonly contours: readonly (readonly Point[])[];
  readonly advanceWidth: number;
}

export interface Metrics {
  readonly unitsPerEm: number;
  readonly ascent: number;
  readonly descent: number;
}

/** Every table is written as a list of 16-bit words. */
type Words = number[];

const long = (value: number): Words => [value >>> 16, value & 0xffff];
const zeros = (count: number): Words => Array(count).fill(0);
const most = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b), 0);

/** Left, bottom, right and top. */
function boundsOf(points: readonly Point[]): Words {
  const [{ x, y } = { x: 0, y: 0 }] = points;
  return points.reduce<[number, number, number, number]>(
    ([left, bottom, right, top], point) => [
      Math.min(left, point.x),
      Math.min(bottom, point.y),
      Math.max(right, point.x),
      Math.max(top, point.y),
    ],
    [x, y, x, y],
  );
}

function glyphOf({ contours }: Outline): Words {
  const points = contours.flat();
  if (points.length === 0) return [];
  let count = 0;
  const ends = contours.map(({ length }) => {
    count += length;
    return count - 1;
  });
  // Each point has a byte of flags. An odd count ends on a repeat of zero times, which fills the word.
  const flags = points.map(({ isOnCurve }) => Number(isOnCurve));
  if (flags.length % 2 === 1) flags.push((flags.pop() ?? 0) | 8, 0);
  return [
    contours.length,
    ...boundsOf(points),
    ...ends,
    0,
    ...flags.flatMap((flag, index) => (index % 2 === 0 ? (flag << 8) | (flags[index + 1] ?? 0) : [])),
    ...points.map(({ x }, index) => x - (points[index - 1]?.x ?? 0)),
    ...points.map(({ y }, index) => y - (points[index - 1]?.y ?? 0)),
  ];
}

function tablesOf(
  outlines: readonly Outline[],
  { unitsPerEm, ascent, descent }: Metrics,
): Record<string, Words> {
  const glyphs = outlines.map(glyphOf);
  const points = outlines.map(({ contours }) => contours.flat());
  const widest = most(outlines.map(({ advanceWidth }) => advanceWidth));
  const mostPoints = most(points.map(({ length }) => length));
  const mostContours = most(outlines.map(({ contours }) => contours.length));
  let offset = 0;
  const ends = glyphs.flatMap(({ length }) => {
    offset += length * 2;
    return long(offset);
  });
  return {
    glyf: glyphs.flat(),
    head: [
      1,
      0,
      1,
      0,
      0,
      0,
      ...long(0x5f0f3cf5),
      3,
      unitsPerEm,
      ...zeros(8),
      ...boundsOf(points.flat()),
      0,
      8,
      2,
      1,
      0,
    ],
    hhea: [1, 0, ascent, descent, 0, widest, 0, 0, widest, 1, ...zeros(7), outlines.length],
    hmtx: outlines.flatMap(({ advanceWidth }, index) => [advanceWidth, glyphs[index]?.[1] ?? 0]),
    loca: [...long(0), ...ends],
    maxp: [1, 0, outlines.length, mostPoints, mostContours, 0, 0, 1, ...zeros(8)],
  };
}

function checksumOf(words: Words): number {
  return words.reduce(
    (sum, word, index) => (sum + (word & 0xffff) * (index % 2 === 0 ? 0x10000 : 1)) >>> 0,
    0,
  );
}

/** A TrueType file with only the tables that a PDF needs. */
export function trueTypeFile(outlines: readonly Outline[], metrics: Metrics): Uint8Array {
  const tables = Object.entries(tablesOf(outlines, metrics));
  const padded = tables.map(([, words]) => words.concat(zeros(words.length % 2)));
  let offset = 12 + 16 * tables.length;
  const directory = tables.flatMap(([tag, words], index) => {
    const start = offset;
    offset += (padded[index]?.length ?? 0) * 2;
    const name = [...tag].reduce((code, letter) => code * 256 + letter.charCodeAt(0), 0);
    return [name, checksumOf(words), start, words.length * 2].flatMap(long);
  });
  const file = new DataView(new ArrayBuffer(offset));
  const header = [1, 0, tables.length, 64, 2, 16 * tables.length - 64];
  for (const [index, word] of [header, directory, ...padded].flat().entries())
    file.setUint16(index * 2, word);
  return new Uint8Array(file.buffer);
}
