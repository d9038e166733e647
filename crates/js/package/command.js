#!/usr/bin/env node
import { evaluate } from "./node.js";

const links = process.argv.slice(2);
if (links.length !== 1 || ["-h", "--help"].includes(links[0])) {
  console.error("usage: endroll 'LINK'\nPrints the link's figures and tables as JSON. Quote it: # and & mean something to a shell.");
  process.exit(links.length === 1 ? 0 : 2);
}
try {
  console.log(JSON.stringify(evaluate(links[0]), null, 2));
} catch (error) {
  const { code, message } = /** @type {import("./index.d.ts").RefusedLink} */ (error);
  console.error(`endroll: ${message} (${code})`);
  process.exitCode = 1;
}
