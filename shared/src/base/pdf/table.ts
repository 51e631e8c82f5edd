import type { ReactElement, ReactNode } from 'react';
import { box, colours, flow, type Style, small, strong, text } from './elements';
import type { TextColumn, TextTable } from './text-table';

const PIECE_LENGTH = 600;
const PIECE_LINES = 8;
/** Of the narrowest page, in points. */
const TABLE_WIDTH = 480;
const PADDING = 6;

const rule: Style = { borderBottomWidth: 0.5, borderBottomColor: colours.line };

function cells(columns: readonly TextColumn[], texts: readonly string[], style: Style = {}): ReactElement[] {
  return columns.map(({ share, isFigure }, index) => {
    // A large amount may use the padding before it rather than break.
    const paddingLeft = isFigure ? 0 : PADDING;
    return text(
      texts[index] ?? '',
      {
        ...style,
        width: `${share}%`,
        paddingLeft,
        paddingRight: PADDING,
        textAlign: isFigure ? 'right' : 'left',
      },
      (TABLE_WIDTH * share) / 100 - paddingLeft - PADDING,
    );
  });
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
  readonly text?: Style;
  /** Instead of the padding above, and of the padding and the rule below. */
  readonly top?: Style;
  readonly bottom?: Style;
  /** The row never stands last on a page. */
  readonly staysWithNext?: boolean;
}

/** The renderer never breaks cells that stand side by side, so a tall row is several, with no rule between. */
export function tableRow(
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
    const style: Style = { flexDirection: 'row', ...top, ...bottom };
    return flow(
      { wrap: false, style, ...(look.staysWithNext && { minPresenceAhead: 10 }) },
      ...cells(columns, part, look.text),
    );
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

/** The head repeats on every page that the rows reach. */
export function tableWithHead(columns: readonly TextColumn[], ...rows: ReactNode[]): ReactElement {
  const heads = columns.map(({ head }) => head);
  return box(
    {},
    flow(
      {
        fixed: true,
        minPresenceAhead: 10,
        style: { flexDirection: 'row', paddingVertical: 4, backgroundColor: colours.ground },
      },
      ...cells(columns, heads, { ...small, ...strong }),
    ),
    ...rows,
  );
}

export function table(content: TextTable): ReactElement {
  const { columns, rows } = content;
  return tableWithHead(
    columns,
    ...rows.flatMap((texts) => tableRow(columns, texts)),
    content.totals && foot(content),
  );
}
