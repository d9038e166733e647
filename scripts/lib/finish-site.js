// Trunk's post-build hook: bundles the style sheets and the loader, packs the wasm, and writes the service worker.

import { buildSync } from "esbuild";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { pack } from "./pack-wasm.js";
import { fingerprint, writeServiceWorker } from "./release.js";

const site = process.env.TRUNK_STAGING_DIR ?? "dist";
const isRelease = process.env.TRUNK_PROFILE === "release";
let page = readFileSync(join(site, "index.html"), "utf8");

/** @param {string} entry */
function bundle(entry) {
  return buildSync({
    entryPoints: [entry],
    bundle: true,
    external: ["icon.svg"],
    minify: true,
    format: "esm",
    write: false,
  }).outputFiles[0].contents;
}

/**
 * Writes a file under a name that changes with its content, and points the page at it.
 * @type {(reference: string, stem: string, content: Uint8Array) => void}
 */
function publish(reference, stem, content) {
  const name = `${stem}-${fingerprint([content])}${extname(reference)}`;
  rmSync(join(site, reference), { force: true });
  writeFileSync(join(site, name), content);
  page = page.replace(reference, name);
}

const [glue, wasm] = [".js", ".wasm"].map((ending) => readdirSync(site).filter((name) => name.endsWith(ending))[0]);
publish(glue, "endroll", bundle(join(site, glue)));
if (isRelease) publish(wasm, "endroll", pack(readFileSync(join(site, wasm))));
publish("public/loader/boot.js", "boot", bundle("public/loader/boot.js"));
publish("style/site.css", "site", bundle("style/site.css"));

// Most chat apps show a preview only if its address is absolute.
const address = process.env.ENDROLL_URL?.replace(/\/*$/, "/");
if (address) page = page.replace(/"?preview\.png"?/, `"${new URL("preview.png", address)}"`);

writeFileSync(join(site, "index.html"), page);
writeServiceWorker(site);
