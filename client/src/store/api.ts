import type { Phrase } from '@kladde/sync-protocol/phrase';
import { me } from './account';
import { API, type Call } from './http';
import { newId } from './new-id';
import { NoConnection, requestFile, requestJson } from './request';
import { createWriteIds } from './write-ids';

const noAnswer: Phrase = {
  de: 'Vom Server kam keine Antwort. Vielleicht ist es trotzdem angekommen. Bitte versuchen Sie es noch einmal.',
  en: 'The server did not answer. It may have arrived all the same. Please try again.',
};

const writeIds = createWriteIds(newId, () => Date.now());

function callTo(method: Call['method'], path: string): Call {
  return { method, url: API + path, userId: me()?.id };
}

/** Even the first try needs a `clientOpId`: a browser repeats a request by itself when the connection breaks. */
async function write(call: Call, body: object, opening?: symbol): Promise<unknown> {
  if (body instanceof FormData) return requestJson({ ...call, body });
  const clientOpId = writeIds.idFor(call, body, opening);
  const hadNetwork = navigator.onLine;
  try {
    const answer = await requestJson({ ...call, body: { clientOpId, ...body } });
    writeIds.confirm(clientOpId);
    return answer;
  } catch (error) {
    throw error instanceof NoConnection && hadNetwork ? new NoConnection(noAnswer) : error;
  }
}

/** For what only the server can answer. Paths are below `/api/v1`, and every failure is a `Refusal`. */
export const api = {
  get<Answer = unknown>(path: string, query?: Call['query'], signal?: AbortSignal): Promise<Answer> {
    return requestJson({ ...callTo('GET', path), query, signal }) as Promise<Answer>;
  },
  post<Answer = unknown>(path: string, body: object = {}, opening?: symbol): Promise<Answer> {
    return write(callTo('POST', path), body, opening) as Promise<Answer>;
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
