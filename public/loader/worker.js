// Starts the wasm in the page's worker, from the module that the page has compiled.

/** @param {MessageEvent<{ glue: string, module: WebAssembly.Module }>} event */
async function start({ data }) {
  const glue = await import(data.glue);
  await glue.default({ module_or_path: data.module });
}

addEventListener("message", (event) => start(event).catch(reportError), { once: true });
