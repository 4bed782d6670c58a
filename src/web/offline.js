// A service worker that keeps the whole site, so that it opens without a network. The build fills in the two @ names.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const files = ['./', ...'@names@'.split(';')];
const family = `satoku ${service.registration.scope} `;  // other sites may share the origin
const edition = `${family}@edition@`;

service.addEventListener('install', (event) => {
  const requests = files.map((name) => new Request(name, {cache: 'no-cache'}));
  // An open page has all that it needs, so a new edition need not wait for it to close.
  event.waitUntil(caches.open(edition).then((cache) => cache.addAll(requests)).then(() => service.skipWaiting()));
});

service.addEventListener('activate', (event) => event.waitUntil(caches.keys().then((names) => {
  return Promise.all(
      names.filter((name) => name.startsWith(family) && name !== edition).map((old) => caches.delete(old)));
})));

service.addEventListener('fetch', (event) => {
  const kept = caches.match(event.request, {cacheName: edition, ignoreSearch: true, ignoreVary: true});
  event.respondWith(kept.then((response) => response || fetch(event.request)));
});
