// Tells the service worker which files make up a release.

import { buildSync } from "esbuild";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const SERVICE_WORKER = "offline.js";

/** @param {Uint8Array[]} contents */
export function fingerprint(contents) {
  return createHash("sha256").update(Buffer.concat(contents)).digest("hex").slice(0, 16);
}

/** @param {string} site A folder that holds a built site. */
export function writeServiceWorker(site) {
  const hashed = readdirSync(site).filter((name) => /\.(css|js|wasm)$/.test(name) && name !== SERVICE_WORKER);
  const fixed = ["icon.svg", "manifest.json"];
  const id = fingerprint(["index.html", ...fixed].map((name) => readFileSync(join(site, name))));
  buildSync({
    entryPoints: [`public/loader/${SERVICE_WORKER}`],
    outfile: join(site, SERVICE_WORKER),
    define: { RELEASE: JSON.stringify({ id, hashed, fixed }) },
    minify: true,
  });
}
