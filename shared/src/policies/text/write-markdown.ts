import type { Handbook } from '../handbook';
import { policyWords } from '../phrases';
import type { Rendered } from '../render';
import type { Block, Cells, Item, Run } from './blocks';

/** Only what could be taken for markup, so that the text stays readable as it is. */
const MARKUP = /[\\*`~]|(?<![\p{L}\d])_|_(?![\p{L}\d])|<(?![\s=])|<(?==[^\s>]*@)|&(?=#?\w+;)|(?<=\])\(/gu;
const LINE_MARKUP = /^(?:[#>+=|:-]|\[(?=[^\]]*\]:))|(?<=^\d+)[.)](?=\s|$)/gm;

function codeSpan(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 0);
  const [fence, padding] = ['`'.repeat(longest + 1), longest > 0 ? ' ' : ''];
  return fence + padding + text + padding + fence;
}

function runText({ text, strong, emphasis, code, href }: Run): string {
  const core = text.trim();
  if (!core) return text;
  let written = code
    ? core
        .split(/\s*\n\s*/)
        .map(codeSpan)
        .join('\n')
    : core.replace(MARKUP, '\\$&');
  if (href) written = `[${code ? written : written.replace(/[[\]]/g, '\\$&')}](<${href}>)`;
  const mark = (strong ? '**' : '') + (emphasis ? '*' : '');
  const start = text.indexOf(core);
  return text.slice(0, start) + mark + written + mark + text.slice(start + core.length);
}

function inline(runs: readonly Run[]): string {
  // Before a link, an exclamation mark would make it a picture.
  const parts = runs.map((run, index) =>
    runs[index + 1]?.href ? runText(run).replace(/!$/, '\\!') : runText(run),
  );
  return parts.join('').trim();
}

function oneLine(runs: readonly Run[]): string {
  return inline(runs).replace(/\s*\n\s*/g, ' ');
}

function paragraph(runs: readonly Run[]): string {
  return inline(runs)
    .replace(/\s*\n\s*/g, '\n')
    .replace(LINE_MARKUP, '\\$&')
    .replaceAll('\n', '\\\n');
}

function heading(level: number, runs: readonly Run[]): string {
  return `${'#'.repeat(level)} ${oneLine(runs).replace(/#$/, '\\#')}`;
}

function row(cells: Cells): string {
  return `| ${cells.map((runs) => oneLine(runs).replaceAll('|', '\\|')).join(' | ')} |`;
}

function item({ requirement, blocks }: Item, marker: string): string {
  const text = (requirement ? `**${requirement.id}** ` : '') + markdownOf(blocks);
  return marker + text.replace(/\n(?=.)/g, `\n${' '.repeat(marker.length)}`);
}

function blockText(block: Block): string {
  switch (block.kind) {
    case 'heading':
      return heading(block.level, block.runs);
    case 'paragraph':
      return paragraph(block.runs);
    case 'list': {
      const { start, items } = block;
      return items.map((one, index) => item(one, start === null ? '- ' : `${start + index}. `)).join('\n');
    }
    case 'table':
      return [row(block.head), `|${'---|'.repeat(block.head.length)}`, ...block.rows.map(row)].join('\n');
    case 'quote':
      return markdownOf(block.blocks).replace(/^/gm, '> ');
    case 'rule':
      return '***';
  }
}

function markdownOf(blocks: readonly Block[]): string {
  return blocks.map(blockText).join('\n\n');
}

export function documentMarkdown({ title, blocks }: Rendered): string {
  return `${markdownOf([{ kind: 'heading', level: 1, runs: [{ text: title }] }, ...blocks])}\n`;
}

/** The address that common viewers give a heading. */
function headingAddress(title: string): string {
  return `#${title
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, '')
    .replaceAll(' ', '-')}`;
}

export function handbookMarkdown({ title, organisation, facts, notice, chapters, locale }: Handbook): string {
  const line = (...runs: Run[]): Block => ({ kind: 'paragraph', runs });
  const bullets = (lines: Block[]): Block => ({
    kind: 'list',
    start: null,
    items: lines.map((one) => ({ blocks: [one] })),
  });
  const contents = chapters.flatMap(({ opens, title: text }) => [
    ...(opens ? [`\n**${opens}**\n`] : []),
    `- ${oneLine([{ text, href: headingAddress(text) }])}`,
  ]);
  const opening = documentMarkdown({
    title,
    blocks: [
      line({ text: organisation, strong: true }),
      bullets(facts.map(({ label, value }) => line({ text: `${label}: ${value}` }))),
      { kind: 'quote', blocks: [line({ text: notice })] },
      { kind: 'heading', level: 2, runs: [{ text: policyWords.contents[locale] }] },
    ],
  });
  return [opening, `${contents.join('\n')}\n`, ...chapters.map(documentMarkdown)].join('\n');
}
