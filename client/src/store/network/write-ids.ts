import { MINUTE_MS } from '@kladde/shared/base/time-units';
import { deriveId } from '@kladde/sync-protocol/ids';

/** After this time the same request is a new one, such as a letter that is sent once more on purpose. */
const REPEAT_WITHIN_MS = 5 * MINUTE_MS;

interface Attempt {
  /** Only a digest is kept of a write, since it may hold a password. */
  readonly digest: string;
  readonly clientOpId: string;
  readonly at: number;
  readonly opening: symbol | undefined;
}

interface WriteIds {
  /** `opening` stands for one opening of a dialog, from which a repeat may come at any time. */
  isRepeat(target: object, body: object, opening?: symbol): boolean;
  /** A write that is no repeat takes `unusedId`, or else a new one. */
  idFor(target: object, body: object, opening?: symbol, unusedId?: string): string;
  confirm(clientOpId: string): void;
}

/** The version is left out, since the first attempt may have raised it and the device may know that by now. */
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
