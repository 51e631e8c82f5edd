import { all, childrenOf, type Element } from '@kladde/shared/base/formats/xml';
import type { Span } from '@kladde/shared/imports/proposal';
import type { Found } from '../findings';

declare module '@kladde/shared/base/formats/xml' {
  interface Element {
    /** Its place in the outline. */
    span?: Span;
  }
}

const blocks = new Set(['p', 'br', 'div', 'li', 'tr', 'Text', 'TextComplement']);
const cells = new Set(['td', 'th', 'ComplCaption', 'ComplBody', 'ComplTail']);

/** Whether it holds formatted text, as GAEB writes it, and not fields. */
export function isText(element: Element): boolean {
  return childrenOf(element).every(({ name }) => blocks.has(name) || name === 'span' || name === 'ul');
}

function flowOf({ name, content }: Element): string {
  if (name === 'image') return '';
  const inner = content.map((part) => (typeof part === 'string' ? part.replace(/\s+/g, ' ') : flowOf(part)));
  if (cells.has(name)) return ` ${inner.join('').replaceAll('\n', ' ')} `;
  return blocks.has(name) ? `\n${inner.join('')}\n` : inner.join('');
}

/** With a line for each paragraph, and no other white space than single blanks. */
export function textOf(element: Element): string {
  const isPlain = element.content.every((part) => typeof part === 'string');
  return (isPlain ? element.content.join('') : flowOf(element))
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .join('\n')
    .normalize();
}

export function foundIn(element: Element): Found {
  return { value: textOf(element), span: element.span };
}

/** The first text at these paths that is not empty. */
export function find(element: Element | undefined, paths: string): Found | undefined {
  return all(element, paths)
    .map(foundIn)
    .find(({ value }) => value);
}

/** Takes `20261224`, `2026-12-24` and either with a time after it. */
export function findDay(element: Element | undefined, paths: string): Found | undefined {
  const found = find(element, paths);
  return found && { ...found, value: found.value?.replace(/^(\d{4})-?(\d\d)-?(\d\d).*/, '$1-$2-$3') ?? null };
}
