import { backoff } from '@kladde/sync-protocol/device/backoff';
import { createSignal } from 'solid-js';
import { Workbox } from 'workbox-window';
import { appVersion } from '../../base/app-version';
import { announceVersion, keepAssetsForOpenTabs } from './earlier-assets';

const CHECK_EVERY_MS = 60 * 60 * 1000;
const STOP_SYNC_MS = 10_000;
/** On any usable connection the app is stored within this time, so no notice is shown before it. */
const SLOW_AFTER_MS = 60_000;

const [updateReady, setUpdateReady] = createSignal(false);
/** The app would not open without a network, and storing it has failed or drags on. */
const [isAppMissing, setAppMissing] = createSignal(false);

export { isAppMissing, updateReady };

/** Undefined if a file did not arrive. The browser then drops the registration, and does not try again. */
async function register(): Promise<ServiceWorkerRegistration | undefined> {
  const workbox = new Workbox('/sw.js');
  workbox.addEventListener('waiting', () => setUpdateReady(true));
  const registration = await workbox.register();
  if (registration?.active || registration?.waiting) return registration;
  const worker = registration?.installing;
  if (!worker) return undefined;
  await new Promise((resolve) => worker.addEventListener('statechange', resolve));
  return worker.state === 'redundant' ? undefined : registration;
}

/** After a back-off, or as soon as the network or the user is back. */
async function nextChance(failures: number): Promise<void> {
  const over = new AbortController();
  await new Promise((resolve) => {
    setTimeout(resolve, backoff(failures, Math.random));
    for (const event of ['online', 'focus']) window.addEventListener(event, resolve, { signal: over.signal });
  });
  over.abort();
}

/** Tries until the whole app is on the device. Each try keeps the files that the earlier ones got. */
async function storeApp(): Promise<ServiceWorkerRegistration> {
  const patience = setTimeout(() => setAppMissing(!navigator.serviceWorker.controller), SLOW_AFTER_MS);
  for (let failures = 1; ; failures++) {
    const registration = await register().catch((error: unknown) =>
      console.info('The app could not be stored for offline use.', error),
    );
    if (registration) {
      clearTimeout(patience);
      setAppMissing(false);
      return registration;
    }
    setAppMissing(!navigator.serviceWorker.controller);
    await nextChance(failures);
  }
}

/** Installs the service worker. A new version waits until the user asks for it, or has closed every tab. */
export async function watchForUpdates(): Promise<void> {
  await announceVersion(appVersion);
  const registration = await storeApp();

  // Workbox stops listening after the first update that it did not start itself.
  registration.addEventListener('updatefound', () => {
    const worker = registration.installing;
    worker?.addEventListener('statechange', () => {
      if (worker.state === 'installed' && registration.active) setUpdateReady(true);
    });
  });

  const check = (): void => {
    if (document.hidden || !navigator.onLine) return;
    registration.update().catch((error: unknown) => console.info('Could not look for a new version.', error));
  };
  setInterval(check, CHECK_EVERY_MS);
  document.addEventListener('visibilitychange', check);
}

/**
 * The browser lets a new worker take over only when the old one has nothing under way. A message that reaches the
 * old one during the change-over starts it again and stalls both, so this waits for its answer first.
 */
function stopSyncing(worker: ServiceWorker): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    worker.postMessage({ type: 'STOP_SYNC' }, [port2]);
    setTimeout(resolve, STOP_SYNC_MS);
  });
}

/** Reloads this tab alone. If another tab has switched to the new version already, nothing is waiting. */
export async function applyUpdate(): Promise<void> {
  const { active, waiting } = (await navigator.serviceWorker.getRegistration()) ?? {};
  if (waiting) {
    // A full storage must not keep a device on the old version.
    await keepAssetsForOpenTabs().catch((error: unknown) =>
      console.warn('Other tabs may need a reload.', error),
    );
    if (active) await stopSyncing(active);
    await new Promise((resolve) => {
      waiting.addEventListener('statechange', resolve);
      waiting.postMessage({ type: 'SKIP_WAITING' });
      if (waiting.state !== 'installed') resolve(undefined);
    });
  }
  location.reload();
}
