// The service worker of release 2e84f82. Never edit it.
const RELEASE = { id: "released", hashed: ["boot-released.js"], fixed: [] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
// Caches belong to the whole host, which other sites and other copies of Endroll may share.
const OURS = `endroll ${HOME} `;
const CACHE = OURS + RELEASE.id;
const FILES = [...RELEASE.hashed, ...RELEASE.fixed].map((name) => HOME + name);
const PATIENCE_MS = 3000;

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.method !== "GET") return;
  if (address === HOME || address === `${HOME}index.html`) event.respondWith(page(event.request));
  else if (FILES.includes(address)) event.respondWith(kept(address).then((file) => file ?? fetch(event.request)));
});

async function keepRelease() {
  const home = await fetch(HOME, { cache: "no-cache" });
  const text = await home.clone().text();
  // Halfway through an upload, the page may name another release's files. The next visit tries again.
  if (!RELEASE.hashed.every((name) => text.includes(name))) throw new Error("The page belongs to another release.");
  const cache = await caches.open(CACHE);
  await cache.addAll([
    // A hashed name never changes its content, so the copy that the page has just downloaded will do.
    ...RELEASE.hashed.map((name) => new Request(HOME + name, { cache: "force-cache" })),
    ...RELEASE.fixed.map((name) => new Request(HOME + name, { cache: "no-cache" })),
  ]);
  await cache.put(HOME, home);
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} address */
function kept(address) {
  return caches.match(address, { cacheName: CACHE, ignoreVary: true });
}

/**
 * The network first, so that a new release shows at once. Each page names only its own release's files.
 * @param {Request} request
 */
async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const impatience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), impatience]);
  return answer && answer.status < 500 ? answer : ((await kept(HOME)) ?? fresh);
}
