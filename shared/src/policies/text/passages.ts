import type { Edition, EditionDocument } from '../edition';
import { AL3_FLAG } from '../levels';
import { type Rendered, render } from '../render';
import type { Block } from './blocks';

/** Stands for the library's level, where a variable's name is expected. */
export const LEVEL = 'level';

type Text = Pick<EditionDocument, 'template' | 'level'>;

/** What one setting does in a document. */
export interface Effect extends Rendered {
  /** How many passages the other choice would bring instead. */
  readonly leftOut: number;
}

/** A list falls into its items, and a table into its rows. */
function passagesOf(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block): Block[] => {
    if (block.kind === 'table') return block.rows.map((row) => ({ ...block, rows: [row] }));
    if (block.kind !== 'list') return block.kind === 'heading' ? [] : [block];
    return block.items.map((item) => ({ kind: 'list', start: null, items: [item] }));
  });
}

function without(passages: readonly Block[], others: readonly Block[]): Block[] {
  const known = new Set(others.map((passage) => JSON.stringify(passage)));
  return passages.filter((passage) => !known.has(JSON.stringify(passage)));
}

function renderOtherwise(text: Text, edition: Edition, name: string): Rendered {
  const { flags, values } = edition;
  if (name === LEVEL) return render({ ...text, level: text.level === 'AL2' ? 'AL3' : 'AL2' }, edition);
  if (name in flags) return render(text, { ...edition, flags: { ...flags, [name]: !flags[name] } });
  return render(text, { ...edition, values: { ...values, [name]: `${values[name]}.` } });
}

/** The passages that would read otherwise if the setting changed, in the first documents that use it. */
export function effectsOf(name: string, edition: Edition, limit: number): Effect[] {
  const tag = new RegExp(`\\{\\{ *(#if +)?${name === LEVEL ? AL3_FLAG : name} *\\}\\}`);
  return [...edition.documents, { template: edition.front, level: edition.level }]
    .filter(({ template }) => tag.test(template))
    .slice(0, limit)
    .map((text) => {
      const { title, blocks } = render(text, edition);
      const [now, otherwise] = [passagesOf(blocks), passagesOf(renderOtherwise(text, edition, name).blocks)];
      return { title, blocks: without(now, otherwise), leftOut: without(otherwise, now).length };
    })
    .filter(({ blocks, leftOut }) => blocks.length > 0 || leftOut > 0);
}
