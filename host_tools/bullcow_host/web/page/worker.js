// The service worker: keeps one build's files, so that the game starts at once and offline.
// `bullcow web` puts BUILD before this, so each new build is a new worker.

/* global BUILD */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const FAMILY = `bullcow ${scope} `; // A host may have several copies, under different paths.
const CACHE = FAMILY + BUILD.id;

/** @param {string} name */
async function get(name) {
  // The query gets past a host's own cache.
  const response = await fetch(`${name}?${BUILD.id}`, { cache: "reload" });
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  const content = await response.blob();
  // During an upload, the worker may be newer than the page. The next visit then tries again.
  if (name === "index.html" && !(await content.text()).includes(BUILD.id)) {
    throw new Error("the page is of another build");
  }
  // Some hosts redirect index.html to its folder, and a page may not be a redirected answer.
  return new Response(content, { headers: response.headers });
}

async function fill() {
  const responses = await Promise.all(BUILD.files.map(get));
  const cache = await caches.open(CACHE);
  await Promise.all(BUILD.files.map((name, index) => cache.put(name, responses[index])));
  await worker.skipWaiting();
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request @param {string} name */
async function answer(request, name) {
  return (await caches.match(name, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  const name = address.startsWith(scope) ? address.slice(scope.length) || "index.html" : "";
  if (BUILD.files.includes(name)) event.respondWith(answer(event.request, name));
});
