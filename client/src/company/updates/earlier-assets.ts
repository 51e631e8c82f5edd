/** Where the service worker looks for a file that its own version does not have. */
export const EARLIER_ASSETS = 'kladde-earlier-assets';

const LOCK_PREFIX = 'kladde.running.';

/** A new service worker deletes the files of the old version, which other open tabs may have yet to load. */
export async function keepAssetsForOpenTabs(): Promise<void> {
  const earlier = await caches.open(EARLIER_ASSETS);
  for (const name of await caches.keys()) {
    if (!name.startsWith('workbox-precache')) continue;
    const precache = await caches.open(name);
    for (const request of await precache.keys()) {
      const response = request.url.includes('/assets/') && (await precache.match(request));
      if (response) await earlier.put(request, response);
    }
  }
}

/** Says which version this tab runs, for as long as it lives, and drops the kept files once all tabs run that. */
export async function announceVersion(version: string): Promise<void> {
  const own = LOCK_PREFIX + version;
  void navigator.locks.request(own, { mode: 'shared' }, () => new Promise(() => undefined));
  const { held = [] } = await navigator.locks.query();
  const othersRun = held.some(({ name }) => name?.startsWith(LOCK_PREFIX) && name !== own);
  if (!othersRun) await caches.delete(EARLIER_ASSETS);
}
