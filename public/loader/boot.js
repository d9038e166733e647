// Compiles the wasm as it downloads and starts it, or says why it cannot.

start();

async function start() {
  if (typeof WebAssembly !== "object") {
    showFailure("Endroll needs WebAssembly, which this browser lacks or has switched off.");
    return;
  }
  Object.assign(globalThis, { endroll: { startWorker, showCrash } });
  try {
    const wasm = addressOf("wasm");
    const [glue, module] = await Promise.all([
      import(addressOf("glue")),
      compile(wasm).catch(() => compileAfresh(wasm)),
    ]);
    await glue.default({ module_or_path: module });
  } catch (error) {
    await forget(codeFiles());
    showFailure(
      error instanceof WebAssembly.CompileError
        ? "Endroll's program arrived damaged, or this browser is too old to run it. Reload in a minute, or try a newer browser."
        : "Endroll could not be downloaded. Check your connection, and reload.",
    );
    return;
  }
  // Without this the site still works, only not offline.
  keepOffline().catch(() => {});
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

/** This release has now run, so it is fit to be the offline copy. */
async function keepOffline() {
  const registration = await navigator.serviceWorker.register("offline.js");
  const release = { page: location.href.split(/[?#]/)[0], files: codeFiles() };
  const tell = () => (registration.installing ?? registration.waiting ?? registration.active)?.postMessage(release);
  registration.addEventListener("updatefound", tell);
  tell();
}

/** The files whose names change with their content. */
function codeFiles() {
  const links = /** @type {NodeListOf<HTMLLinkElement>} */ (
    document.querySelectorAll("link[rel=stylesheet], #glue, #wasm")
  );
  return [...Array.from(links, (link) => link.href), ...Array.from(document.scripts, (script) => script.src)].filter(
    (address) => address.startsWith(location.origin),
  );
}

/** @param {string} id */
function addressOf(id) {
  const element = /** @type {HTMLLinkElement & HTMLScriptElement} */ (document.getElementById(id));
  return element.href ?? element.src;
}

/**
 * The worker gets the compiled module, so the wasm is downloaded and compiled once.
 * @param {WebAssembly.Module} module
 */
function startWorker(module) {
  const worker = new Worker(addressOf("worker"), { type: "module" });
  worker.postMessage({ glue: addressOf("glue"), module });
  return worker;
}

/** @param {string} cause */
function showCrash(cause) {
  console.error(cause);
  showFailure("Endroll has hit a bug and stopped. Reload to go on: your inputs are in the address.");
  // What is left on the page no longer follows the inputs.
  document.querySelector(".site:not(#frame)")?.remove();
}

/** @param {string} message */
function showFailure(message) {
  if (document.getElementById("failure")) return;
  const alert = Object.assign(document.createElement("p"), { id: "failure", className: "alert", textContent: message });
  alert.setAttribute("role", "alert");
  const loading = document.getElementById("loading");
  if (loading) loading.replaceWith(alert);
  else document.body.prepend(alert);
}
