import {
  type Accessor,
  createEffect,
  createMemo,
  createReaction,
  createSignal,
  on,
  onCleanup,
} from 'solid-js';
import { coalesce } from '../../store/coalesce';
import type { Store } from '../../store/create-store';
import { NoConnection } from '../../store/network/request';
import { type WantedFile, wantedFiles } from './wanted-files';

const RETRY_MS = 60_000;
/** Finding the files reads every order, so it waits this long after the start or a change, until the page is drawn. */
const DEBOUNCE_MS = 500;

function createWanted(store: Store): Accessor<readonly WantedFile[]> {
  const [wanted, setWanted] = createSignal<readonly WantedFile[]>([]);
  let timer = setTimeout(find, DEBOUNCE_MS);
  const untilChanged = createReaction(() => {
    timer = setTimeout(find, DEBOUNCE_MS);
  });
  function find(): void {
    untilChanged(() =>
      setWanted(store.isOnline() && store.hasSynced() ? wantedFiles(store, Date.now()) : []),
    );
  }
  onCleanup(() => clearTimeout(timer));
  return wanted;
}

/** Fetches, one file at a time, what the user will need where there is no signal. What they have recorded goes first. */
export function fetchAhead(store: Store): void {
  let isOver = false;
  const wanted = createWanted(store);
  const atStart = wanted();
  const hasLooked = (): boolean => wanted() !== atStart;
  const unsent = createMemo(() => store.backlog().waiting.length + store.backlog().waitingFiles.length);
  // An outbox that has not moved for a whole round is stuck, and must not keep the documents away for good.
  const [stuckAt, setStuckAt] = createSignal(0);
  const mayFetch = createMemo(
    () =>
      store.isOnline() &&
      store.link().pause === null &&
      !store.isStorageNearlyFull() &&
      unsent() <= stuckAt(),
  );

  const fetchWanted = coalesce(async () => {
    for (const { clientId, variant } of wanted()) {
      if (isOver || !mayFetch()) return;
      try {
        await store.keepFile(clientId, variant);
      } catch (error) {
        if (error instanceof NoConnection) return;
        console.warn('A file could not be fetched ahead.', error);
      }
    }
    if (isOver || !hasLooked() || !mayFetch()) return;
    await import('../reports/pdf/fonts-ahead')
      .then(({ fetchFontsAhead }) => fetchFontsAhead(store))
      .catch((error: unknown) => console.info('Fonts could not be fetched ahead.', error));
  });
  createEffect(on([wanted, mayFetch], () => fetchWanted()));

  let unsentBefore = 0;
  const timer = setInterval(() => {
    setStuckAt(unsent() === unsentBefore ? unsentBefore : 0);
    unsentBefore = unsent();
    fetchWanted();
  }, RETRY_MS);
  onCleanup(() => {
    isOver = true;
    clearInterval(timer);
  });
}
