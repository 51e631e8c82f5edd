import type { ApiRequest, HttpAnswer } from '@kladde/sync-protocol/device/transport';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { answer, errorAnswer } from './endpoint';
import type { Tablet } from './tablet';
import type { World } from './world';

/** A proxy refuses every request that holds this text as too large. */
export const OVERSIZE = 'This note is too large for the proxy';
/** The upload of a file with this name always times out. */
export const STUCK_FILE = 'stuck';

const weather = [
  [null, 70],
  ['request lost', 5],
  ['answer lost', 7],
  ['request doubled', 3],
  ['request delayed and reordered', 4],
  ['answer delayed', 6],
  ['captive portal', 1],
  ['status 429', 1],
  ['status 500', 2],
] as const;

export const revoked = new Refusal(
  'unauthenticated',
  { de: 'Gesperrt', en: 'Revoked' },
  { reason: 'revoked' },
);
const sessionExpired = new Refusal('unauthenticated', { de: 'Abgelaufen', en: 'Expired' });

/** What lies between the tablets and the server. */
export class Network {
  /** Requests that are still on their way, although their senders have given up. */
  readonly delayed: (() => Promise<unknown>)[] = [];
  /** While it is set, requests go here and no further. */
  intercepted: ApiRequest[] | undefined;

  constructor(readonly world: World) {}

  async send(tablet: Tablet, request: ApiRequest): Promise<HttpAnswer | null> {
    const { world } = this;
    if (tablet.offline || request.upload?.file.name === STUCK_FILE) return null;
    if (JSON.stringify(request.json ?? '').includes(OVERSIZE))
      return { status: 413, body: undefined, retryAfter: null };
    if (tablet.signedOut) return errorAnswer(tablet.signedOut === true ? sessionExpired : tablet.signedOut);

    if (this.intercepted?.push(request)) return null;
    // It is for the console alone, and would be a fifth of all requests.
    if (request.path === '/sync/device') return { status: 200, body: { received: true }, retryAfter: null };

    const fault = world.calm ? null : world.dice.weighted(weather);
    if (fault) world.count(fault);
    const deliver = () => this.#deliver(tablet, request);
    if (fault === 'request doubled' || fault === 'request delayed and reordered') this.delayed.push(deliver);
    switch (fault) {
      case 'request lost':
      case 'request delayed and reordered':
        return null;
      case 'captive portal':
        return { status: 200, body: undefined, retryAfter: null };
      case 'status 429':
        return { status: 429, body: undefined, retryAfter: '30' };
      case 'status 500':
        return { status: 500, body: undefined, retryAfter: null };
      default: {
        const answered = await deliver();
        if (fault === 'answer delayed') await world.meanwhile(tablet);
        return fault === 'answer lost' ? null : answered;
      }
    }
  }

  async #deliver(tablet: Tablet, request: ApiRequest): Promise<HttpAnswer> {
    const { world } = this;
    const caller = await world.rights.callerFor(tablet.user);
    if (!caller) return errorAnswer(revoked);
    const answered = await answer(world.services, { ...caller, deviceId: tablet.deviceId }, request);
    world.count('requests');
    world.witness.overhear(caller, request, answered);
    if (world.backend.without === 'scopeRemoval' && answered.body.removed) answered.body.removed = {};
    return answered;
  }
}
