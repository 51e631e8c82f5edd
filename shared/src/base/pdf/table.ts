import { isValidElement, type ReactElement, type ReactNode } from 'react';
import { type BlockProps, columnsOfLines } from './canvas';
import { box, colours, flow, type Style, small, smallLook, strong, text } from './elements';
import type { TextColumn, TextTable } from './text-table';
import { flushRight, type Look, typeset } from './typeset';

const PIECE_LENGTH = 600;
const PIECE_LINES = 8;
const PADDING = 6;

const rule: Style = { borderBottomWidth: 0.5, borderBottomColor: colours.line };

/** The width of a page's text in points, and the look of that text. */
export interface TextArea {
  readonly width: number;
  readonly look: Look;
}

function cells(
  { width, look }: TextArea,
  columns: readonly TextColumn[],
  texts: readonly string[],
  props: BlockProps,
): ReactElement {
  let edge = 0;
  const typesetCells = columns.map(({ share, isFigure }, index) => {
    // A large amount may use the padding before it rather than break.
    const left = edge + (isFigure ? 0 : PADDING);
    edge += (width * share) / 100;
    const lines = typeset(texts[index] ?? '', look, left, edge - PADDING);
    return isFigure ? lines.map((line) => flushRight(line, edge - PADDING)) : lines;
  });
  return columnsOfLines(typesetCells, look.size, props);
}

/** Cuts a text after a line, a sentence or a word into pieces that are each less tall than a page. */
function piecesOf(content: string): string[] {
  const start = content.slice(0, PIECE_LENGTH).split('\n').slice(0, PIECE_LINES).join('\n');
  if (start.length === content.length) return [content];
  const piece =
    [/^.+\n/s, /^.+([.!?] |。)/s, /^.+ /s, /^\P{Cs}+/u].map((upTo) => upTo.exec(start)?.[0]).find(Boolean) ??
    start;
  return [piece.trimEnd(), ...piecesOf(content.slice(piece.length))];
}

export interface RowLook {
  readonly text?: Partial<Look>;
  /** Instead of the padding above, and of the padding and the rule below. */
  readonly top?: Style;
  readonly bottom?: Style;
  /** The row never stands last on a page. */
  readonly staysWithNext?: boolean;
}

/** Cells never break across pages, so a tall row is several, with no rule between. */
export function tableRow(
  area: TextArea,
  columns: readonly TextColumn[],
  texts: readonly string[],
  look: RowLook = {},
): ReactElement[] {
  const pieces = texts.map(piecesOf);
  const count = Math.max(...pieces.map(({ length }) => length));
  return Array.from({ length: count }, (_, index) => {
    const top = index === 0 && (look.top ?? { paddingTop: 4 });
    const bottom = index === count - 1 && (look.bottom ?? { ...rule, paddingBottom: 4 });
    const part = pieces.map((cell) => cell[index] ?? '');
    return cells({ ...area, look: { ...area.look, ...look.text } }, columns, part, {
      style: { ...top, ...bottom },
      ...(look.staysWithNext && { minPresenceAhead: 10 }),
    });
  });
}

function foot({ totals = [], remark }: TextTable): ReactElement {
  const lines = totals.map(({ label, value }, index) =>
    box(
      {
        flexDirection: 'row',
        paddingTop: 3,
        paddingHorizontal: 6,
        ...(index === totals.length - 1 && strong),
      },
      text(label, { width: '84%', textAlign: 'right' }),
      text(value, { width: '16%', textAlign: 'right' }),
    ),
  );
  const note = remark && text(remark, { ...small, textAlign: 'right', paddingTop: 3, paddingHorizontal: 6 });
  return flow({ wrap: false }, ...lines, note);
}

/**
 * The renderer adds up heights with 24 bits. If rounding lets two rows overlap, it puts the whole table on one page, and
 * the rest is lost. This gap is just larger than that rounding: a hundredth of a point at 120 pages.
 */
function gapBetween(rows: readonly ReactNode[]): number {
  const heights = rows.map((row) =>
    isValidElement<BlockProps>(row) ? Number(row.props.style?.height ?? 0) : 0,
  );
  return heights.reduce((total, height) => total + height, 0) * 2 ** -23;
}

/** The head repeats on every page that the rows reach. */
export function tableWithHead(
  area: TextArea,
  columns: readonly TextColumn[],
  ...rows: ReactNode[]
): ReactElement {
  const heads = columns.map(({ head }) => head);
  return box(
    { rowGap: gapBetween(rows) },
    cells({ ...area, look: { ...smallLook, strong: true } }, columns, heads, {
      fixed: true,
      minPresenceAhead: 10,
      style: { paddingTop: 4, paddingBottom: 4, backgroundColor: colours.ground },
    }),
    ...rows,
  );
}

export function table(area: TextArea, content: TextTable): ReactElement {
  const { columns, rows } = content;
  return tableWithHead(
    area,
    columns,
    ...rows.flatMap((texts) => tableRow(area, columns, texts)),
    content.totals && foot(content),
  );
}
