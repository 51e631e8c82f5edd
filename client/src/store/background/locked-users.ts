import { MINUTE_MS } from '@kladde/shared/base/time-units';
import { readPins } from '../pins/pin-records';
import { databaseName } from '../storage/databases';
import { countWaiting } from '../storage/outbox-storage';
import { SYNC_TAG } from './sync-tag';
import type { SyncRegistration } from './worker-scope';

/** Whoever unlocks the device with no signal should find today's orders on it. */
const PULL_EVERY_MS = 10 * MINUTE_MS;

let wokenAt = 0;

async function isSyncDue(openUserId: string | undefined): Promise<boolean> {
  for (const { user, state } of await readPins()) {
    if (user.id === openUserId || state === 'ended' || state === 'removed') continue;
    if (navigator.onLine && Math.abs(Date.now() - wokenAt) >= PULL_EVERY_MS) return true;
    const waiting = await countWaiting(databaseName('outbox', user));
    if (waiting?.waitingOperations || waiting?.waitingFiles) return true;
  }
  return false;
}

/** A tab sends only for the user at the screen. For the others it wakes the service worker, which needs no Background Sync. */
export async function sendForLockedUsers(openUserId: string | undefined): Promise<void> {
  if (!('serviceWorker' in navigator) || !(await isSyncDue(openUserId))) return;
  const registration: SyncRegistration | undefined = await navigator.serviceWorker.getRegistration();
  if (!registration?.active) return;
  if (navigator.onLine) {
    wokenAt = Date.now();
    registration.active.postMessage({ type: 'SYNC' });
  }
  await registration.sync?.register(SYNC_TAG).catch(console.info);
}
