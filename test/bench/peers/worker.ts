declare const self: ServiceWorkerGlobalScope;

const files = ['replicache', 'pouchdb', 'rxdb', 'floor'].flatMap((name) => [`/${name}.html`, `/${name}.js`]);

self.addEventListener('install', (event) =>
  event.waitUntil(caches.open('app').then((cache) => cache.addAll(files))),
);
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => {
  const { pathname } = new URL(event.request.url);
  if (files.includes(pathname))
    event.respondWith(caches.match(pathname).then((file) => file ?? Response.error()));
});
