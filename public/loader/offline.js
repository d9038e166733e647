// The service worker. Once a release has run, `boot.js` names its files, and they become the offline copy.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
// Caches belong to the whole host, which other sites and other copies of Endroll may share.
const OURS = `endroll ${HOME} `;
const FIXED_FILES = ["icon.svg", "manifest.json"].map((name) => HOME + name);
const PATIENCE_MS = 3000;

/** @typedef {{ page: string, files: string[] }} Release */

/** @type {Promise<unknown>} */
const activated = new Promise((resolve) => {
  if (!worker.registration.installing && !worker.registration.waiting) resolve(undefined);
  worker.addEventListener("activate", resolve);
});

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("message", (event) => event.waitUntil(keep(event.data)));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.method !== "GET" || !address.startsWith(HOME)) return;
  if (address === HOME || address === `${HOME}index.html`) event.respondWith(page(event.request));
  else event.respondWith(kept(address).then((file) => file ?? fetch(event.request)));
});

/**
 * The last release stays until every file of this one has arrived sound.
 * @param {Release} release
 */
async function keep({ page, files }) {
  const names = files.map((file) => file.slice(HOME.length));
  const cacheName = OURS + names.join(" ");
  const held = await Promise.all(
    [HOME, ...files].map((address) => caches.match(address, { cacheName, ignoreVary: true })),
  );
  if (!held.every(Boolean)) {
    const home = await fetch(page, { cache: "no-cache" });
    const text = await home.text();
    // Halfway through an upload, the page may name another release's files. The next visit tries again.
    if (!home.ok || !names.every((name) => text.includes(name))) return;
    const addresses = [...files, ...FIXED_FILES];
    const responses = await Promise.all(addresses.map(verified));
    const cache = await caches.open(cacheName);
    await Promise.all(addresses.map((address, index) => cache.put(address, responses[index])));
    // A copy, since a browser will not open a page from a response that was redirected.
    await cache.put(HOME, new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  }
  await Promise.all((await ourCaches()).filter((name) => name !== cacheName).map((name) => caches.delete(name)));
  await activated;
  await worker.clients.claim();
}

/**
 * Fails on an error page, even one sent as a success, and on wasm that is cut short.
 * @param {string} address
 */
async function verified(address) {
  // A hashed name never changes its content, so the copy that the page has just downloaded will do.
  const response = await fetch(address, { cache: FIXED_FILES.includes(address) ? "no-cache" : "force-cache" });
  const isSound = address.endsWith(".wasm")
    ? WebAssembly.validate(await response.clone().arrayBuffer())
    : !response.headers.get("Content-Type")?.startsWith("text/html");
  if (!response.ok || !isSound) throw new Error(`${address} is not what it should be.`);
  return response;
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(OURS));
}

/** @param {string} address */
async function kept(address) {
  for (const cacheName of (await ourCaches()).reverse()) {
    const file = await caches.match(address, { cacheName, ignoreVary: true });
    if (file) return file;
  }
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
