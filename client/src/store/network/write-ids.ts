import { MINUTE_MS } from '@kladde/shared/base/time-units';
import { deriveId } from '@kladde/sync-protocol/ids';

/** Later, the same request is meant anew: a letter is sent once more, or a switch is turned again. */
const REPEAT_WITHIN_MS = 5 * MINUTE_MS;

interface Attempt {
  /** Only a digest is kept of a write, since it may hold a password. */
  readonly digest: string;
  readonly clientOpId: string;
  readonly at: number;
  readonly opening: symbol | undefined;
}

export interface WriteIds {
  /** `opening` stands for one opening of a dialog, from which a repeat may come at any time. */
  isRepeat(target: object, body: object, opening?: symbol): boolean;
  /** A write that is no repeat takes `unusedId`, or else a new one. */
  idFor(target: object, body: object, opening?: symbol, unusedId?: string): string;
  confirm(clientOpId: string): void;
}

/** The first try may have raised the version, and the device may have heard of that since. */
function digestOf(target: object, body: object): string {
  return deriveId('write', JSON.stringify([target, { ...body, baseVersion: undefined }]));
}

/** The latest write keeps its `clientOpId` until it has succeeded, so that a repeat has no second effect. */
export function createWriteIds(newId: () => string, now: () => number): WriteIds {
  let unconfirmed: Attempt | undefined;

  function repeated(digest: string, opening: symbol | undefined): Attempt | undefined {
    if (unconfirmed?.digest !== digest) return undefined;
    const isSoon = Math.abs(now() - unconfirmed.at) < REPEAT_WITHIN_MS;
    return isSoon || (opening !== undefined && unconfirmed.opening === opening) ? unconfirmed : undefined;
  }

  return {
    isRepeat: (target, body, opening) => repeated(digestOf(target, body), opening) !== undefined,
    idFor(target, body, opening, unusedId) {
      const digest = digestOf(target, body);
      const clientOpId = repeated(digest, opening)?.clientOpId ?? unusedId ?? newId();
      unconfirmed = { digest, clientOpId, at: now(), opening };
      return clientOpId;
    },
    confirm(clientOpId) {
      if (unconfirmed?.clientOpId === clientOpId) unconfirmed = undefined;
    },
  };
}
