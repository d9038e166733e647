import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { serve } from "../scripts/lib/static-server.js";
import { expect, expectFigures, test } from "./site.js";

test.use({ serviceWorkers: "allow" });

async function visitOnce(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Really stops the host, which also cuts off the service worker's own requests. */
function unplug(server) {
  server.close();
  server.closeAllConnections();
}

/** Turns a copy of the site into a later release: every hashed file gets a new name, and the old names are gone. */
function releaseAgain(folder) {
  const hashed = readdirSync(folder).filter((name) => /-\w+\.(css|js|wasm)$/.test(name));
  hashed.forEach((name) => renameSync(join(folder, name), join(folder, `next-${name}`)));
  for (const list of [join(folder, "index.html"), join(folder, "checksums.txt")]) {
    writeFileSync(
      list,
      hashed.reduce((text, name) => text.replaceAll(name, `next-${name}`), readFileSync(list, "utf8")),
    );
  }
}

test("after one visit to the home page, every game and the worker run with no network", async ({ page, context }) => {
  const { server, url } = await serve("dist", 0, "/endroll/");
  await visitOnce(page, url);

  unplug(server);

  const later = await context.newPage();
  for (const game of ["gemstone", "ultima", "maple"]) {
    await later.goto(`${url}#/${game}`);
    await later.reload();
    await expect(later.locator("output[data-value]").first()).toBeVisible();
  }
  await later.goto("about:blank");
  await later.goto(`${url}index.html#/gemstone/unarmed?udf=246&mm=89&solve=uaf&at_least=0.95`);
  await expectFigures(later, { solution: 263 });
  expect(later.workers()).toHaveLength(1);
});

test("a new release replaces the old one whole, and leaves the host's other sites alone", async ({ page }, info) => {
  const folder = info.outputPath("site");
  cpSync("dist", folder, { recursive: true });
  const { server, url } = await serve(folder, 0, "/endroll/");
  await visitOnce(page, url);
  const neighbours = ["somebody-else", `endroll ${url}beta/ 1234`];
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), neighbours);
  const before = await page.evaluate(() => caches.keys());

  releaseAgain(folder);
  await page.reload();
  await expect.poll(() => page.evaluate(() => caches.keys())).not.toContain(before[0]);
  expect(await page.evaluate(() => caches.keys())).toEqual([...neighbours, expect.stringContaining(url)]);

  unplug(server);
  await page.reload();
  await expect(page.locator("#heading")).toBeVisible();
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name));
  const code = loaded.filter((name) => /\.(css|js|wasm)$/.test(name));
  expect(code.length).toBeGreaterThan(2);
  expect(code.filter((name) => !name.includes("/next-"))).toEqual([]);
});

test("the browser finds the site fit to install", async ({ page, context, site }) => {
  await visitOnce(page, site);
  const browser = await context.newCDPSession(page);
  expect((await browser.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

/** A copy of the site that the browser has kept for offline use. */
async function visitedCopy(page, info) {
  const folder = info.outputPath("site");
  cpSync("dist", folder, { recursive: true });
  const { server, url } = await serve(folder, 0);
  await visitOnce(page, `${url}#/gemstone`);
  return { folder, server, url };
}

const fileIn = (folder, pattern) => readdirSync(folder).find((name) => pattern.test(name));
const wasmIn = (folder) => fileIn(folder, /(gemstone|endroll)-.*\.wasm$/);

for (const [damage, damaged] of [
  ["cut short", (wasm) => wasm.subarray(0, 9000)],
  ["an HTML page", () => "<!doctype html>"],
]) {
  test(`a new release whose wasm is ${damage} costs nothing once the host is mended`, async ({
    page,
    problems,
  }, info) => {
    const { folder, server } = await visitedCopy(page, info);
    const kept = await page.evaluate(() => caches.keys());
    releaseAgain(folder);
    const path = join(folder, wasmIn(folder));
    const wasm = readFileSync(path);
    writeFileSync(path, damaged(wasm));
    await page.reload();
    await expect(page.getByRole("alert")).toHaveText(/arrived damaged/);
    expect(await page.evaluate(() => caches.keys())).toEqual(kept);
    writeFileSync(path, wasm);
    await page.reload();
    await expect(page.locator("#heading")).toBeVisible();
    unplug(server);
    problems.length = 0;
  });
}

for (const [file, pattern] of [
  ["style sheet", /shell-.*\.css$/],
  ["worker", /worker-.*\.js$/],
  ["program of another game", /maple-.*\.wasm$/],
]) {
  test(`half a ${file} is never kept, and the whole one is once the host is mended`, async ({
    page,
    problems,
  }, info) => {
    const folder = info.outputPath("site");
    cpSync("dist", folder, { recursive: true });
    const name = fileIn(folder, pattern);
    const whole = readFileSync(join(folder, name));
    writeFileSync(join(folder, name), whole.subarray(0, whole.length / 2));
    const { server, url } = await serve(folder, 0);
    // The service worker asks afresh for a file that fails its check, and that is its last word.
    const refetched = new Promise((resolve) =>
      server.on("request", ({ url, headers }) => url.endsWith(name) && headers.pragma === "no-cache" && resolve()),
    );
    await page.goto(`${url}#/gemstone`);
    await refetched;
    await page.waitForTimeout(500);
    expect(await page.evaluate(() => caches.keys())).toEqual([]);

    writeFileSync(join(folder, name), whole);
    await page.reload();
    await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("./")))).toBe(true);
    unplug(server);
    expect(await page.evaluate(async (name) => (await (await fetch(name)).blob()).size, name)).toBe(whole.length);
    problems.length = 0;
  });
}

test("a cached wasm that does not compile is dropped", async ({ page }, info) => {
  const { folder, server } = await visitedCopy(page, info);
  await page.evaluate(
    async (name) => (await caches.open((await caches.keys())[0])).put(name, new Response("junk")),
    wasmIn(folder),
  );
  await page.reload();
  await expect(page.locator("#heading")).toBeVisible();
  unplug(server);
});

test("a host that redirects the folder to index.html works offline", async ({ page }) => {
  const site = await serve("dist", 0);
  const server = createServer((request, response) =>
    request.url === "/"
      ? response.writeHead(302, { Location: "/index.html" }).end()
      : site.server.emit("request", request, response),
  );
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const url = `http://127.0.0.1:${server.address().port}/`;
  await visitOnce(page, url);
  [server, site.server].forEach(unplug);
  await page.goto(`${url}#/odds`);
  await expect(page.locator("#heading")).toBeVisible();
});
