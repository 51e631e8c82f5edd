import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { type ErrorCode, Refusal } from '@kladde/sync-protocol/refusal';
import { untrack } from 'solid-js';
import { formatDateTime } from '../../base/language/format';
import { me } from '../account';
import { newId } from '../new-id';
import { API, type Call } from './http';
import { NoConnection, requestFile, requestJson } from './request';
import { createUnansweredWrites } from './unanswered-writes';
import { createWriteIds } from './write-ids';

const noAnswer: Phrase = {
  de: 'Vom Server kam keine Antwort. Vielleicht ist es trotzdem angekommen. Bitte versuchen Sie es noch einmal.',
  en: 'The server did not answer. It may have arrived all the same. Please try again.',
};

const arrivedBefore: Phrase = {
  de: 'Dasselbe ist schon angekommen ({when}), nur die Antwort ging verloren. Es wurde nicht wiederholt. Wenn Sie es ein zweites Mal wollen, senden Sie es noch einmal ab.',
  en: 'The same has already arrived ({when}), and only the answer was lost. It has not been repeated. If you want it a second time, submit it again.',
};

/** The server gives these errors after it has looked for a receipt, so no earlier attempt has taken effect. */
const finalCodes: readonly ErrorCode[] = ['conflict', 'invalid', 'blocked', 'not_found'];

const writeIds = createWriteIds(newId, () => Date.now());
const unanswered = createUnansweredWrites(localStorage, () => Date.now());

/**
 * Calls in the name of the device's user. If they have left by the time of the answer, it never settles:
 * whatever was to follow, a toast, a download or another call, would reach the next user.
 */
function asUser<Answer>(
  method: Call['method'],
  path: string,
  send: (call: Call) => Promise<unknown>,
): Promise<Answer> {
  const userId = untrack(me)?.id;
  return new Promise((resolve) => {
    if (!userId) return;
    const answer = send({ method, url: API + path, userId }) as Promise<Answer>;
    void Promise.allSettled([answer]).then(() => me()?.id === userId && resolve(answer));
  });
}

/**
 * For a write that says the same as an earlier, unanswered one. If that one has arrived, only the user knows
 * whether a second is meant. If not, this one takes its id, since it may still be on its way.
 */
async function idOfUnanswered(call: Call, body: object): Promise<string | undefined> {
  const clientOpId = unanswered.find(call, body);
  if (!clientOpId) return undefined;
  const { receivedAt } = await api.get<{ receivedAt: string | null }>('/me/receipt', { clientOpId });
  if (!receivedAt) return clientOpId;
  unanswered.forget(clientOpId);
  throw new Refusal('blocked', fill(arrivedBefore, { when: formatDateTime(receivedAt) }));
}

/** Even the first try needs a `clientOpId`: a browser repeats a request by itself when the connection breaks. */
async function write(call: Call, body: object, opening?: symbol): Promise<unknown> {
  if (body instanceof FormData) return requestJson({ ...call, body });
  const unusedId = writeIds.isRepeat(call, body, opening) ? undefined : await idOfUnanswered(call, body);
  const clientOpId = writeIds.idFor(call, body, opening, unusedId);
  // A second PATCH or DELETE meets the record's version, and so cannot double anything.
  if (call.method === 'POST') unanswered.note(call, body, clientOpId);
  const hadNetwork = navigator.onLine;
  try {
    const answer = await requestJson({ ...call, body: { clientOpId, ...body } });
    writeIds.confirm(clientOpId);
    unanswered.forget(clientOpId);
    return answer;
  } catch (error) {
    if (error instanceof NoConnection) throw hadNetwork ? new NoConnection(noAnswer) : error;
    if (error instanceof Refusal && finalCodes.includes(error.code)) unanswered.forget(clientOpId);
    throw error;
  }
}

/** For what only the server can answer. Paths are below `/api/v1`, and every failure is a `Refusal`. */
export const api = {
  get<Answer = unknown>(path: string, query?: Call['query'], signal?: AbortSignal): Promise<Answer> {
    return asUser('GET', path, (call) => requestJson({ ...call, query, signal }));
  },
  post<Answer = unknown>(path: string, body: object = {}, opening?: symbol): Promise<Answer> {
    return asUser('POST', path, (call) => write(call, body, opening));
  },
  patch<Answer = unknown>(path: string, body: object): Promise<Answer> {
    return asUser('PATCH', path, (call) => write(call, body));
  },
  delete<Answer = unknown>(path: string, body: object = {}): Promise<Answer> {
    return asUser('DELETE', path, (call) => write(call, body));
  },
  file(path: string, query?: Call['query']): Promise<Blob> {
    return asUser('GET', path, (call) => requestFile({ ...call, query }));
  },
};
