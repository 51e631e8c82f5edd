import type { Phrase } from '@kladde/sync-protocol/phrase';
import { invalid } from '@kladde/sync-protocol/refusal';
import { decodeText } from '../formats/decode-text';
import type { Encoding } from '../formats/encodings';
import { isZip } from '../formats/unpack';
import { readCsv } from './read-csv';
import { readXlsx } from './read-xlsx';
import type { Sheet } from './sheet';

const phrases = {
  old: {
    de: 'Das ist eine alte Excel-Datei (.xls) oder eine mit Kennwort. Bitte speichern Sie sie ohne Kennwort als XLSX oder CSV.',
    en: 'This is an old Excel file (.xls), or one with a password. Please save it as XLSX or CSV, with no password.',
  },
  other: {
    de: 'Diese Datei ist keine Tabelle im Format CSV oder XLSX.',
    en: 'This file is not a table in CSV or XLSX format.',
  },
  empty: { de: 'Die Datei ist leer.', en: 'The file is empty.' },
} satisfies Record<string, Phrase>;

async function readText(bytes: Uint8Array, encoding: Encoding | undefined): Promise<Sheet> {
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf) throw invalid('file', phrases.old);
  const { text, decoding } = await decodeText(bytes, encoding);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells a binary file
  const isBinary = /[\0-\x08]/.test(text);
  if (isBinary || /^\s*(%PDF-|<[?!a-z]|\{\s*["\\]|\[\s*[{[])/i.test(text))
    throw invalid('file', phrases.other);
  return { ...readCsv(text), decoding };
}

/** The sheets of a CSV or XLSX file that hold anything. The kind is told by the content. */
export async function readSheets(bytes: Uint8Array, encoding?: Encoding): Promise<[Sheet, ...Sheet[]]> {
  const sheets = isZip(bytes) ? await readXlsx(bytes) : [await readText(bytes, encoding)];
  const [first, ...others] = sheets.filter(({ rows }) => rows.length > 0);
  if (!first) throw invalid('file', phrases.empty);
  return [first, ...others];
}
