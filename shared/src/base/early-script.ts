/** The service worker can reach a cache too, and has to when it pulls. */
export const SCREEN_CACHE = 'kladde-screens';

/**
 * The page's one inline script, which the content security policy allows by its hash. A new browser process is slow at
 * the first use of each storage, so this starts them all while the page's files are on their way.
 */
export const EARLY_SCRIPT = [
  `globalThis.keptScreen = globalThis.caches?.match(location.href, { cacheName: '${SCREEN_CACHE}' }).then((found) => found?.json());`,
  'indexedDB.databases?.().catch(console.warn);',
  'setTimeout(() => localStorage.key(0));',
].join(' ');
