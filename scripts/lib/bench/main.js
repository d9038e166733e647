// The body of `scripts/bench`. Usage: node main.js all|native|browser WORDS [OTHER_SITE]

import { cpus, loadavg } from "node:os";
import { measureBrowser } from "./browser.js";
import { measureNative } from "./native.js";
import { tally } from "./table.js";

const [part, words, ...beside] = process.argv.slice(2);
const isWanted = (/** @type {string} */ name) => name.toLowerCase().includes(words.toLowerCase());

const machine = `${cpus().length} cores of ${cpus()[0].model.trim()}`;
console.log(`Measured by \`scripts/bench\` on ${machine}, from a load of ${loadavg()[0].toFixed(1)}.`);
if (part !== "browser") measureNative(isWanted);
if (part !== "native") await measureBrowser(isWanted, ["dist", ...beside]);

if (tally.rows === 0) console.error(`error: no case has “${words}” in its name`);
for (const name of tally.missed) console.error(`error: missed its budget: ${name}`);
process.exitCode = tally.rows === 0 || tally.missed.length > 0 ? 1 : 0;
