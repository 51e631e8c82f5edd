import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Transform } from 'node:stream';

/**
 * - `offline`: every connection is cut.
 * - `noApi`: the app's own files arrive, and every request to the API is cut.
 * - `hang`: requests are taken and never answered.
 * - `portal`: every request gets a hotel's page, with status 200.
 * - `dropAnswers`: requests reach the server, and the connection is cut once it has answered.
 * - `weak`: a slow link that cuts many requests, on their way there or once the server has answered.
 * - A number: every request gets that status.
 */
export type NetworkMode =
  'online' | 'offline' | 'noApi' | 'hang' | 'portal' | 'dropAnswers' | 'weak' | number;

export interface SeenRequest {
  readonly method: string;
  readonly path: string;
  /** The `Kladde-User` header. */
  readonly user: string | undefined;
  readonly mode: NetworkMode;
  /** The server's, if the request reached it. */
  status?: number;
  /** Where it was cut, by a weak link or on demand. */
  readonly cut?: 'request' | 'answer';
}

export interface Network {
  readonly url: string;
  readonly requests: readonly SeenRequest[];
  /** Any mode but `online` cuts what is open, and leaving `hang` cuts what hangs. */
  set(mode: NetworkMode): void;
  /** Cuts every request whose path matches, on its way there or once it is answered, until the result is called. */
  cut(where: NonNullable<SeenRequest['cut']>, path: RegExp): () => void;
  /** Resolves once a request that came after this call has been dealt with, and matches. */
  next(matches: (request: SeenRequest) => boolean): Promise<SeenRequest>;
  /** Leads to another address, such as that of a server which was started again. */
  leadTo(serverUrl: string): void;
  stop(): Promise<void>;
}

const PORTAL = '<!doctype html><title>Hotel</title><p>Please accept our terms.</p>';
const FORWARDING: readonly NetworkMode[] = ['online', 'dropAnswers', 'weak'];
const WAIT_MS = 30_000;
const WEAK = { seed: 'cellar', bytesPerMs: 250, cutShare: 0.35, cutsPerPath: 15 };

/** Follows from the seed and from the requests to this path alone, so the timing of others changes nothing. */
function cutOf(path: string, earlier: readonly SeenRequest[]): SeenRequest['cut'] {
  const alike = earlier.filter((seen) => seen.mode === 'weak' && seen.path === path);
  if (alike.filter(({ cut }) => cut).length >= WEAK.cutsPerPath) return undefined;
  // Every path meets both kinds at once, however few its requests are.
  if (alike.length < 2) return alike.length === 0 ? 'request' : 'answer';
  const roll = createHash('sha256').update(`${WEAK.seed} ${path} ${alike.length}`).digest().readUInt8() / 256;
  if (roll >= WEAK.cutShare) return undefined;
  return roll < WEAK.cutShare / 2 ? 'request' : 'answer';
}

function throttled(stream: IncomingMessage, { mode }: SeenRequest): NodeJS.ReadableStream {
  if (mode !== 'weak') return stream;
  const transform = (chunk: Buffer, _, pass) => setTimeout(pass, chunk.length / WEAK.bytesPerMs, null, chunk);
  return stream.pipe(new Transform({ transform }));
}

/** One device's way to the test server. Unlike a browser's own switch, it also governs service workers and open streams. */
export async function startNetwork(serverUrl: string): Promise<Network> {
  const requests: SeenRequest[] = [];
  const listeners = new Set<(request: SeenRequest) => void>();
  const open = new Set<ServerResponse>();
  const cuts = new Map<RegExp, SeenRequest['cut']>();
  let target = new URL(serverUrl);
  let mode: NetworkMode = 'online';

  function forward(
    incoming: IncomingMessage,
    outgoing: ServerResponse,
    seen: SeenRequest,
    done: () => void,
  ): void {
    const { method, headers, url: path } = incoming;
    const { hostname, port } = target;
    const upstream = request({ hostname, port, method, path, headers, agent: false }, (answer) => {
      seen.status = answer.statusCode;
      answer.on('error', () => outgoing.destroy());
      if (seen.mode === 'dropAnswers' || seen.cut) outgoing.destroy();
      else {
        outgoing.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
        throttled(answer, seen).pipe(outgoing);
      }
      done();
    });
    upstream.on('error', () => outgoing.destroy());
    outgoing.on('close', () => upstream.destroy());
    if (seen.cut !== 'request') throttled(incoming, seen).pipe(upstream);
    else {
      // The server gets the beginning of the body, and then nothing more.
      const cut = () => outgoing.destroy();
      incoming.once('data', (chunk) => {
        incoming.pause();
        upstream.write(chunk.subarray(0, chunk.length / 2), cut);
      });
      incoming.once('end', cut);
    }
  }

  const proxy = createServer((incoming, outgoing) => {
    const [path = ''] = (incoming.url ?? '').split('?');
    const seen = {
      method: incoming.method ?? '',
      path,
      user: incoming.headers['kladde-user']?.toString(),
      mode,
      cut: mode === 'weak' ? cutOf(path, requests) : [...cuts].find(([paths]) => paths.test(path))?.[1],
    };
    const waiting = [...listeners];
    const done = (): void => {
      for (const listener of waiting) listener(seen);
    };
    requests.push(seen);
    open.add(outgoing);
    outgoing.on('close', () => open.delete(outgoing));
    const passes = mode === 'noApi' ? !path.startsWith('/api/') : FORWARDING.includes(mode);
    if (passes) return forward(incoming, outgoing, seen, done);
    if (mode === 'offline' || mode === 'noApi') outgoing.destroy();
    else if (mode === 'portal') outgoing.writeHead(200, { 'content-type': 'text/html' }).end(PORTAL);
    else if (mode !== 'hang') outgoing.writeHead(mode, { 'content-type': 'text/plain' }).end('Not now.');
    done();
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    requests,
    set(next) {
      if (next !== 'online' || mode === 'hang') for (const outgoing of open) outgoing.destroy();
      mode = next;
    },
    cut(where, path) {
      cuts.set(path, where);
      return () => cuts.delete(path);
    },
    next: (matches) =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(() => reject(new Error(`No request matched ${matches}`)), WAIT_MS).unref();
        listeners.add(function listener(seen) {
          if (!matches(seen)) return;
          clearTimeout(timer);
          listeners.delete(listener);
          resolve(seen);
        });
      }),
    leadTo(url) {
      target = new URL(url);
    },
    async stop() {
      proxy.close();
      proxy.closeAllConnections();
      await once(proxy, 'close');
    },
  };
}
