import { SYNC_TAG } from '../../store/background/sync-tag';
import { worker } from '../../store/background/worker-scope';
import engineUrl from './background-engine?worker&url';

/** Chromium gives up an event after three minutes. */
const EVENT_MS = 160_000;

const replaced = new AbortController();

function loadEngine(): void {
  if (!worker.syncInBackground) worker.importScripts(engineUrl);
}

/** For any event that wakes the worker. False if work is left. */
async function sync(): Promise<boolean> {
  loadEngine();
  const signal = AbortSignal.any([AbortSignal.timeout(EVENT_MS), replaced.signal]);
  return (await worker.syncInBackground?.(signal)) ?? false;
}

/** Calls take turns, so this one ends when all earlier ones have. */
async function stopSyncing(): Promise<void> {
  replaced.abort();
  await worker.syncInBackground?.(replaced.signal);
}

/** Failing makes the browser try again, twice. After that it takes a new request as long as the app has a window. */
async function syncOrRetry(isLastChance: boolean): Promise<void> {
  if (await sync().catch(console.error)) return;
  if (isLastChance && !replaced.signal.aborted) await worker.registration.sync?.register(SYNC_TAG);
  throw new Error('Work is still waiting.');
}

/** A worker can import later only what it has imported while it was installed. */
async function storeEngine(): Promise<void> {
  try {
    loadEngine();
  } catch (error) {
    // Failing makes the app install the worker anew. A browser that would hardly use the engine is spared that.
    if (worker.registration.sync) throw error;
    console.warn('This service worker cannot sync.', error);
  }
}

export function answerSyncEvents(): void {
  worker.addEventListener('install', (event) => event.waitUntil(storeEngine()));
  worker.addEventListener('sync', (event) => event.waitUntil(syncOrRetry(event.lastChance)));
  worker.addEventListener('periodicsync', (event) => event.waitUntil(syncOrRetry(false)));
  worker.addEventListener('message', (event) => {
    if (event.data?.type === 'SYNC') event.waitUntil(sync());
    if (event.data?.type === 'STOP_SYNC')
      event.waitUntil(stopSyncing().then(() => event.ports[0]?.postMessage('stopped')));
  });
}
