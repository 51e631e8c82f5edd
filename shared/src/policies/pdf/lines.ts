import type { Locale } from '@kladde/sync-protocol/phrase';
import { colours } from '../../base/pdf/elements';
import { flushRight, type Look, type Piece, typeset } from '../../base/pdf/typeset';
import { obligationLabels } from '../obligations';
import {
  type Block,
  type Cells,
  columnShares,
  type Item,
  type Run,
  type Table,
  textOf,
} from '../text/blocks';

/** Of the text on an A4 page, in points. */
export const WIDTH = 480;
const CELL_PADDING = 6;
const MAX_INDENT = 240;
/** A paragraph or row of up to this many lines stays on one page. */
const UNBROKEN_LINES = 6;

export interface Line {
  readonly pieces: readonly Piece[];
  readonly height: number;
  /** Space above, which is dropped at the top of a page. */
  readonly gap?: number;
  readonly staysWithNext?: boolean;
  readonly isShaded?: boolean;
  readonly isRuled?: boolean;
  /** Repeated above the line if that opens a page. */
  readonly head?: readonly Line[];
  /** The line's entry among the bookmarks. */
  readonly bookmark?: string;
  /** The chapter that the line links to. */
  readonly target?: string;
}

export const looks = {
  body: { size: 9.5, colour: colours.text },
  cell: { size: 8.5, colour: colours.text },
  small: { size: 7.5, colour: colours.muted },
  title: { size: 17, colour: colours.accent, strong: true },
  heading: { size: 11.5, colour: colours.text, strong: true },
} satisfies Record<string, Look>;

const heightOf = ({ size }: Look): number => size * 1.45;

export function spaced(gap: number, lines: readonly Line[]): Line[] {
  return lines.map((line, index) => (index === 0 ? { ...line, gap } : line));
}

export const stayingWithNext = (lines: readonly Line[]): Line[] =>
  lines.map((line) => ({ ...line, staysWithNext: true }));

/** A short paragraph stays on one page, and a long one never leaves a single line on a page. */
function together(lines: readonly Line[]): Line[] {
  const last = lines.length - 1;
  return lines.map((line, index) => ({
    ...line,
    staysWithNext: index < last && (last < UNBROKEN_LINES || index === 0 || index === last - 1),
  }));
}

/** Puts columns side by side. The first gives each line its height, as far as it reaches. */
export function beside(...columns: (readonly Line[])[]): Line[] {
  const count = Math.max(...columns.map(({ length }) => length));
  return Array.from({ length: count }, (_, index) => {
    const lines = columns.flatMap((column) => column[index] ?? []);
    return {
      height: 0,
      ...lines[0],
      staysWithNext: lines.some((line) => line.staysWithNext),
      pieces: lines.flatMap(({ pieces }) => pieces),
    };
  });
}

/** Turns blocks into lines, which know nothing of pages yet. */
export class LineBuilder {
  constructor(private readonly locale: Locale) {}

  text(runs: readonly Run[] | string, look: Look, left = 0, right = WIDTH): Line[] {
    const lines = typeset(runs, look, left, right);
    return together(lines.map((pieces) => ({ pieces, height: heightOf(look) })));
  }

  /** One line, which is cut short if need be. */
  flushRight(text: string, look: Look): Line[] {
    const pieces = this.text(text, look)[0]?.pieces ?? [];
    return [{ pieces: flushRight(pieces, WIDTH), height: heightOf(look) }];
  }

  blocks(blocks: readonly Block[], left = 0): Line[] {
    return blocks.flatMap((block) => this.block(block, Math.min(left, MAX_INDENT)));
  }

  private block(block: Block, left: number): Line[] {
    switch (block.kind) {
      case 'heading': {
        const isMain = block.level <= 2;
        const lines = stayingWithNext(
          this.text(block.runs, isMain ? looks.heading : { ...looks.body, strong: true }, left),
        );
        const bookmark = isMain ? textOf(block.runs) : undefined;
        return spaced(isMain ? 16 : 10, lines).map((line, index) =>
          index === 0 ? { ...line, bookmark } : line,
        );
      }
      case 'paragraph':
        return spaced(5, this.text(block.runs, looks.body, left));
      case 'list':
        return block.items.flatMap((item, index) =>
          this.item(item, block.start === null ? '•' : `${block.start + index}.`, left),
        );
      case 'table':
        return this.table(block, left);
      case 'quote':
        return this.blocks(block.blocks, left + 18);
      case 'rule':
        return [{ pieces: [], height: 8, isRuled: true }];
    }
  }

  private item({ requirement, blocks }: Item, marker: string, left: number): Line[] {
    if (!requirement) {
      const indent = Math.max(18, marker.length * 6 + 2);
      return beside(this.blocks(blocks, left + indent), this.text(marker, looks.body, left));
    }
    const label = [
      ...stayingWithNext(this.text([{ text: requirement.id, strong: true }], looks.body, left, left + 64)),
      ...this.text(obligationLabels[requirement.obligation][this.locale], looks.small, left),
    ];
    return spaced(7, beside(this.blocks(blocks, left + 66), label));
  }

  private table(table: Table, left: number): Line[] {
    let edge = left;
    const columns = columnShares(table).map((share) => {
      const start = edge;
      edge += share * (WIDTH - left);
      return [start + CELL_PADDING, edge - CELL_PADDING / 2] as const;
    });
    const row = (cells: Cells, look: Look): Line[] => [
      { pieces: [], height: 4, staysWithNext: true },
      ...together(
        beside(...columns.map(([from, to], index) => this.text(cells[index] ?? [], look, from, to))),
      ).map((line, index, { length }) => (index === length - 1 ? { ...line, staysWithNext: true } : line)),
      { pieces: [], height: 3, isRuled: true },
    ];
    const head = stayingWithNext(row(table.head, { ...looks.cell, strong: true })).map((line) => ({
      ...line,
      isShaded: true,
    }));
    const repeated = head.length <= UNBROKEN_LINES ? head : [];
    const rows = table.rows
      .flatMap((cells) => row(cells, looks.cell))
      .map((line) => ({ ...line, head: repeated }));
    return [...spaced(7, head), ...rows, { pieces: [], height: 0, gap: 3 }];
  }
}
