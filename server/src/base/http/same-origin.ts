import { Refusal } from '@kladde/sync-protocol/refusal';
import type { FastifyRequest } from 'fastify';

const readingMethods = ['GET', 'HEAD', 'OPTIONS'];
/** `none` means that the user opened the address, such as from a bookmark. */
const ownSites = ['same-origin', 'none'];

const foreign = {
  de: 'Die Anfrage kam von einer fremden Seite und wurde abgelehnt.',
  en: 'The request came from another site and was refused.',
};

/** The scheme is not compared with the request's, since a proxy in front may have ended TLS. */
function isOwnOrigin(origin: string, host: string, baseUrl: string | undefined): boolean {
  return [baseUrl, `http://${host}`, `https://${host}`].includes(origin);
}

/** A request with neither header comes from a program, which no other site can lend a cookie to. */
export function requireSameOrigin(
  { method, headers, host }: FastifyRequest,
  baseUrl: string | undefined,
): void {
  if (readingMethods.includes(method)) return;
  const { origin, 'sec-fetch-site': site } = headers;
  const foreignOrigin = origin !== undefined && !isOwnOrigin(origin, host.toLowerCase(), baseUrl);
  const foreignSite = site !== undefined && !ownSites.includes(String(site));
  if (foreignOrigin || foreignSite) throw new Refusal('forbidden', foreign, { reason: 'foreign_origin' });
}
