/** Inter comes in one file per script. Each character is taken from the first that has it. */
export const interSubsets = [
  'latin',
  'latin-ext',
  'cyrillic',
  'cyrillic-ext',
  'greek',
  'vietnamese',
] as const;
export const weights = [400, 600] as const;
export type Weight = (typeof weights)[number];

/** Noto Sans for the scripts that have one file per weight, with the Unicode blocks that each is used for. */
export const scripts = {
  arabic: /[\u0600-\u06ff\u0750-\u077f\u0870-\u08ff\ufb50-\ufdff\ufe70-\ufefc]/,
  armenian: /[\u0530-\u058f]/,
  bengali: /[\u0980-\u09ff]/,
  devanagari: /[\u0900-\u097f]/,
  ethiopic: /[\u1200-\u139f\u2d80-\u2ddf]/,
  georgian: /[\u10a0-\u10ff\u1c90-\u1cbf]/,
  hebrew: /[\u0590-\u05ff\u20aa]/,
  tamil: /[\u0b80-\u0bff]/,
  thai: /[\u0e00-\u0e7f]/,
} satisfies Record<string, RegExp>;

/** Noto Sans for Chinese, Japanese and Korean. Each comes in about a hundred slices that hold all weights. */
export const slicedFamilies = ['sc', 'tc', 'jp', 'kr'] as const;

/** The name of each slice, such as `[4]`, with its characters, such as `U+4e00,U+4e03-4e05`. */
export type SliceIndex = Readonly<Record<string, string>>;

// A font file is named by its path in its npm package.

/** Followed by such a name, where a device gets the file. */
export const FONT_ROUTE = '/fonts/';

export const interFile = (subset: string, weight: number): string =>
  `@fontsource/inter/files/inter-${subset}-${weight}-normal.woff`;

export const scriptFile = (script: string, weight: Weight): string =>
  `@fontsource/noto-sans-${script}/files/noto-sans-${script}-${script}-${weight}-normal.woff`;

export const indexFile = (family: string): string => `@fontsource-variable/noto-sans-${family}/unicode.json`;

export interface Slice {
  readonly file: string;
  /** The file may lack some of these. */
  lists(codePoint: number): boolean;
}

export function slicesOf(family: string, index: SliceIndex): Slice[] {
  return Object.entries(index).map(([name, list]) => {
    const ranges = list
      .split(',')
      .map((range) => range.split('-').map((hex) => Number.parseInt(hex.replace('U+', ''), 16)));
    return {
      file: `@fontsource-variable/noto-sans-${family}/files/noto-sans-${family}-${name.replace(/[[\]]/g, '')}-wght-normal.woff2`,
      lists: (codePoint) =>
        ranges.some(([first = 0, last = first]) => codePoint >= first && codePoint <= last),
    };
  });
}
