import type { DeviceReport } from '@kladde/sync-protocol/wire';

const NEARLY_FULL = 0.8;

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

/** Otherwise the browser may clear the outbox when the device runs short of space. */
export async function askForPersistence(): Promise<void> {
  if ('storage' in navigator) await navigator.storage.persist();
}
