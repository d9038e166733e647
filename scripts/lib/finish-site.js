// Trunk's post-build hook: writes the service worker, with the list of this release's files.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const site = process.env.TRUNK_STAGING_DIR ?? "dist";
/** @param {string} name */
const read = (name) => readFileSync(join(site, name));

// Most chat apps show a preview only if its address is absolute.
const address = process.env.ENDROLL_URL?.replace(/\/*$/, "/");
if (address) {
  const page = read("index.html").toString();
  writeFileSync(join(site, "index.html"), page.replace(/"?preview\.png"?/, `"${new URL("preview.png", address)}"`));
}

const hashed = readdirSync(site).filter((name) => /\.(css|js|wasm)$/.test(name));
const fixed = ["icon.svg", "manifest.json"];
const hash = createHash("sha256");
for (const name of ["index.html", ...hashed, ...fixed]) hash.update(read(name));
const release = { id: hash.digest("hex").slice(0, 16), hashed, fixed };
const source = readFileSync("public/offline.js", "utf8");
writeFileSync(join(site, "offline.js"), `const RELEASE = ${JSON.stringify(release)};\n${source}`);
