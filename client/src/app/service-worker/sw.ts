import { SCREEN_CACHE } from '@kladde/shared/base/early-script';
import { clientsClaim } from 'workbox-core';
import {
  cleanupOutdatedCaches,
  createHandlerBoundToURL,
  type PrecacheEntry,
  precacheAndRoute,
} from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { EARLIER_ASSETS } from '../../company/updates/earlier-assets';
import { openWindows, worker } from '../../store/background/worker-scope';
import { answerSyncEvents } from './sync-events';

/** The build puts the list of the app's files in place of this name. */
declare const self: { readonly __WB_MANIFEST: PrecacheEntry[] };

async function showApp(): Promise<void> {
  const [open] = await openWindows();
  await (open ? open.focus() : worker.clients.openWindow('/'));
}

/**
 * The server's own addresses bypass the worker where the browser can do that. A request that wakes the old worker
 * while a new one takes over would hold up the update, and the app sends many.
 */
worker.addEventListener('install', (event) => {
  const routes = ['/api/*', '/auth/*'].map((urlPattern) => ({
    condition: { urlPattern },
    source: 'network',
  }));
  event.waitUntil(Promise.resolve(event.addRoutes?.(routes)).catch(console.warn));
});

// A new browser process is slow to open a cache, so that begins before the page asks for its kept screen.
worker.addEventListener('fetch', ({ request }) => {
  if (request.mode === 'navigate') caches.match(request.url, { cacheName: SCREEN_CACHE }).catch(console.warn);
});

clientsClaim();
precacheAndRoute(self.__WB_MANIFEST);
cleanupOutdatedCaches();
registerRoute(
  new NavigationRoute(createHandlerBoundToURL('/index.html'), {
    denylist: [/^\/(api|auth|healthz)([/?]|$)/],
  }),
);
registerRoute(/\/assets\//, new CacheFirst({ cacheName: EARLIER_ASSETS }));

worker.addEventListener('message', ({ data }) => data?.type === 'SKIP_WAITING' && worker.skipWaiting());
worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(showApp());
});
answerSyncEvents();
