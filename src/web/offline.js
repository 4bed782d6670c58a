// A service worker that keeps the whole site, so that it opens without a network. The build fills in the two @ names.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const files = ['./', ...'@names@'.split(';')];
const family = `satoku ${service.registration.scope} `;  // other sites may share the origin
const version = `${family}@version@`;

service.addEventListener('install', (event) => {
  const requests = files.map((name) => new Request(name, {cache: 'no-cache'}));
  // An open page has all that it needs, so a new version need not wait for it to close.
  event.waitUntil(caches.open(version).then((cache) => cache.addAll(requests)).then(() => service.skipWaiting()));
});

service.addEventListener('activate', (event) => event.waitUntil(caches.keys().then((names) => {
  return Promise.all(
      names.filter((name) => name.startsWith(family) && name !== version).map((old) => caches.delete(old)));
})));

service.addEventListener('fetch', (event) => {
  const kept = caches.match(event.request, {cacheName: version, ignoreSearch: true, ignoreVary: true});
  event.respondWith(kept.then((response) => response || fetch(event.request)));
});
