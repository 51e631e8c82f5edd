import { AL3_FLAG, type Level } from '../levels';
import {
  type Condition,
  checkTemplate,
  type Node,
  parseTemplate,
  TemplateFault,
} from '../templates/template';

/** A template as its editor sees it: at AL2, a marker stands for each passage of AL3. */
export interface Folded {
  readonly text: string;
  /** By marker, what it stands for. */
  readonly passages: ReadonlyMap<string, string>;
}

const MARKER = /\{\{(?:#unless )?AL3_\d+\}\}/g;

function blocksOfAl3(nodes: readonly Node[]): Condition[] {
  return nodes.flatMap((node) => {
    if (node.kind !== 'if') return [];
    return [...(node.flag === AL3_FLAG ? [node] : blocksOfAl3(node.whenOn)), ...blocksOfAl3(node.whenOff)];
  });
}

/** A block's `else` part is text of AL2, so it stays, between `{{#unless AL3_1}}` and its `{{/if}}`. */
export function fold(source: string, level: Level): Folded {
  const passages = new Map<string, string>();
  let text = '';
  let position = 0;
  for (const { start, afterElse, end = start } of level === 'AL3' ? [] : blocksOfAl3(parseTemplate(source))) {
    const marker = `{{${afterElse ? '#unless ' : ''}AL3_${passages.size + 1}}}`;
    text += source.slice(position, start) + marker;
    position = afterElse ?? end;
    passages.set(marker, source.slice(start, position));
  }
  return { text: text + source.slice(position), passages };
}

function offsetBeforeUnfolding(edited: string, { passages }: Folded, offset: number): number {
  let growth = 0;
  for (const { 0: marker, index } of edited.matchAll(MARKER)) {
    const { length } = passages.get(marker) ?? marker;
    if (offset < index + growth + length) return Math.min(offset - growth, index);
    growth += length - marker.length;
  }
  return offset - growth;
}

/** The whole template for an edited text, checked. A fault names its place in what the editor saw. */
export function unfold(edited: string, folded: Folded): string {
  const source = edited.replace(MARKER, (marker) => folded.passages.get(marker) ?? marker);
  try {
    checkTemplate(source);
    return source;
  } catch (fault) {
    if (!(fault instanceof TemplateFault)) throw fault;
    throw new TemplateFault(edited, offsetBeforeUnfolding(edited, folded, fault.offset), fault.reason);
  }
}

/** The markers that an edit has deleted, and their passages with them. */
export function lostMarkers(edited: string, { passages }: Folded): string[] {
  return [...passages.keys()].filter((marker) => !edited.includes(marker));
}
