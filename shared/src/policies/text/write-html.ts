import type { Locale } from '@kladde/sync-protocol/phrase';
import type { Handbook } from '../handbook';
import { obligationLabels } from '../obligations';
import { policyWords } from '../phrases';
import { type Block, type Heading, type Item, type Run, type Table, textOf } from './blocks';

export interface HtmlOptions {
  readonly locale: Locale;
  /** How many levels lower the headings stand than in the template. */
  readonly headingShift?: number;
}

const entities: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => entities[character] ?? '').replaceAll('\n', '<br>');
}

function inline(runs: readonly Run[]): string {
  const parts = runs.map(({ text, strong, emphasis, code, href }) => {
    let html = escaped(text);
    if (code) html = `<code>${html}</code>`;
    if (emphasis) html = `<em>${html}</em>`;
    if (strong) html = `<strong>${html}</strong>`;
    return href ? `<a href="${escaped(href)}" rel="noopener noreferrer" target="_blank">${html}</a>` : html;
  });
  return parts.join('');
}

export function controlAnchor(id: string): string {
  return `control-${id.replaceAll('.', '-')}`;
}

function heading({ level, runs }: Heading, { headingShift = 0 }: HtmlOptions): string {
  const tag = `h${Math.min(6, level + headingShift)}`;
  const control = /^\d+\.\d+\.\d+(?= )/.exec(textOf(runs))?.[0];
  return `<${tag}${control ? ` id="${controlAnchor(control)}"` : ''}>${inline(runs)}</${tag}>`;
}

function item({ requirement, blocks }: Item, options: HtmlOptions): string {
  if (!requirement) return `<li>${htmlOf(blocks, options)}</li>`;
  const { id, obligation } = requirement;
  const badge = `<span data-obligation="${obligation}">${obligationLabels[obligation][options.locale]}</span>`;
  return `<li class="requirement"><div><strong>${id}</strong> ${badge}</div><div>${htmlOf(blocks, options)}</div></li>`;
}

/** A cell knows its column's heading, for screens too narrow for columns. An id is never broken. */
function cell(runs: readonly Run[], heading: readonly Run[]): string {
  const label = escaped(textOf(heading).replaceAll('\n', ' '));
  const isId = /^\S{1,12}$/.test(textOf(runs));
  return `<td data-label="${label}"${isId ? ' class="unbroken"' : ''}>${inline(runs)}</td>`;
}

function table({ head, rows }: Table): string {
  const headings = head.map((runs) => `<th>${inline(runs)}</th>`).join('');
  const body = rows.map(
    (cells) => `<tr>${cells.map((runs, column) => cell(runs, head[column] ?? [])).join('')}</tr>`,
  );
  return `<div class="wide" tabindex="0"><table><thead><tr>${headings}</tr></thead><tbody>${body.join('\n')}</tbody></table></div>`;
}

function blockHtml(block: Block, options: HtmlOptions): string {
  switch (block.kind) {
    case 'heading':
      return heading(block, options);
    case 'paragraph':
      return `<p>${inline(block.runs)}</p>`;
    case 'list': {
      const items = block.items.map((one) => item(one, options)).join('\n');
      return block.start === null ? `<ul>${items}</ul>` : `<ol start="${block.start}">${items}</ol>`;
    }
    case 'table':
      return table(block);
    case 'quote':
      return `<blockquote>${htmlOf(block.blocks, options)}</blockquote>`;
    case 'rule':
      return '<hr>';
  }
}

/** Every text is escaped, so a page may insert this as it is. */
export function htmlOf(blocks: readonly Block[], options: HtmlOptions): string {
  return blocks.map((block) => blockHtml(block, options)).join('\n');
}

const STYLE = `
body { max-width: 52rem; margin: 0 auto; padding: 1.5rem; color: #171b24; background: #fff; font: 16px/1.55 Inter, system-ui, sans-serif; overflow-wrap: break-word }
header { padding: 4rem 0 2rem } h1 { font-size: 2.2rem; line-height: 1.2 } h1, h2, a { color: #214cc2 }
h2 { margin-top: 3.5rem; padding-bottom: .3rem; border-bottom: 2px solid } h2, h3, h4 { break-after: avoid }
nav, section { break-before: page } nav p { margin: .2rem 0 }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .3rem 2rem } dd { margin: 0 } dt, aside { color: #596273 }
.wide { overflow-x: auto } .unbroken { white-space: nowrap } table { width: 100%; margin: 1rem 0; border-collapse: collapse; font-size: .92rem }
th { background: #f3f5f8 } th, td { padding: .4rem .6rem; border-bottom: 1px solid #d9dde4; text-align: left; vertical-align: top }
li p { margin: 0 0 .5rem } blockquote { margin: 1rem 0; padding-left: 1rem; border-left: 3px solid #d9dde4 }
ul:has(> .requirement) { padding: 0 } .requirement { display: grid; grid-template-columns: 6.5rem minmax(0, 1fr); margin: .5rem 0; break-inside: avoid }
[data-obligation] { display: block; color: #596273; font-size: .75rem }`;

/** One file that needs no other. */
export function handbookHtml({ locale, title, organisation, facts, notice, chapters }: Handbook): string {
  const contents = chapters.map(
    (chapter) =>
      `${chapter.opens ? `<h3>${chapter.opens}</h3>` : ''}<p><a href="#${chapter.anchor}">${escaped(chapter.title)}</a></p>`,
  );
  const sections = chapters.map(
    (chapter) =>
      `<section id="${chapter.anchor}"><h2>${escaped(chapter.title)}</h2>\n${htmlOf(chapter.blocks, { locale, headingShift: 1 })}</section>`,
  );
  return `<!doctype html>
<html lang="${locale}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · ${escaped(organisation.replaceAll('\n', ' '))}</title><style>${STYLE}</style></head>
<body>
<header><h1>${title}</h1><p><strong>${escaped(organisation)}</strong></p>
<dl>${facts.map(({ label, value }) => `<dt>${escaped(label)}</dt><dd>${escaped(value)}</dd>`).join('')}</dl>
<aside>${notice}</aside></header>
<nav><h2>${policyWords.contents[locale]}</h2>\n${contents.join('\n')}</nav>
<main>${sections.join('\n')}</main>
</body>
</html>
`;
}
