import type { DeviceReport } from '@kladde/sync-protocol/wire';
import { createSignal } from 'solid-js';

const NEARLY_FULL = 0.8;
/** Firefox asks the user, who may never answer. */
const ANSWER_MS = 2000;

type Quota = DeviceReport['storage'];

/** Null on an insecure origin, where a browser does not tell. */
export async function readQuota(): Promise<Quota> {
  if (!('storage' in navigator)) return null;
  const { usage = 0, quota = 0 } = await navigator.storage.estimate();
  const persistent = await navigator.storage.persisted();
  return { usedBytes: Math.round(usage), quotaBytes: Math.round(quota), persistent };
}

export function isNearlyFull(quota: Quota): boolean {
  return quota !== null && quota.quotaBytes > 0 && quota.usedBytes >= NEARLY_FULL * quota.quotaBytes;
}

/** The browser has not promised to keep what is stored. */
const [isEvictable, setEvictable] = createSignal(false);

export { isEvictable };

/** Otherwise the browser may clear the outbox when the device runs short of space. */
export async function askForPersistence(): Promise<void> {
  if (!('storage' in navigator)) return;
  const timer = setTimeout(() => setEvictable(true), ANSWER_MS);
  const isGranted = await navigator.storage.persist();
  clearTimeout(timer);
  setEvictable(!isGranted);
}
