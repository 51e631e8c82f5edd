import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { invalid } from '@kladde/sync-protocol/refusal';
import { SaxesParser } from 'saxes';

const MAX_DEPTH = 100;
const MAX_ELEMENTS = 1_000_000;

const phrases = {
  entities: {
    de: 'Die XML-Datei definiert eigene Entitäten. Solche Dateien werden aus Sicherheitsgründen nicht gelesen.',
    en: 'The XML file defines entities of its own. For safety, such files are not read.',
  },
  malformed: {
    de: 'Die Datei ist beschädigt: Ihr XML ist in Zeile {line} fehlerhaft oder bricht dort ab.',
    en: 'The file is damaged: its XML is malformed or breaks off at line {line}.',
  },
  tooLarge: {
    de: 'Die XML-Datei hat mehr als eine Million Elemente oder mehr als 100 Ebenen.',
    en: 'The XML file has more than a million elements or more than 100 levels.',
  },
} satisfies Record<string, Phrase>;

/** Names have no prefix, so that a document may choose its own. */
export interface Element {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly content: (Element | string)[];
}

/** Visits each element as it ends, and keeps none: `content` has only its text. Malformed XML is refused. */
export function walkXml(text: string, visit: (element: Element, parent: Element | undefined) => void): void {
  const open: Element[] = [];
  const parser = new SaxesParser();
  const addText = (content: string): unknown => open.at(-1)?.content.push(content);
  parser.on('error', () => {
    throw invalid('file', fill(phrases.malformed, { line: parser.line }));
  });
  parser.on('doctype', (declaration) => {
    if (declaration.includes('<!ENTITY')) throw invalid('file', phrases.entities);
  });
  parser.on('opentag', ({ name, attributes }) => {
    const depth = open.push({ name: name.slice(name.indexOf(':') + 1), attributes, content: [] });
    if (depth >= MAX_DEPTH) throw invalid('file', phrases.tooLarge);
  });
  parser.on('closetag', () => {
    const element = open.pop();
    if (element) visit(element, open.at(-1));
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.write(text).close();
}

/** The root element, with all that it holds. */
export function parseXml(text: string): Element {
  let last: Element = { name: '', attributes: {}, content: [] };
  let count = 0;
  // Editors and old programs leave blanks before the declaration, and padding after the end.
  walkXml(text.trim().replace(/(?<=>)[\s\p{Cc}]+$/u, ''), (element, parent) => {
    count += 1;
    if (count > MAX_ELEMENTS) throw invalid('file', phrases.tooLarge);
    parent?.content.push(element);
    last = element;
  });
  return last;
}

export function childrenOf(element: Element | undefined): Element[] {
  return element?.content.filter((child) => typeof child !== 'string') ?? [];
}

/** The elements at a path such as `Price/Amount`, or at any of several that are parted by `|`. */
export function all(element: Element | undefined, paths: string): Element[] {
  return paths
    .split('|')
    .flatMap((path) =>
      path
        .split('/')
        .reduce(
          (parents, name) => parents.flatMap(childrenOf).filter((child) => child.name === name),
          element ? [element] : [],
        ),
    );
}
