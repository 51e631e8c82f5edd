import { type Block, type Run, textOf } from '../text/blocks';

const saysSomething = (runs: readonly Run[]): boolean => textOf(runs).trim() !== '';

function withoutEmptyParts(block: Block): Block[] {
  switch (block.kind) {
    case 'heading':
    case 'paragraph':
      return saysSomething(block.runs) ? [block] : [];
    case 'list': {
      const items = block.items
        .map((item) => ({ ...item, blocks: prune(item.blocks) }))
        .filter(({ blocks }) => blocks.length > 0);
      return items.length > 0 ? [{ ...block, items }] : [];
    }
    case 'table': {
      const rows = block.rows.filter((cells) => cells.some(saysSomething));
      return rows.length > 0 ? [{ ...block, rows }] : [];
    }
    case 'quote': {
      const blocks = prune(block.blocks);
      return blocks.length > 0 ? [{ ...block, blocks }] : [];
    }
    case 'rule':
      return [block];
  }
}

/** Removes what dropped blocks leave behind: empty items, rows, lists and tables, and headings over nothing. */
export function prune(blocks: readonly Block[]): Block[] {
  const kept: Block[] = [];
  for (const block of blocks.flatMap(withoutEmptyParts).reverse()) {
    const next = kept.at(-1);
    const isOverNothing =
      block.kind === 'heading' && (!next || (next.kind === 'heading' && next.level <= block.level));
    if (!isOverNothing) kept.push(block);
  }
  return kept.reverse();
}
