import type { Phrase } from '@kladde/sync-protocol/phrase';
import * as v from 'valibot';
import { formatDay } from '../base/language/format';
import { Day } from '../base/values';
import type { EditionDocument, TemplateValues } from './edition';
import { effectiveFlags, type Flags } from './levels';
import { prune } from './templates/prune';
import { propertyOf } from './templates/schema';
import { type Node, parseTemplate } from './templates/template';
import { type Block, textOf } from './text/blocks';
import { readMarkdown } from './text/read-markdown';

export const defaultControlTitle: Phrase = { de: 'Sicherheitsmaßnahme', en: 'Security control' };

export interface Rendered {
  readonly title: string;
  readonly blocks: readonly Block[];
}

// Private-use characters, which no template may hold, mark where tags stood and where values will go.
const TAG = '\ue002';
const PLACE = /(\b[Tt]he )?\ue000(\w+)\ue001/g;

function branchesTaken(nodes: readonly Node[], flags: Flags): string {
  const parts = nodes.map((node) => {
    if (node.kind === 'text') return node.text;
    if (node.kind === 'variable') return `\ue000${node.name}\ue001`;
    return TAG + branchesTaken(flags[node.flag] ? node.whenOn : node.whenOff, flags) + TAG;
  });
  return parts.join('');
}

/** A line that only tags have stood on goes altogether, since an empty one would end a table or a list. */
function withoutTags(text: string): string {
  return text
    .split('\n')
    .filter((line) => !line.includes(TAG) || /[^\s\ue002]/.test(line))
    .join('\n')
    .replace(/ \ue002+(?=[.,;:]\s|\.$)/g, '')
    .replaceAll(TAG, '');
}

function withControlTitle(block: Block, { locale }: TemplateValues): Block {
  if (block.kind !== 'heading' || !/^\d+\.\d+\.\d+$/.test(textOf(block.runs))) return block;
  return { ...block, runs: [{ text: `${textOf(block.runs)} ${defaultControlTitle[locale]}` }] };
}

/** A value that brings its own article, such as "The Vault", takes the place of the sentence's. */
function withArticle(article: string, value: string): string {
  return /^the /i.test(value) ? value : article + value;
}

/** A date is written out in the language of the text. Any other value stands as it was entered. */
export function shownValue(name: string, { values, locale }: TemplateValues): string {
  const value = values[name] ?? '';
  const isDate = propertyOf(name)?.format === 'date' && v.is(Day, value);
  return isDate ? formatDay(value, locale, 'written') : value;
}

/** Values go in after the Markdown has been read, so nothing in them is ever taken for markup. */
function renderNodes(nodes: readonly Node[], flags: Flags, filling: TemplateValues): Rendered {
  const finish = (text: string): string =>
    text
      .replace(PLACE, (_, article = '', name: string) => withArticle(article, shownValue(name, filling)))
      .replace(/\r\n?/g, '\n')
      .replace(/[^\P{Cc}\n]|[\ufffe\uffff]/gu, ' ');
  const [first, ...blocks] = readMarkdown(withoutTags(branchesTaken(nodes, flags)), finish);
  return {
    title: first && 'runs' in first ? textOf(first.runs) : '',
    blocks: prune(blocks.map((block) => withControlTitle(block, filling))),
  };
}

/** The one way in which reading, editing, the handbook and the coverage get their text. */
export function render(
  { template, level }: Pick<EditionDocument, 'template' | 'level'>,
  filling: TemplateValues,
): Rendered {
  // A frozen edition knows its own names, whatever the schema has become since.
  const typeOf = (name: string): string | undefined => {
    if (Object.hasOwn(filling.flags, name)) return 'boolean';
    return Object.hasOwn(filling.values, name) ? 'string' : undefined;
  };
  return renderNodes(parseTemplate(template, typeOf), effectiveFlags(filling.flags, level), filling);
}
