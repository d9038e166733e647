// Starts the program of the game that the address names, or says why it cannot.
//
// Each game is a wasm program of its own, listed in `index.html`. One that has started stays alive while another is on
// show, and draws nothing, so it loses neither a pasted log nor what the browser refused to store.

/**
 * @typedef {object} Program
 * @property {string} game The id that its routes start with. Empty where one program holds every game.
 * @property {string} glue @property {string} wasm
 * @property {WebAssembly.Module} [module]
 * @property {Promise<void>} [starting]
 * @property {boolean} [isRunning]
 */

/** @type {Program[]} */
let programs;
/** @type {Program | undefined} */
let shown;
/** What stands on the page while a program loads. @type {HTMLElement} */
let frame;

const loaded = new Promise((resolve) =>
  document.readyState === "complete" ? resolve(undefined) : addEventListener("load", resolve),
);
if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", boot);
else boot();

function boot() {
  frame = /** @type {HTMLElement} */ (document.getElementById("frame"));
  if (typeof WebAssembly !== "object") {
    showFailure("Endroll needs WebAssembly, which this browser lacks or has switched off.");
    return;
  }
  const listed = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("meta[name=program]"));
  programs = Array.from(listed, ({ dataset: { game = "", glue = "", wasm = "" } }) => ({
    game,
    glue: new URL(glue, document.baseURI).href,
    wasm: new URL(wasm, document.baseURI).href,
  }));
  const isShown = (/** @type {WebAssembly.Module} */ module) => shown?.module === module;
  Object.assign(globalThis, { endroll: { isShown, startWorker, showCrash } });
  // Before any program listens, so that each knows whether a new address is its own.
  addEventListener("hashchange", show);
  show();
}

/** Every program has the pages that belong to no game. */
async function show() {
  const game = /^#(?:\/|%2f)*([a-z\d-]*)/i.exec(location.hash)?.[1].toLowerCase();
  const before = shown;
  const running = [before, ...programs].find((each) => each?.isRunning);
  const program = programs.find((each) => each.game === game) ?? running ?? before ?? programs[0];
  shown = program;
  if (program.isRunning) {
    frame.remove();
    return;
  }
  showFailure("");
  if (!frame.isConnected) document.body.prepend(frame);
  try {
    await (program.starting ??= start(program));
  } catch (error) {
    program.starting = undefined;
    await forget(codeFiles([program]));
    // The browser's own cache may hold half of it.
    fetch(program.glue, { cache: "reload" }).catch(() => {});
    if (shown !== program) return;
    showFailure(
      error instanceof WebAssembly.CompileError
        ? "Endroll's program arrived damaged, or this browser is too old to run it. Reload in a minute, or try a newer browser."
        : "Endroll could not be downloaded. Check your connection, and reload.",
    );
    return;
  }
  if (shown === program) {
    frame.remove();
    if (before) document.getElementById("heading")?.focus();
  }
  // Without this the site still works, only not offline. An answer on somebody's wiki needs no other game.
  if (window.top === window) keepOffline().catch(() => {});
}

/** Compiles the wasm as it downloads, and runs it once the style sheets are in. @param {Program} program */
async function start(program) {
  const [glue, module] = await Promise.all([
    import(program.glue),
    compile(program.wasm).catch(() => compileAfresh(program.wasm)),
    loaded,
  ]);
  program.module = module;
  await glue.default({ module_or_path: module });
  program.isRunning = true;
}

/** @param {string} address @param {RequestInit} [options] */
async function compile(address, options) {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  // Browsers stream only this type, which not every host sends.
  const headers = { "Content-Type": "application/wasm" };
  const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(isTyped ? response : new Response(response.body, { headers }));
}

/**
 * A cache may hold a file that the host sent halfway through an upload.
 * @param {string} address
 */
async function compileAfresh(address) {
  await forget([address]);
  return compile(address, { cache: "reload" });
}

/**
 * Takes files out of the offline copy, so that the next load asks the host. With no network they are all there is.
 * @param {string[]} addresses
 */
async function forget(addresses) {
  try {
    await fetch("manifest.json", { method: "HEAD", cache: "no-store" });
    for (const name of (await caches.keys()).filter((name) => name.startsWith("endroll "))) {
      const cache = await caches.open(name);
      await Promise.all(addresses.map((address) => cache.delete(address, { ignoreVary: true })));
    }
  } catch {
    // There is no network, or no offline copy.
  }
}

/** This release has now run, so it is fit to be the offline copy. That fetches the other games too. */
async function keepOffline() {
  const registration = await navigator.serviceWorker.register("offline.js");
  // An older release's service worker must not be the one to keep this release.
  await registration.update();
  const release = { page: location.href.split(/[?#]/)[0], files: codeFiles(programs) };
  (registration.installing ?? registration.waiting ?? registration.active)?.postMessage(release);
}

/** The files that these programs need. Their names change with their content. @param {Program[]} wanted */
function codeFiles(wanted) {
  const styles = /** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll("link[rel=stylesheet]"));
  return [
    ...Array.from(styles, (link) => link.href),
    ...Array.from(document.scripts, (script) => script.src),
    ...wanted.flatMap(({ glue, wasm }) => [glue, wasm]),
  ].filter((address) => address.startsWith(location.origin));
}

/**
 * The worker gets the compiled module, so the wasm is downloaded and compiled once.
 * @param {WebAssembly.Module} module
 */
function startWorker(module) {
  const script = /** @type {HTMLScriptElement} */ (document.getElementById("worker"));
  const worker = new Worker(script.src, { type: "module" });
  const lock = `endroll worker ${Math.random()}`;
  worker.postMessage({ glue: programs.find((program) => program.module === module)?.glue, module, lock });
  // No event tells that a browser has ended a worker, but the lock that it held then comes free.
  const reportEnd = () => worker.dispatchEvent(new Event("error"));
  worker.addEventListener("message", () => navigator.locks?.request(lock, reportEnd).catch(() => {}), { once: true });
  return worker;
}

/** @param {string} cause */
function showCrash(cause) {
  console.error(cause);
  // What is left on the page no longer follows the inputs, and the program cannot be asked to draw another.
  document.querySelector(".site:not(#frame)")?.remove();
  removeEventListener("hashchange", show);
  shown = undefined;
  document.body.prepend(frame);
  showFailure("Endroll has hit a bug and stopped. Reload to go on: your inputs are in the address.");
}

/** Puts a message in place of the frame's progress bar. An empty one brings the bar back. @param {string} message */
function showFailure(message) {
  const loading = /** @type {HTMLElement} */ (frame.querySelector("#loading"));
  frame.querySelector("#failure")?.remove();
  loading.hidden = message !== "";
  if (!message) return;
  const alert = Object.assign(document.createElement("p"), { id: "failure", className: "alert", textContent: message });
  alert.setAttribute("role", "alert");
  loading.after(alert);
}
