/** The name under which the browser is asked to wake the service worker. */
export const SYNC_TAG = 'kladde-outbox';

/**
 * The browser ignores a request whose tag is waiting for its next attempt, so each gets a new one. With no
 * network nothing is attempted, and the requests of a whole day share one.
 */
export function nextSyncTag(): string {
  return navigator.onLine ? `${SYNC_TAG}-${Date.now()}` : SYNC_TAG;
}
