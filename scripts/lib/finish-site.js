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

/** @type {string[]} */
const hashes = [];

/**
 * wasm-bindgen ends each import's name in a random hash, which no compressor can shrink. Numbers of the same length
 * do as well, as long as the wasm and its JavaScript get the same ones.
 * @param {Uint8Array} content
 */
function withPlainNames(content) {
  const numbered = Buffer.from(content)
    .toString("latin1")
    .replace(/(__wbg_\w+_)([0-9a-f]{16})/g, (_, name, hash) => {
      if (!hashes.includes(hash)) hashes.push(hash);
      return name + String(hashes.indexOf(hash)).padStart(hash.length, "0");
    });
  return Buffer.from(numbered, "latin1");
}

const [glue, wasm] = [".js", ".wasm"].map((ending) => readdirSync(site).filter((name) => name.endsWith(ending))[0]);
publish(glue, "endroll", withPlainNames(bundle(join(site, glue))));
const module = withPlainNames(readFileSync(join(site, wasm)));
publish(wasm, "endroll", isRelease ? pack(module) : module);
publish("public/loader/worker.js", "worker", bundle("public/loader/worker.js"));
publish("public/loader/boot.js", "boot", bundle("public/loader/boot.js"));
publish("style/site.css", "site", bundle("style/site.css"));

// Most chat apps show a preview only if its address is absolute.
const address = process.env.ENDROLL_URL?.replace(/\/*$/, "/");
if (address) page = page.replace(/"?preview\.png"?/, `"${new URL("preview.png", address)}"`);

writeFileSync(join(site, "index.html"), page);
writeServiceWorker(site);
