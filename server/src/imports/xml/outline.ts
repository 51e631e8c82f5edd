import { childrenOf, type Element } from '@kladde/shared/base/formats/xml';
import { isText, textOf } from './element-text';

const LONGEST_WORD = 500;

/** An element, and those inside it that only wrap one another. */
function chainFrom(element: Element): Element[] {
  const [only, second] = isText(element) ? [] : childrenOf(element);
  return only && !second && !element.attributes.RNoPart ? [element, ...chainFrom(only)] : [element];
}

/** An XML document as indented `Name: value` lines, for people. Each element learns its place in them. */
export function outline(root: Element): string {
  const lines: string[] = [];
  let length = 0;

  function write(outer: Element, indent: string): void {
    const chain = chainFrom(outer);
    const element = chain.at(-1) ?? outer;
    const name = element === outer ? outer.name : `${outer.name} › ${element.name}`;
    const start = length + indent.length;
    const isLeaf = isText(element);
    const units = element.attributes.unitCode ?? element.attributes.currencyID ?? element.attributes.RNoPart;
    // Attached files stand in the document as one endless word.
    const value = isLeaf ? textOf(element).replace(/\S+/g, (word) => word.slice(0, LONGEST_WORD)) : '';
    const words = [value.replaceAll('\n', `\n${indent}  `), units].filter(Boolean).join(' ');
    const line = `${indent}${name}${words && `: ${words}`}\n`;
    lines.push(line);
    length += line.length;
    if (!isLeaf) for (const child of childrenOf(element)) write(child, `${indent} `);
    for (const each of chain) each.span = { start, end: length - 1 };
  }

  write(root, '');
  return lines.join('');
}
