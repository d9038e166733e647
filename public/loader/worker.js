// Starts the wasm in the page's worker, from the module that the page has compiled.

/** @param {MessageEvent<{ glue: string, module: WebAssembly.Module, lock: string }>} event */
async function start({ data }) {
  const [glue] = await Promise.all([import(data.glue), holdForLife(data.lock)]);
  await glue.default({ module_or_path: data.module });
}

/** The page waits for this lock, to learn when the worker ends. Plain HTTP has no locks. @param {string} lock */
function holdForLife(lock) {
  return new Promise((held) => {
    const hold = () => new Promise(() => held(undefined));
    if (navigator.locks) navigator.locks.request(lock, hold).catch(held);
    else held(undefined);
  });
}

addEventListener("message", (event) => start(event).catch(reportError), { once: true });
