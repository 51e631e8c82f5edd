import { colours } from '@kladde/shared/base/pdf/elements';
import { obligationLabels } from '@kladde/shared/policies/obligations';
import {
  type Block,
  type Cells,
  columnShares,
  type Item,
  type Run,
  type Table as TableBlock,
} from '@kladde/shared/policies/text/blocks';
import type { Locale } from '@kladde/sync-protocol/phrase';
import {
  ExternalHyperlink,
  type INumberingOptions,
  type IParagraphOptions,
  Paragraph,
  type ParagraphChild,
  Tab,
  Table,
  TableCell,
  TableRow,
  TextRun,
} from 'docx';

/** Of the text on an A4 page, in twentieths of a point. */
export const WIDTH = 9300;
const INDENT = 360;
const ID_WIDTH = 1250;

const headings = ['Heading1', 'Heading2', 'Heading3', 'Heading4', 'Heading5', 'Heading6'] as const;
const rule = { style: 'single', size: 4, color: colours.line } as const;
const noRule = { style: 'none' } as const;

function inline(runs: readonly Run[]): ParagraphChild[] {
  return runs.flatMap(({ text, strong, emphasis, code, href }): ParagraphChild[] => {
    const look = {
      bold: strong,
      italics: emphasis,
      font: code ? 'Consolas' : undefined,
      style: href && 'Hyperlink',
    };
    const children = text
      .split('\n')
      .map((line, index) => new TextRun({ ...look, text: line, break: index > 0 ? 1 : 0 }));
    return href ? [new ExternalHyperlink({ link: href, children })] : children;
  });
}

function table(content: TableBlock): Table {
  const columnWidths = columnShares(content).map((share) => Math.round(share * WIDTH));
  const row = (cells: Cells, isHead: boolean): TableRow =>
    new TableRow({
      tableHeader: isHead || undefined,
      cantSplit: true,
      children: cells.map(
        (runs, index) =>
          new TableCell({
            width: { size: columnWidths[index] ?? 0, type: 'dxa' },
            shading: isHead ? { type: 'clear', fill: colours.ground } : undefined,
            children: [new Paragraph({ style: isHead ? 'TableHead' : 'TableText', children: inline(runs) })],
          }),
      ),
    });
  return new Table({
    layout: 'fixed',
    width: { size: WIDTH, type: 'dxa' },
    columnWidths,
    margins: { top: 50, bottom: 50, left: 100, right: 100 },
    borders: {
      top: noRule,
      left: noRule,
      right: noRule,
      insideVertical: noRule,
      insideHorizontal: rule,
      bottom: rule,
    },
    rows: [row(content.head, true), ...content.rows.map((cells) => row(cells, false))],
  });
}

/** Turns blocks into Word's paragraphs and tables, and collects the numbering that their lists need. */
export class DocxBlocks {
  readonly numbering: INumberingOptions['config'][number][] = [];

  constructor(private readonly locale: Locale) {}

  of(blocks: readonly Block[], left = 0): (Paragraph | Table)[] {
    return blocks.flatMap((block, index) => {
      switch (block.kind) {
        case 'heading':
          return new Paragraph({ heading: headings[block.level - 1], children: inline(block.runs) });
        case 'paragraph': {
          const spacing = blocks[index - 1]?.kind === 'table' ? { before: 160 } : undefined;
          return new Paragraph({ indent: { left }, spacing, children: inline(block.runs) });
        }
        case 'list': {
          const reference = this.newNumbering(block.start, left + INDENT);
          return block.items.flatMap((item) => this.item(item, reference, left));
        }
        case 'table':
          return table(block);
        case 'quote':
          return this.of(block.blocks, left + INDENT);
        default:
          return new Paragraph({ border: { bottom: rule } });
      }
    });
  }

  private newNumbering(start: number | null, left: number): string {
    const reference = `list${this.numbering.length}`;
    const marker =
      start === null
        ? ({ format: 'bullet', text: '•' } as const)
        : ({ format: 'decimal', text: '%1.', start } as const);
    const style = { paragraph: { indent: { left, hanging: INDENT } } };
    this.numbering.push({ reference, levels: [{ level: 0, ...marker, style }] });
    return reference;
  }

  private item({ requirement, blocks }: Item, reference: string, left: number): (Paragraph | Table)[] {
    const [first] = blocks;
    const text = first?.kind === 'paragraph' ? inline(first.runs) : [];
    const inner = left + (requirement ? ID_WIDTH : INDENT);
    const opening: IParagraphOptions = requirement
      ? {
          indent: { left: inner, hanging: ID_WIDTH },
          keepLines: true,
          children: [
            new TextRun({ bold: true, children: [requirement.id, new Tab()] }),
            new TextRun({
              text: `${obligationLabels[requirement.obligation][this.locale]}  `,
              size: 16,
              color: colours.muted,
            }),
            ...text,
          ],
        }
      : { numbering: { reference, level: 0 }, children: text };
    return [new Paragraph(opening), ...this.of(blocks.slice(first?.kind === 'paragraph' ? 1 : 0), inner)];
  }
}
