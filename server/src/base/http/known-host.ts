import { isIP } from 'node:net';
import proxyAddr from '@fastify/proxy-addr';
import { fill, say } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Settings } from '../settings';
import { preferredLocale } from './preferred-locale';

/** A monitor may call these under any host name: the health check reveals nothing, and the metrics need a token. */
const MONITORED_PATHS = ['/healthz', '/metrics'];
const MAX_NAME_LENGTH = 253;
/** A stranger can make up any number of names, and must not fill the log with them. */
const MAX_LOGGED_NAMES = 100;

const unknownHost = {
  de: 'Kladde antwortet nicht unter dem Namen „{name}“. Wer den Server betreibt, kann ihn in ALLOWED_HOSTS eintragen. Nicht gesendete Arbeit bleibt bis dahin auf dem Gerät.',
  en: 'Kladde does not answer under the name “{name}”. Whoever runs the server can list it in ALLOWED_HOSTS. Until then, unsent work stays on the device.',
};

/** Without the port, the brackets of an IPv6 address, and the dot that may end a name. */
function nameIn(host: string): string {
  return host
    .toLowerCase()
    .replace(/:\d*$/, '')
    .replace(/^\[(.*)\]$/, '$1')
    .replace(/\.$/, '');
}

/** No other site can be served under localhost or an IP address, and a request without a name is not a browser's. */
function isAlwaysOurs(name: string): boolean {
  return name === '' || name === 'localhost' || name.endsWith('.localhost') || isIP(name) !== 0;
}

/** Another site can point its own name at this server, and its pages would then count as ours (DNS rebinding). */
export function refuseUnknownHosts(app: FastifyInstance, settings: Settings): void {
  const { baseUrl, host, allowedHosts = [], trustProxy = [] } = settings;
  const listed = new Set([...allowedHosts, host, baseUrl ? new URL(baseUrl).host : host].map(nameIn));
  const isProxy = proxyAddr.compile([...trustProxy]);
  const logged = new Set<string>();

  function isExempt({ routeOptions, socket: { remoteAddress } }: FastifyRequest): boolean {
    if (MONITORED_PATHS.includes(routeOptions.url ?? '')) return true;
    return remoteAddress !== undefined && isProxy(remoteAddress, 0);
  }

  app.addHook('onRequest', async (request, reply) => {
    const { headers } = request;
    const given = nameIn(headers.host ?? '');
    if (listed.has(given) || isAlwaysOurs(given) || isExempt(request)) return;

    const name = given.slice(0, MAX_NAME_LENGTH);
    if (logged.size < MAX_LOGGED_NAMES && !logged.has(name)) {
      logged.add(name);
      request.log.warn(
        { host: name },
        'A request named an unknown host. If it is yours, list it in ALLOWED_HOSTS.',
      );
    }
    const phrase = fill(unknownHost, { name });
    // 403 and not 421, since every release's app takes a 403 to mean: keep the work, and try again.
    if (!headers.accept?.includes('text/html'))
      throw new Refusal('forbidden', phrase, { reason: 'unknown_host' });
    return reply
      .status(403)
      .header('cache-control', 'no-store')
      .type('text/plain; charset=utf-8')
      .send(say(phrase, preferredLocale(headers['accept-language'])));
  });
}
