export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly content: string | readonly XmlElement[];
}

/** What is absent or empty is left out, since EN 16931 allows no empty element. */
export type XmlChild = XmlElement | null | undefined | false | '';

const FORBIDDEN = /[^\t\n\u0020-\u007e\u00a0-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const entities: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function escaped(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(FORBIDDEN, '\ufffd')
    .replace(/[&<>"]/g, (sign) => entities[sign] ?? sign);
}

export function leaf(
  name: string,
  text: string | null | undefined,
  attributes: XmlElement['attributes'] = {},
): XmlChild {
  return text ? { name, attributes, content: text } : null;
}

export function group(name: string, ...children: XmlChild[]): XmlChild {
  const content = children.flatMap((child) => child || []);
  return content.length > 0 && { name, attributes: {}, content };
}

export function serialise({ name, attributes, content }: XmlElement, indent: string = ''): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(value)}"`);
  const inner =
    typeof content === 'string'
      ? escaped(content)
      : `\n${content.map((child) => serialise(child, `${indent}  `)).join('')}${indent}`;
  return `${indent}<${name}${pairs.join('')}>${inner}</${name}>\n`;
}
