const CHUNK_BYTES = 128 * 1024;
const SAMPLE_BYTES = 4 * 1024 * 1024;
const LINE_FEED = 10;

const charactersFrom = (first: number, length: number): string =>
  String.fromCharCode(...Array.from({ length }, (_, index) => first + index));

/** The characters from 0x80 on. `TextDecoder` lacks CP850, and some Node versions read Windows-1252 as Latin-1. */
const codePages = [
  `€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ${charactersFrom(0xa0, 96)}`,
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
    '└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\xad±‗¾¶§÷¸°¨·¹³²■\xa0',
] as const;

/** The code page in which the most bytes are what German texts are made of. */
function likeliestCodePage(bytes: Uint8Array, isDosUsual: boolean): string {
  const high = bytes.subarray(0, SAMPLE_BYTES).filter((byte) => byte > 0x7f);
  const scoreOf = (page: string): number =>
    high.filter((byte) => 'äöüÄÖÜßéØ€°²³½–“'.includes(page.charAt(byte - 0x80))).length;
  const [windows, dos] = codePages;
  const lead = scoreOf(dos) - scoreOf(windows);
  return lead > 0 || (lead === 0 && isDosUsual) ? dos : windows;
}

function decodeWith(page: string, bytes: Uint8Array): string {
  const units = new Uint16Array(bytes).map((byte) => (byte < 0x80 ? byte : page.charCodeAt(byte - 0x80)));
  return new TextDecoder('utf-16le').decode(units);
}

function utf16Of([first, second, third, fourth]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && third && fourth === 0))
    return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0 && fourth))
    return 'utf-16be';
  return undefined;
}

function* piecesOf(bytes: Uint8Array, atLeast: number): Generator<Uint8Array> {
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf(LINE_FEED, start + atLeast) + 1 || bytes.length;
    yield bytes.subarray(start, end);
    start = end;
  }
}

/** A text file in pieces of whole lines: UTF-8, UTF-16, Windows-1252 or CP850, whichever the bytes say. */
export function* decodeInPieces(bytes: Uint8Array, isDosUsual = false): Generator<string> {
  const utf16 = utf16Of(bytes);
  if (utf16) return yield new TextDecoder(utf16).decode(bytes);
  const utf8 = new TextDecoder();
  let page: string | undefined;

  function decode(piece: Uint8Array, isLine: boolean): string {
    const text = utf8.decode(piece);
    // Valid UTF-8 can hold the replacement character too, and then keeps its length.
    if (!text.includes('\ufffd') || new TextEncoder().encode(text).length <= piece.length) return text;
    // Lists that were pasted together change their encoding from line to line.
    if (!isLine && /[äöüßÄÖÜ]/.test(text)) {
      return [...piecesOf(piece, 0)].map((line) => decode(line, true)).join('');
    }
    page ??= likeliestCodePage(bytes.subarray(piece.byteOffset - bytes.byteOffset), isDosUsual);
    return decodeWith(page, piece);
  }

  const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  for (const piece of piecesOf(bytes.subarray(hasMark ? 3 : 0), CHUNK_BYTES)) yield decode(piece, false);
}
