import type { Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import type Dexie from 'dexie';

const phrases = {
  full: {
    de: 'Der Speicher dieses Geräts ist voll, deshalb wurde das nicht gespeichert. Bitte schaffen Sie Platz und versuchen Sie es noch einmal.',
    en: 'The storage of this device is full, so this was not saved. Please free some space and try again.',
  },
  failing: {
    de: 'Der Speicher dieses Geräts antwortet nicht. Bitte versuchen Sie es noch einmal oder starten Sie den Browser neu.',
    en: 'The storage of this device does not respond. Please try again, or restart the browser.',
  },
} satisfies Record<string, Phrase>;

/** Dexie wraps the browser's error as `inner`, or as one of the `failures` of a bulk write. */
function isFull(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { inner, failures = [] } = error as { inner?: unknown; failures?: unknown[] };
  return error.name === 'QuotaExceededError' || [inner, ...failures].some(isFull);
}

export function storageRefusal(error: unknown): Refusal {
  console.error(error);
  return isFull(error) ? new Refusal('blocked', phrases.full) : new Refusal('internal', phrases.failing);
}

interface Connection {
  /** Runs work that may safely run twice. A fault of the storage becomes a `Refusal`. */
  run<Result>(work: () => Promise<Result>): Promise<Result>;
  close(): void;
}

interface Database {
  reopen(): Promise<unknown>;
  close(): void;
}

export function reopenable(database: Dexie): Database {
  return {
    reopen() {
      database.close({ disableAutoOpen: false });
      return database.open();
    },
    close: () => database.close(),
  };
}

/** Tries once more after a fault: with room made if the storage is full, and else on a new connection. */
export function withRecovery(database: Database, makeRoom: () => Promise<void>): Connection {
  let closed = false;
  let reopening: Promise<unknown> | undefined;

  // Calls that fail together share one attempt, since closing would cancel another's opening.
  function reopen(): Promise<unknown> {
    reopening ??= database.reopen().finally(() => {
      reopening = undefined;
    });
    return reopening;
  }

  return {
    async run(work) {
      try {
        return await work().catch(async (error: unknown) => {
          if (closed) throw error;
          await (isFull(error) ? makeRoom() : reopen());
          return work();
        });
      } catch (error) {
        throw error instanceof Refusal ? error : storageRefusal(error);
      }
    },
    close() {
      closed = true;
      database.close();
    },
  };
}
