import { Parser } from 'htmlparser2';
import { damaged } from './unpack';

const MAX_DEPTH = 64;

export interface XmlElement {
  readonly name: string;
  readonly parent: string | undefined;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  text: string;
}

const local = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Visits each element as it ends, with no prefixes on the names. A document that breaks off is refused. */
export function walkXml(part: Uint8Array | undefined, visit: (element: XmlElement) => void): void {
  const open: XmlElement[] = [];
  const parser = new Parser(
    {
      onopentag(name, given) {
        const attributes = Object.fromEntries(
          Object.entries(given).map(([key, value]) => [local(key), value]),
        );
        open.push({ name: local(name), parent: open.at(-1)?.name, attributes, text: '' });
        if (open.length > MAX_DEPTH) throw damaged();
      },
      ontext(text) {
        const element = open.at(-1);
        if (element) element.text += text;
      },
      onclosetag() {
        const element = open.pop();
        if (element) visit(element);
      },
    },
    { xmlMode: true },
  );
  parser.write(new TextDecoder().decode(part));
  if (open.length > 0) throw damaged();
}
