// The body of `scripts/bench`. Usage: node main.js all|native|browser WORDS [OTHER_SITE]

import { cpus, loadavg } from "node:os";
import { measureBrowser } from "./browser.js";
import { measureNative } from "./native.js";
import { markdown } from "./table.js";

const [part, words, ...beside] = process.argv.slice(2);
const load = loadavg()[0].toFixed(1);
const tables = [];
if (part !== "browser") tables.push(measureNative());
if (part !== "native") tables.push(...(await measureBrowser(words, ["dist", ...beside])));

console.log(
  `Measured by \`scripts/bench\` on ${cpus().length} cores of ${cpus()[0].model.trim()}, from a load of ${load}.`,
);
for (const table of tables) console.log(`\n${markdown(table)}`);

const missed = tables.flatMap((table) => table.rows).filter((row) => !row.met);
for (const row of missed) console.error(`error: over budget: ${row.cells[0]}`);
process.exitCode = missed.length > 0 ? 1 : 0;
