import { fill, type Phrase, type PhraseValues } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { propertyOf } from './schema';

export const MAX_TEMPLATE_LENGTH = 100_000;
export const MAX_DEPTH = 8;
export const MAX_PLACEHOLDERS = 500;

export interface Condition {
  readonly kind: 'if';
  readonly flag: string;
  readonly whenOn: Node[];
  readonly whenOff: Node[];
  /** Offsets in the source: of the opening tag, and behind `{{else}}` and `{{/if}}`. */
  readonly start: number;
  afterElse?: number;
  end?: number;
}

export type Node =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'variable'; readonly name: string }
  | Condition;

const faults = {
  unknownVariable: { de: 'Die Variable {name} gibt es nicht.', en: 'There is no variable {name}.' },
  unknownFlag: { de: 'Den Schalter {name} gibt es nicht.', en: 'There is no flag {name}.' },
  flagAsVariable: {
    de: '{name} ist ein Schalter und gehört hinter „#if“.',
    en: '{name} is a flag, and belongs after “#if”.',
  },
  malformed: {
    de: 'Doppelte geschweifte Klammern umschließen nur eine Variable, „#if“ mit Schalter, „else“ oder „/if“.',
    en: 'Double braces enclose only a variable, “#if” with a flag, “else” or “/if”.',
  },
  notOpened: { de: 'Zu „{name}“ fehlt das „#if“.', en: 'This “{name}” has no “#if”.' },
  notClosed: { de: 'Zu „#if {name}“ fehlt das „/if“.', en: 'This “#if {name}” has no “/if”.' },
  secondElse: { de: 'Dieser Block hat schon ein „else“.', en: 'This block already has an “else”.' },
  tooDeep: {
    de: 'Blöcke dürfen höchstens {limit} Ebenen tief liegen.',
    en: 'Blocks may nest at most {limit} deep.',
  },
  tooLong: {
    de: 'Ein Text darf höchstens {limit} Zeichen haben.',
    en: 'A text may have at most {limit} characters.',
  },
  tooMany: {
    de: 'Ein Text darf höchstens {limit} Variablen haben.',
    en: 'A text may have at most {limit} variables.',
  },
  character: { de: 'Dieses Zeichen ist nicht erlaubt.', en: 'This character is not allowed.' },
  noTitle: {
    de: 'Der Text muss mit „# “ und seinem Titel beginnen.',
    en: 'The text must begin with “# ” and its title.',
  },
} satisfies Record<string, Phrase>;

export class TemplateFault extends Refusal {
  constructor(
    source: string,
    readonly offset: number,
    readonly reason: Phrase,
  ) {
    const lines = source.slice(0, offset).split('\n');
    const [line, column] = [lines.length, [...(lines.at(-1) ?? '')].length + 1];
    const message = {
      de: `Zeile ${line}, Spalte ${column}: ${reason.de}`,
      en: `Line ${line}, column ${column}: ${reason.en}`,
    };
    super('invalid', message, [{ path: 'template', message }]);
  }
}

/** A well-formed tag, or else braces that belong to none. */
const TAG = /\{\{ *(?:#if +(?<flag>\w+)|(?<word>\/if|\w+)) *\}\}|\{\{|\}\}/g;
/** What cannot be stored, and the characters with which rendering marks its places. */
const FORBIDDEN = /[\0\p{Surrogate}\ue000-\ue002]/u;

type TypeOf = (name: string) => string | undefined;

/** Throws a `TemplateFault`. The names are the schema's, unless `typeOf` knows others. */
export function parseTemplate(source: string, typeOf: TypeOf = (name) => propertyOf(name)?.type): Node[] {
  const fault = (offset: number, phrase: Phrase, values: PhraseValues = {}): TemplateFault =>
    new TemplateFault(source, offset, fill(phrase, values));
  if (source.length > MAX_TEMPLATE_LENGTH)
    throw fault(MAX_TEMPLATE_LENGTH, faults.tooLong, { limit: MAX_TEMPLATE_LENGTH });
  if (FORBIDDEN.test(source)) throw fault(source.search(FORBIDDEN), faults.character);

  const root: Node[] = [];
  const open: Condition[] = [];
  let position = 0;
  let placeholders = 0;
  for (const { 0: tag, index, groups: { flag, word } = {} } of source.matchAll(TAG)) {
    const block = open.at(-1);
    const siblings = block ? (block.afterElse ? block.whenOff : block.whenOn) : root;
    siblings.push({ kind: 'text', text: source.slice(position, index) });
    position = index + tag.length;
    if (flag) {
      if (typeOf(flag) !== 'boolean') throw fault(index, faults.unknownFlag, { name: flag });
      if (open.length === MAX_DEPTH) throw fault(index, faults.tooDeep, { limit: MAX_DEPTH });
      const condition: Condition = { kind: 'if', flag, whenOn: [], whenOff: [], start: index };
      siblings.push(condition);
      open.push(condition);
    } else if (word === 'else' || word === '/if') {
      if (!block) throw fault(index, faults.notOpened, { name: word });
      if (word === 'else' && block.afterElse) throw fault(index, faults.secondElse);
      block[word === 'else' ? 'afterElse' : 'end'] = position;
      if (word === '/if') open.pop();
    } else if (word) {
      if (typeOf(word) === 'boolean') throw fault(index, faults.flagAsVariable, { name: word });
      if (typeOf(word) !== 'string') throw fault(index, faults.unknownVariable, { name: word });
      placeholders += 1;
      if (placeholders > MAX_PLACEHOLDERS) throw fault(index, faults.tooMany, { limit: MAX_PLACEHOLDERS });
      siblings.push({ kind: 'variable', name: word });
    } else throw fault(index, faults.malformed);
  }
  const unclosed = open.at(-1);
  if (unclosed) throw fault(unclosed.start, faults.notClosed, { name: unclosed.flag });
  return [...root, { kind: 'text', text: source.slice(position) }];
}

/** Refuses a text that could not be rendered as a document. */
export function checkTemplate(source: string): void {
  parseTemplate(source);
  if (!/^\s*# +(?!\{\{ *#)[^\s#]/.test(source)) throw new TemplateFault(source, 0, faults.noTitle);
}

/** Every node, in whichever branch it lies. */
function allNodes(nodes: readonly Node[]): Node[] {
  return nodes.flatMap((node) =>
    node.kind === 'if' ? [node, ...allNodes(node.whenOn), ...allNodes(node.whenOff)] : [node],
  );
}

/** The variables and flags that a template uses. */
export function namesIn(nodes: readonly Node[]): Set<string> {
  const names = allNodes(nodes).flatMap((node) => {
    if (node.kind === 'text') return [];
    return node.kind === 'if' ? node.flag : node.name;
  });
  return new Set(names);
}
