import { locale } from '../../base/language/locale';

export const API = '/api/v1';
const SILENCE_MS = 20_000;
/** A browser does not report a request's progress, so a body gets the time that a poor connection needs. */
const SLOWEST_BYTES_PER_MS = 8;

export interface Call {
  readonly method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  readonly url: string;
  /** The server refuses the call if the cookie is another user's. */
  readonly userId?: string;
  /** Lets the server tell a revoked device so, although its session has ended. */
  readonly deviceId?: string;
  readonly query?: Readonly<Record<string, string>>;
  /** A form is sent as it is, and anything else as JSON. */
  readonly body?: unknown;
  readonly signal?: AbortSignal;
}

export interface Reply {
  readonly status: number;
  readonly headers: Headers;
  /** The body as it arrived. A `Blob` would take it through another process and back. */
  readonly parts: readonly Uint8Array<ArrayBuffer>[];
}

function sizeOf(body: FormData | string | undefined): number {
  if (!(body instanceof FormData)) return body?.length ?? 0;
  return [...body.values()].reduce((sum, part) => sum + (part instanceof Blob ? part.size : part.length), 0);
}

async function partsOf(response: Response, onProgress: () => void): Promise<Reply['parts']> {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  const reader = response.body?.getReader();
  while (reader) {
    onProgress();
    const { done, value } = await reader.read();
    if (done) break;
    parts.push(value);
  }
  return parts;
}

/** One request. Null if no whole answer came in time, or a redirect, which only a captive portal sends. */
export async function exchange(call: Call): Promise<Reply | null> {
  const { method, url, userId, deviceId, query, body, signal } = call;
  const sent = body instanceof FormData || body === undefined ? body : JSON.stringify(body);
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  let timer = setTimeout(abort, SILENCE_MS + sizeOf(sent) / SLOWEST_BYTES_PER_MS);
  signal?.addEventListener('abort', abort);
  try {
    const response = await fetch(query ? `${url}?${new URLSearchParams(query)}` : url, {
      method,
      body: sent,
      cache: 'no-store',
      redirect: 'error',
      signal: controller.signal,
      headers: {
        'Accept-Language': locale(),
        ...(userId && { 'Kladde-User': userId }),
        ...(deviceId && { 'Kladde-Device': deviceId }),
        ...(typeof sent === 'string' && { 'Content-Type': 'application/json' }),
      },
    });
    const parts = await partsOf(response, () => {
      clearTimeout(timer);
      timer = setTimeout(abort, SILENCE_MS);
    });
    return { status: response.status, headers: response.headers, parts };
  } catch (error) {
    if (error instanceof TypeError || controller.signal.aborted) return null;
    throw error;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}

/** Undefined if the body is not JSON. */
export function jsonOf({ parts }: Reply): unknown {
  const bytes = new Uint8Array(parts.reduce((size, { length }) => size + length, 0));
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
