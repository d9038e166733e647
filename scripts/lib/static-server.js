// A plain static server on localhost, for `scripts/serve` and the tests.
// Usage: node static-server.js FOLDER PORT [/SUB/FOLDER/]

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @type {Record<string, string>} */
export const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  ".xml": "application/xml",
};

/**
 * @param {string} folder
 * @param {number} port 0 for any free one.
 * @param {string} base The path that the folder appears under.
 * @returns {Promise<{ server: import("node:http").Server, url: string }>}
 */
export function serve(folder, port, base = "/") {
  const server = createServer(async (request, response) => {
    try {
      // Parsing resolves any `..`, so the path stays inside the folder.
      const path = new URL(request.url ?? "/", "http://localhost").pathname.replace(/\/$/, "/index.html");
      if (!path.startsWith(base)) throw new Error("outside the site");
      const body = await readFile(join(folder, path.slice(base.length)));
      response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body);
    } catch {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found");
    }
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const bound = /** @type {import("node:net").AddressInfo} */ (server.address()).port;
      resolve({ server, url: `http://127.0.0.1:${bound}${base}` });
    });
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder, port, base] = process.argv.slice(2);
  try {
    const { url } = await serve(folder, Number(port), base);
    console.log(`Endroll is at ${url} (Ctrl+C stops it)`);
  } catch (error) {
    console.error(`error: cannot serve on port ${port}: ${error instanceof Error ? error.message : error}`);
    console.error("Choose another with PORT=…");
    process.exit(1);
  }
}
