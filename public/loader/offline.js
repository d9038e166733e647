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
  const cacheName = `${OURS}checked ${names.join(" ")}`;
  const held = await Promise.all(
    [HOME, ...files].map((address) => caches.match(address, { cacheName, ignoreVary: true })),
  );
  if (!held.every(Boolean)) {
    const [text, checksums] = await Promise.all([textAt(page), textAt(`${HOME}checksums.txt`)]);
    // Halfway through an upload, the page may be cut short or name another release's files. The next visit tries again.
    if (![...names, "</html>"].every((part) => text.includes(part))) return;
    const addresses = [...files, ...FIXED_FILES];
    const responses = await Promise.all(addresses.map((address) => verified(address, checksums)));
    if (!responses.every((response) => response !== undefined)) return;
    const cache = await caches.open(cacheName);
    await Promise.all(addresses.map((address, index) => cache.put(address, responses[index])));
    // A copy, since a browser will not open a page from a response that was redirected.
    await cache.put(HOME, new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  }
  await Promise.all((await ourCaches()).filter((name) => name !== cacheName).map((name) => caches.delete(name)));
  await activated;
  await worker.clients.claim();
}

/** @param {string} address */
async function textAt(address) {
  const response = await fetch(address, { cache: "no-cache" });
  return response.ok ? response.text() : "";
}

/**
 * A file, if it is the very one that was built.
 * @param {string} address @param {string} checksums As `sha256sum` writes them.
 */
async function verified(address, checksums) {
  // The copy that the page has just downloaded will usually do. If it is damaged, asking afresh mends it too.
  for (const cache of /** @type {RequestCache[]} */ (["force-cache", "reload"])) {
    const response = await fetch(address, { cache, priority: "low" });
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
    const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
    if (checksums.includes(`${hex}  ${address.slice(HOME.length)}`)) return response;
  }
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
