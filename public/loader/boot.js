// Starts the wasm: in the page, and again in the page's worker.

import { SECTION, unpack } from "./unpack.js";

/** @typedef {{ default: (from: { module_or_path: WebAssembly.Module }) => Promise<unknown> }} Glue */

if (typeof document === "undefined") {
  addEventListener("message", startInWorker, { once: true });
} else {
  startInPage();
}

/** @param {MessageEvent<{ glue: string, module: WebAssembly.Module }>} event */
function startInWorker({ data }) {
  run(data.glue, data.module).catch(reportError);
}

async function startInPage() {
  if (typeof WebAssembly !== "object") {
    showFailure("Endroll needs WebAssembly, which this browser lacks or has switched off.");
    return;
  }
  Object.assign(globalThis, { endroll: { startWorker, showCrash } });
  try {
    await run(addressOf("glue"), await download(addressOf("wasm")));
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

/**
 * @param {string} glue The address of wasm-bindgen's JavaScript.
 * @param {WebAssembly.Module} wasm
 */
async function run(glue, wasm) {
  /** @type {Glue} */
  const { default: start } = await import(glue);
  await start({ module_or_path: wasm });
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
  const worker = new Worker(import.meta.url, { type: "module" });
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
