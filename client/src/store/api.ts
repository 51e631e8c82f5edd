import { deriveId } from '@kladde/sync-protocol/ids';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { me } from './account';
import { API, type Call } from './http';
import { newId } from './new-id';
import { NoConnection, requestFile, requestJson } from './request';

const noAnswer: Phrase = {
  de: 'Vom Server kam keine Antwort. Vielleicht ist es trotzdem angekommen. Bitte versuchen Sie es noch einmal.',
  en: 'The server did not answer. It may have arrived all the same. Please try again.',
};

/** The latest write, until it has succeeded. Only a digest is kept of it, since it may hold a password. */
let unconfirmed: { readonly digest: string; readonly clientOpId: string } | undefined;

function callTo(method: Call['method'], path: string): Call {
  return { method, url: API + path, userId: me()?.id };
}

/**
 * A write that is made again before it has succeeded keeps its `clientOpId`, and so has no second effect.
 * The first try needs one too: a browser repeats a request by itself when the connection breaks.
 */
async function write(call: Call, body: object): Promise<unknown> {
  if (body instanceof FormData) return requestJson({ ...call, body });
  // The first try may have raised the version, and the device may have heard of that since.
  const digest = deriveId('write', JSON.stringify([call, { ...body, baseVersion: undefined }]));
  const own = unconfirmed?.digest === digest ? unconfirmed : { digest, clientOpId: newId() };
  unconfirmed = own;
  const hadNetwork = navigator.onLine;
  try {
    const answer = await requestJson({ ...call, body: { clientOpId: own.clientOpId, ...body } });
    if (unconfirmed === own) unconfirmed = undefined;
    return answer;
  } catch (error) {
    throw error instanceof NoConnection && hadNetwork ? new NoConnection(noAnswer) : error;
  }
}

/** For what only the server can answer. Paths are below `/api/v1`, and every failure is a `Refusal`. */
export const api = {
  get<Answer = unknown>(path: string, query?: Call['query']): Promise<Answer> {
    return requestJson({ ...callTo('GET', path), query }) as Promise<Answer>;
  },
  post<Answer = unknown>(path: string, body: object = {}): Promise<Answer> {
    return write(callTo('POST', path), body) as Promise<Answer>;
  },
  patch<Answer = unknown>(path: string, body: object): Promise<Answer> {
    return write(callTo('PATCH', path), body) as Promise<Answer>;
  },
  delete<Answer = unknown>(path: string, body: object = {}): Promise<Answer> {
    return write(callTo('DELETE', path), body) as Promise<Answer>;
  },
  file(path: string, query?: Call['query']): Promise<Blob> {
    return requestFile({ ...callTo('GET', path), query });
  },
};
