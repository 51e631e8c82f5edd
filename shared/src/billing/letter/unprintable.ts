import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import type { FieldProblem } from '@kladde/sync-protocol/refusal';
import { unprintableCharacters } from '../../base/pdf/characters';

const MOST_NAMED = 5;
/** How many characters are quoted on each side of the first that cannot be printed. */
const CONTEXT = 25;

const places: Readonly<Record<string, Phrase>> = {
  seller: { de: 'In den Angaben zu Ihrem Betrieb', en: 'In the details of your business' },
  buyer: { de: 'In den Angaben zum Rechnungsempfänger', en: 'In the details of the invoice recipient' },
  orders: { de: 'In den Angaben zu Auftrag und Objekt', en: 'In the details of the order and its site' },
  lines: { de: 'In einer Position', en: 'In a line' },
  adjustments: { de: 'Bei einem Nachlass oder Zuschlag', en: 'In a discount or surcharge' },
  introduction: { de: 'In der Einleitung', en: 'In the introduction' },
  closing: { de: 'Im Schlusstext', en: 'In the closing text' },
};
const elsewhere: Phrase = { de: 'In der Rechnung', en: 'In the invoice' };

function messageAt(place: Phrase): Phrase {
  return {
    de: `${place.de} lässt sich {signs} nicht drucken: „{text}“. Bitte entfernen oder ersetzen Sie es.`,
    en: `${place.en}, {signs} cannot be printed: “{text}”. Please remove or replace it.`,
  };
}

/** A character that a screen does not show either is named by its number. */
function nameOf(sign: string): string {
  const number = (sign.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return /[\p{C}\p{M}]/u.test(sign) ? `U+${number}` : sign;
}

function excerptOf(text: string, sign: string): string {
  const characters = [...text.replace(/\s+/g, ' ')];
  const at = Math.max(0, characters.indexOf(sign));
  const [start, end] = [Math.max(0, at - CONTEXT), at + CONTEXT + 1];
  return `${start > 0 ? '…' : ''}${characters.slice(start, end).join('')}${end < characters.length ? '…' : ''}`;
}

function problemsIn(value: unknown, path: readonly string[]): FieldProblem[] {
  if (typeof value === 'object' && value !== null) {
    return Object.entries(value).flatMap(([key, part]) => problemsIn(part, [...path, key]));
  }
  if (typeof value !== 'string') return [];
  const signs = unprintableCharacters(value).slice(0, MOST_NAMED);
  if (signs[0] === undefined) return [];
  const message = fill(messageAt(places[path[0] ?? ''] ?? elsewhere), {
    signs: signs.map(nameOf).join(' '),
    text: excerptOf(value, signs[0]),
  });
  return [{ path: path.join('.'), message }];
}

/** Each text with a character that no font has, and that would be frozen as `?`. */
export function unprintableTexts(content: object): FieldProblem[] {
  return problemsIn(content, []);
}
