import type { Me } from '@kladde/shared/base/me';
import { createEffect, createMemo, createSignal, onCleanup } from 'solid-js';
import { appVersion } from '../../base/app-version';
import type { Store } from '../create-store';
import type { Local } from '../storage/local';
import { nextSyncTag, SYNC_TAG } from './sync-tag';
import type { SyncRegistration } from './worker-scope';

/** Work that a visible tab sends within this time does not wake the service worker. */
const PATIENCE_MS = 1000;
const PERIOD_MS = 60 * 60_000;

const isOffered = 'serviceWorker' in navigator && 'SyncManager' in window && 'any' in AbortSignal;
/** Whether waiting work is sent after the app has been left. A browser's settings can forbid that. */
const [sendsInBackground, setSendsInBackground] = createSignal(isOffered);

export { sendsInBackground };

function activeRegistration(): Promise<SyncRegistration> {
  return navigator.serviceWorker.ready;
}

function requestSync(): void {
  activeRegistration()
    .then(({ sync }) => sync?.register(nextSyncTag()))
    .then(
      () => setSendsInBackground(true),
      () => setSendsInBackground(false),
    );
}

/** Tells the service worker whose outbox this is, and has the browser wake it whenever work waits. */
export function prepareBackgroundSync(
  { outbox, deviceId }: Local,
  store: Store,
  user: () => Me,
  signal: AbortSignal,
): void {
  createEffect(() => {
    const { tenantId, id, rights, modules, locale } = user();
    outbox.noteOpener({ tenantId, id, rights, modules, deviceId, appVersion, locale }).catch(console.warn);
  });
  if (!isOffered) return;

  const hasWork = createMemo(() => {
    const { waiting, waitingFiles } = store.backlog();
    return waiting.length + waitingFiles.length > 0 && !store.link().pause;
  });
  // The request is made early, since a page that is closed or killed may get no further word.
  createEffect(() => {
    if (!hasWork()) return;
    if (document.hidden || !navigator.onLine) return requestSync();
    const timer = setTimeout(requestSync, PATIENCE_MS);
    onCleanup(() => clearTimeout(timer));
  });
  document.addEventListener('visibilitychange', () => document.hidden && hasWork() && requestSync(), {
    signal,
  });
  activeRegistration()
    .then(({ periodicSync }) => periodicSync?.register(SYNC_TAG, { minInterval: PERIOD_MS }))
    .catch(() => console.info('The browser syncs at intervals only for an installed app.'));
}
