import { getEncoding } from 'encoding-sniffer/sniffer';

/** What a byte order mark or an XML declaration says. With neither, XML is UTF-8. */
export function declaredEncoding(bytes: Uint8Array): string {
  return getEncoding(bytes, { defaultEncoding: 'utf-8' }).toLowerCase();
}
