// Downloads the wasm and starts it, or says why it cannot.

import { SECTION, unpack } from "./unpack.js";

start();

async function start() {
  if (typeof WebAssembly !== "object") {
    showFailure("Endroll needs WebAssembly, which this browser lacks or has switched off.");
    return;
  }
  Object.assign(globalThis, { endroll: { startWorker, showCrash } });
  try {
    const [glue, module] = await Promise.all([import(addressOf("glue")), download(addressOf("wasm"))]);
    await glue.default({ module_or_path: module });
  } catch (error) {
    showFailure(
      error instanceof WebAssembly.CompileError
        ? "This browser could not run Endroll. Reload, or try a newer browser."
        : "Endroll could not be downloaded. Check your connection, and reload.",
    );
    return;
  }
  // Without it the site still works, only not offline.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

/** @param {string} address */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  const [packed] = WebAssembly.Module.customSections(module, SECTION);
  return packed ? WebAssembly.compile(unpack(packed)) : module;
}

/** @param {string} id */
function addressOf(id) {
  return /** @type {HTMLLinkElement} */ (document.getElementById(id)).href;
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
