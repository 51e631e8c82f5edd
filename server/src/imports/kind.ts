import { decodeText } from '@kladde/shared/base/formats/decode-text';
import { isZip, MEBIBYTE } from '@kladde/shared/base/formats/unpack';
import { MAX_TABLE_BYTES } from '@kladde/shared/base/sheets/sheet';
import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { invalid } from '@kladde/sync-protocol/refusal';
import { fileTypeFromBuffer } from 'file-type';

const HEAD_BYTES = 16_384;

const phrases = {
  empty: { de: 'Die Datei ist leer.', en: 'The file is empty.' },
  longText: {
    de: 'Eine Text-, CSV- oder GAEB-90-Datei darf höchstens {limit} MiB groß sein. Bitte teilen Sie sie auf.',
    en: 'A text, CSV or GAEB 90 file may have at most {limit} MiB. Please split it.',
  },
  office: {
    de: 'Das ist eine Outlook-Nachricht, eine alte Office-Datei oder eine mit Kennwort. Bitte speichern Sie sie ohne Kennwort als PDF, XLSX oder EML.',
    en: 'This is an Outlook message, an old Office file or one with a password. Please save it as PDF, XLSX or EML, with no password.',
  },
  printIt: {
    de: 'Textdokumente und Webseiten lassen sich nicht direkt lesen. Bitte speichern Sie das Dokument als PDF.',
    en: 'Word-processor documents and web pages cannot be read as they are. Please save the document as PDF.',
  },
  openDocument: {
    de: 'Das ist eine OpenDocument-Tabelle. Bitte speichern Sie sie als XLSX oder CSV.',
    en: 'This is an OpenDocument spreadsheet. Please save it as XLSX or CSV.',
  },
  archive: {
    de: 'Das ist ein ZIP-Archiv. Bitte entpacken Sie es und laden Sie die Dateien einzeln hoch.',
    en: 'This is a ZIP archive. Please unpack it and upload its files.',
  },
  gaeb2000: {
    de: 'Das ist eine Datei im Format GAEB 2000. Bitte lassen Sie sie sich als GAEB DA XML oder GAEB 90 geben.',
    en: 'This file is in GAEB 2000 format. Please ask for it as GAEB DA XML or GAEB 90.',
  },
  unknown: {
    de: 'Diese Art von Datei lässt sich nicht lesen. Möglich sind PDF, Foto oder Scan, E-Mail (EML), XLSX, CSV, Text, GAEB und XML-Bestellungen.',
    en: 'This kind of file cannot be read. PDF, photo or scan, e-mail (EML), XLSX, CSV, text, GAEB and XML orders can.',
  },
} satisfies Record<string, Phrase>;

export interface Kind {
  readonly kind: 'pdf' | 'picture' | 'workbook' | 'xml' | 'gaeb90' | 'mail' | 'text';
  readonly mediaType: string;
}

/** A block of headers, with one that only a mail program writes or with both sender and subject. */
function isMail(head: string): boolean {
  const [block = ''] = head.trimStart().split(/\r*\n\r*\n/);
  const has = (name: string): boolean => new RegExp(`^(${name}):`, 'im').test(block);
  const isMachineMade = has('MIME-Version|Received|Message-ID|Return-Path|Content-Type|Delivered-To');
  return /^([\w-]+:|From \S+ )/.test(block) && (isMachineMade || (has('From') && has('Subject')));
}

function kindOfText(head: string): Kind['kind'] {
  if (isMail(head)) return 'mail';
  if (/^\s*(<!doctype html|<html|\{\\rtf)/i.test(head)) throw invalid('file', phrases.printIt);
  if (/^\s*<[?!a-z]/i.test(head)) return 'xml';
  if (/^00 {8}8\d/m.test(head) || /^\s*T0 +\d*\s*T1/.test(head)) return 'gaeb90';
  if (/^\s*#begin\[GAEB\]/i.test(head)) throw invalid('file', phrases.gaeb2000);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells a binary file
  if (/[\0-\x08]/.test(head)) throw invalid('file', phrases.unknown);
  return 'text';
}

/** By the content alone. Refuses what no reader takes, and says what to do about it. */
export async function kindOf(bytes: Uint8Array, encoding: string): Promise<Kind> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (isZip(bytes)) {
    if (file.includes('xl/workbook') || file.includes('xl/worksheets/') || file.includes('xl/_rels/'))
      return { kind: 'workbook', mediaType: 'application/zip' };
    if (file.includes('opendocument.spreadsheet')) throw invalid('file', phrases.openDocument);
    const isWriting = file.includes('word/document') || file.includes('opendocument');
    throw invalid('file', isWriting ? phrases.printIt : phrases.archive);
  }
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf) throw invalid('file', phrases.office);
  if (file.subarray(0, 1024).includes('%PDF-') && !isMail(file.toString('utf8', 0, HEAD_BYTES)))
    return { kind: 'pdf', mediaType: 'application/pdf' };
  const mediaType =
    (await fileTypeFromBuffer(bytes.subarray(0, HEAD_BYTES)).catch(() => undefined))?.mime ?? '';
  if (/^image\/(jpeg|png|tiff|webp|avif|hei[cf])$/.test(mediaType)) {
    return { kind: 'picture', mediaType: mediaType.replace('heif', 'heic') };
  }
  const { text: head } = await decodeText(bytes.subarray(0, HEAD_BYTES), encoding);
  if (head.trim() === '' && bytes.length <= HEAD_BYTES) throw invalid('file', phrases.empty);
  const kind = kindOfText(head);
  if ((kind === 'text' || kind === 'gaeb90') && bytes.length > MAX_TABLE_BYTES) {
    throw invalid('file', fill(phrases.longText, { limit: MAX_TABLE_BYTES / MEBIBYTE }));
  }
  return { kind, mediaType: 'text/plain' };
}
