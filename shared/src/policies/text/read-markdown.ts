import MarkdownIt, { type Token } from 'markdown-it';
import { readRequirementId } from '../obligations';
import type { Block, Cells, Item, Run } from './blocks';

const markdown = new MarkdownIt({ html: false, maxNesting: 24 }).disable(['image', 'code']);
// An address that holds a variable's place is none: a value never becomes a link.
markdown.validateLink = (address) => /^(https?:|mailto:)(?!.*%EE%80%80)/i.test(address);

/** Turns the template's own text into what is printed. */
export type Finish = (text: string) => string;

interface Branch {
  readonly token: Token;
  readonly children: Branch[];
}

function treeOf(tokens: readonly Token[]): Branch[] {
  const root: Branch[] = [];
  const path = [root];
  for (const token of tokens) {
    const branch: Branch = { token, children: token.children ? treeOf(token.children) : [] };
    if (token.nesting < 0) path.pop();
    else path.at(-1)?.push(branch);
    if (token.nesting > 0) path.push(branch.children);
  }
  return root;
}

function looksAlike(a: Run, b: Run): boolean {
  return a.strong === b.strong && a.emphasis === b.emphasis && a.code === b.code && a.href === b.href;
}

function rawRuns({ token, children }: Branch, look: Omit<Run, 'text'>): Run[] {
  const inside = (more: Omit<Run, 'text'>): Run[] =>
    children.flatMap((child) => rawRuns(child, { ...look, ...more }));
  switch (token.type) {
    case 'strong_open':
      return inside({ strong: true });
    case 'em_open':
      return inside({ emphasis: true });
    case 'link_open':
      return inside({ href: String(token.attrGet('href')) });
    case 'code_inline':
      return [{ ...look, code: true, text: token.content }];
    case 'softbreak':
      return [{ ...look, text: ' ' }];
    case 'hardbreak':
      return [{ ...look, text: '\n' }];
    case 'text':
      return token.content ? [{ ...look, text: token.content }] : [];
    default:
      return inside({});
  }
}

function runsOf(branch: Branch, finish: Finish): Run[] {
  const runs: Run[] = [];
  for (const run of rawRuns(branch, {})) {
    const last = runs.at(-1);
    if (last && looksAlike(last, run)) runs[runs.length - 1] = { ...last, text: last.text + run.text };
    else runs.push(run);
  }
  return runs.map((run) => ({ ...run, text: finish(run.text.replace(/ {2,}/g, ' ')) }));
}

function itemOf({ children }: Branch, finish: Finish): Item {
  const blocks = children.map((child) => blockOf(child, finish));
  const [first, ...others] = blocks;
  // The id is looked for in the template's own text, so that no value can pass for one.
  const [label] = children[0] ? rawRuns(children[0], {}) : [];
  const requirement = label?.strong ? readRequirementId(label.text) : undefined;
  if (!requirement || first?.kind !== 'paragraph') return { blocks };
  const runs = first.runs
    .slice(1)
    .map((run, index) => (index === 0 ? { ...run, text: run.text.trimStart() } : run));
  return { requirement, blocks: [{ kind: 'paragraph', runs }, ...others] };
}

function blockOf(branch: Branch, finish: Finish): Block {
  const { token, children } = branch;
  switch (token.type) {
    case 'heading_open':
      return { kind: 'heading', level: Number(token.tag.slice(1)), runs: runsOf(branch, finish) };
    case 'bullet_list_open':
    case 'ordered_list_open': {
      const start = token.tag === 'ol' ? Number(token.attrGet('start') ?? 1) : null;
      return { kind: 'list', start, items: children.map((child) => itemOf(child, finish)) };
    }
    case 'table_open': {
      const cellsOf = (row: Branch): Cells => row.children.map((cell) => runsOf(cell, finish));
      const [head = [], ...rows] = children.flatMap((part) => part.children.map(cellsOf));
      return { kind: 'table', head, rows };
    }
    case 'blockquote_open':
      return { kind: 'quote', blocks: children.map((child) => blockOf(child, finish)) };
    case 'fence':
      return { kind: 'paragraph', runs: [{ text: finish(token.content.trimEnd()), code: true }] };
    case 'hr':
      return { kind: 'rule' };
    default:
      return { kind: 'paragraph', runs: runsOf(branch, finish) };
  }
}

/** CommonMark with tables. HTML stays text, and there are no pictures. */
export function readMarkdown(source: string, finish: Finish = (text) => text): Block[] {
  return treeOf(markdown.parse(source, {})).map((branch) => blockOf(branch, finish));
}
