// The size of a first visit, and what shows while the site loads or when it cannot.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { serve } from "../scripts/lib/static-server.js";
import { control, expect, open, test } from "./site.js";

// A guard against accidents, not a target.
const LIMIT = 1_400_000;

test.describe("a first visit", () => {
  test.use({ serviceWorkers: "allow" });

  test("transfers at most 1.4 MB gzipped, worker and offline copy included", async ({ page }) => {
    const { server, url } = await serve("dist", 0);
    const served = [];
    server.on("request", (request) => served.push(request.url.slice(1) || "index.html"));
    await page.goto(`${url}#/maple/training`);
    await expect(page.getByRole("rowheader").first()).toBeVisible();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    server.close();
    // A browser asks for the home-screen icons when it sees fit.
    const icons = readdirSync("dist").filter((name) => name.startsWith("icon-") && !served.includes(name));
    const total = [...served, ...icons].reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length, 0);
    console.log(`A first visit is ${total} bytes gzipped.`);
    expect(total).toBeLessThanOrEqual(LIMIT);
  });
});

test("the frame shows before the wasm arrives", async ({ page }) => {
  const { promise, resolve } = withResolvers();
  await page.route("**/*.wasm", (route) => promise.then(() => route.continue()));
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("progressbar", { name: "Loading" })).toBeVisible();
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  resolve();
  await expect(page.locator("#frame")).toHaveCount(0);
});

function withResolvers() {
  let resolve;
  const promise = new Promise((settle) => (resolve = settle));
  return { promise, resolve };
}

test("a failed download says so", async ({ page, problems }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert")).toHaveText(/could not be downloaded/);
  problems.length = 0;
});

test("a browser without WebAssembly is told so", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(page.getByRole("alert")).toHaveText(/needs WebAssembly/);
});

test("a panic says so, and leaves no stale figure", async ({ page, problems }) => {
  await open(page, "#/gemstone/unarmed");
  // Leptos panics if it cannot make an element, and a message about bad input needs one.
  await page.evaluate(() => {
    document.createElement = () => {
      delete document.createElement;
      throw new Error("no elements");
    };
  });
  await control(page, "uaf").fill("oops");
  await expect(page.getByRole("alert")).toHaveText(/hit a bug/);
  await expect(page.locator("output")).toHaveCount(0);
  problems.length = 0;
});

test("the page allows no inline script and no other origin", async ({ page, problems }) => {
  await open(page, "");
  const policy = await page.locator("meta[http-equiv='Content-Security-Policy']").getAttribute("content");
  const sources = new Set(policy.split(";").flatMap((rule) => rule.trim().split(" ").slice(1)));
  expect([...sources].sort()).toEqual(["'none'", "'self'", "'wasm-unsafe-eval'"]);
  await expect(page.addScriptTag({ content: "document.title = 'ran'" })).rejects.toThrow(/Content Security Policy/);
  problems.length = 0;
});

test("a chat preview has a description and a picture", async ({ page }) => {
  await open(page, "");
  const content = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await content("description")).toContain("GemStone IV");
  expect((await page.request.get(await content("image"))).headers()["content-type"]).toBe("image/png");
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says what it needs", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("noscript p")).toBeVisible();
  });
});
