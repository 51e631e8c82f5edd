import type { RequirementKey } from '../obligations';

/** Finished text of one look. Every format escapes it, and none reads it again. */
export interface Run {
  readonly text: string;
  readonly strong?: boolean;
  readonly emphasis?: boolean;
  readonly code?: boolean;
  readonly href?: string;
}

export interface Heading {
  readonly kind: 'heading';
  readonly level: number;
  readonly runs: readonly Run[];
}

export interface Item {
  /** Set for an item that is a requirement. The blocks then do not repeat its id. */
  readonly requirement?: RequirementKey;
  readonly blocks: readonly Block[];
}

interface List {
  readonly kind: 'list';
  /** The first number, or null for bullets. */
  readonly start: number | null;
  readonly items: readonly Item[];
}

export type Cells = readonly (readonly Run[])[];

export interface Table {
  readonly kind: 'table';
  readonly head: Cells;
  readonly rows: readonly Cells[];
}

/** What a document consists of, in every format. */
export type Block =
  | Heading
  | List
  | Table
  | { readonly kind: 'paragraph'; readonly runs: readonly Run[] }
  | { readonly kind: 'quote'; readonly blocks: readonly Block[] }
  | { readonly kind: 'rule' };

export function textOf(runs: readonly Run[]): string {
  return runs.map(({ text }) => text).join('');
}

/** Every block, those inside lists and quotations too. */
export function allBlocks(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block) => {
    if (block.kind === 'list') return [block, ...block.items.flatMap((item) => allBlocks(item.blocks))];
    return block.kind === 'quote' ? [block, ...allBlocks(block.blocks)] : [block];
  });
}

/** One text for each heading, paragraph and cell. */
export function textsOf(blocks: readonly Block[]): string[] {
  return allBlocks(blocks).flatMap((block) => {
    if (block.kind === 'table') return [block.head, ...block.rows].flat().map(textOf);
    return 'runs' in block ? textOf(block.runs) : [];
  });
}

/** About how many characters of a table fit across a page. */
const PAGE_CHARACTERS = 104;

const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number, 0);

/** In characters, with a cell's padding. */
function widthFor(texts: readonly string[], limit: number): number {
  const longest = texts.reduce((most, { length }) => Math.max(most, length), 0);
  return Math.min(longest, limit) * 1.1 + 4;
}

/** Each column's share of a table's width: room for its longest word, and the rest by its longest cell. */
export function columnShares({ head, rows }: Table): number[] {
  const columns = head.map((_, column) => {
    const texts = [head, ...rows].map((cells) => textOf(cells[column] ?? []));
    const words = texts.flatMap((text) => text.split(/\s/));
    const least = widthFor(words, 36);
    return { least, wish: widthFor(texts, 160) - least + 1 };
  });
  const spare = Math.max(0, PAGE_CHARACTERS - sumOf(columns.map(({ least }) => least)));
  const wished = sumOf(columns.map(({ wish }) => wish));
  const widths = columns.map(({ least, wish }) => least + (spare * wish) / wished);
  const total = sumOf(widths);
  return widths.map((width) => width / total);
}
