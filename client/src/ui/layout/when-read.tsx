import {
  catchError,
  children,
  createMemo,
  createRoot,
  createSignal,
  type JSX,
  onCleanup,
  type ParentProps,
} from 'solid-js';
import { tryReading, UnreadRows } from '../../base/unread-rows';

/**
 * Shows its children once the rows that they ask for have been read from the storage. Children that lacked a row are
 * thrown away before any effect of theirs has run, and are made anew, so nothing is ever built on a part of the data.
 */
export function WhenRead(props: ParentProps): JSX.Element {
  const [round, setRound] = createSignal<{ readonly failure?: unknown }>({});
  function retryAfter(reading: Promise<unknown>): void {
    reading.then(
      () => setRound({}),
      (failure: unknown) => setRound({ failure }),
    );
  }
  function onError(error: Error): void {
    if (!(error instanceof UnreadRows)) throw error;
    retryAfter(error.reading);
  }

  const shown = createMemo(() => {
    if ('failure' in round()) throw round().failure;
    const { outcome, dispose } = createRoot((dispose) => ({
      outcome: tryReading(() => catchError(() => children(() => props.children), onError)),
      dispose,
    }));
    onCleanup(dispose);
    if ('result' in outcome) return outcome.result;
    dispose();
    retryAfter(outcome.reading);
    return undefined;
  });
  return <>{shown()?.()}</>;
}
