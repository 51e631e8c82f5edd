import { MINUTE_MS } from '@kladde/shared/time-units';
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
  idFor(target: object, body: object, opening?: symbol): string;
  confirm(clientOpId: string): void;
}

/** The latest write keeps its `clientOpId` until it has succeeded, so that a repeat has no second effect. */
export function createWriteIds(newId: () => string, now: () => number): WriteIds {
  let unconfirmed: Attempt | undefined;
  return {
    idFor(target, body, opening) {
      // The first try may have raised the version, and the device may have heard of that since.
      const digest = deriveId('write', JSON.stringify([target, { ...body, baseVersion: undefined }]));
      const at = now();
      const repeats = (earlier: Attempt): boolean =>
        earlier.digest === digest &&
        (Math.abs(at - earlier.at) < REPEAT_WITHIN_MS ||
          (opening !== undefined && earlier.opening === opening));
      const clientOpId = unconfirmed && repeats(unconfirmed) ? unconfirmed.clientOpId : newId();
      unconfirmed = { digest, clientOpId, at, opening };
      return clientOpId;
    },
    confirm(clientOpId) {
      if (unconfirmed?.clientOpId === clientOpId) unconfirmed = undefined;
    },
  };
}
