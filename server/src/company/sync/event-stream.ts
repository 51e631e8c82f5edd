import { PassThrough, type Readable } from 'node:stream';
import type { Pokes } from './pokes';

/** A heartbeat keeps proxies from closing a quiet stream. */
const HEARTBEAT_MS = 25_000;
/** A stream ends after this time. The browser then opens it again, which checks the session anew. */
const LIFETIME_MS = 15 * 60_000;
/** A burst of writes is one poke at its start and one after each of these spans. */
const QUIET_MS = 100;
/** Each poke brings a pull. The span is longer in a large fleet, so that pulls leave room for the writes. */
const MAX_POKES_PER_SECOND = 500;

export function pokeStream(pokes: Pokes, tenantId: string): Readable {
  const stream = new PassThrough();
  let quiet: NodeJS.Timeout | undefined;
  let missed = false;

  function send(text: string): void {
    // A reader that has stopped reading needs no more pokes than are already waiting for it.
    if (stream.writable && !stream.writableNeedDrain) stream.write(text);
  }

  function poke(listeners: number): void {
    missed = quiet !== undefined;
    if (missed) return;
    send('event: poke\ndata: {}\n\n');
    quiet = setTimeout(
      () => {
        quiet = undefined;
        if (missed) poke(listeners);
      },
      Math.max(QUIET_MS, (1000 * listeners) / MAX_POKES_PER_SECOND),
    );
  }

  const unsubscribe = pokes.subscribe(tenantId, poke);
  const heartbeat = setInterval(() => send(':\n\n'), HEARTBEAT_MS);
  const end = setTimeout(() => stream.end(), LIFETIME_MS);
  stream.once('close', () => {
    unsubscribe();
    clearInterval(heartbeat);
    clearTimeout(end);
    clearTimeout(quiet);
  });
  send('retry: 2000\n\n');
  return stream;
}
