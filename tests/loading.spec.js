// The size of a first visit, and what shows while the site loads or when it cannot.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { serve } from "../scripts/lib/static-server.js";
import { control, expect, expectFigures, fill, open, test } from "./site.js";

const COIN_FLIPS = "#/odds?v=1&min=1&max=30&hit=50&hp=200";
const SOLVED = "#/gemstone/unarmed?v=1&udf=246&mm=89&solve=uaf&at_least=0.95";

// Guards against accidents, such as one game's code in another's program. They are not targets.
for (const [game, kilobytes] of Object.entries({ gemstone: 1100, ultima: 1000, maple: 1250 })) {
  test(`a first answer in ${game} needs its own program alone, and at most ${kilobytes} KB gzipped`, async ({
    page,
  }) => {
    const { server, url } = await serve("dist", 0);
    const served = new Set();
    server.on("request", (request) => served.add(request.url.slice(1) || "index.html"));
    await page.goto(`${url}#/${game}`);
    await expect(page.locator("output[data-value]").first()).toBeVisible();
    server.close();
    const total = [...served].reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length, 0);
    console.log(`A first answer in ${game} takes ${Math.round(total / 1000)} KB gzipped.`);
    expect([...served].filter((name) => name.endsWith(".wasm"))).toEqual([expect.stringMatching(`^${game}-`)]);
    expect(total).toBeLessThanOrEqual(kilobytes * 1000);
  });
}

test("a link finds its game however a chat app has spelled it", async ({ page }) => {
  for (const address of ["#%2Fmaple%2Fdamage%3Fv%3D1", "#/Ultima/Fight/", "#gemstone/warding."]) {
    await page.goto("about:blank");
    await open(page, address);
    await expect(page.locator("#heading")).toContainText(new RegExp(address.match(/maple|ultima|gemstone/i)[0], "i"));
  }
});

const goToGame = (page, name) => page.getByRole("navigation", { name: "Games" }).getByRole("link", { name }).click();

test("a visit to another game loses nothing, even what the browser would not store", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await open(page, "#/gemstone/unarmed");
  await fill(page, { uaf: 333 });
  await goToGame(page, "Maple");
  await expect(page.locator("#heading")).toContainText("MapleStory");
  await expect(page.locator("#heading")).toBeFocused();
  await expect(page.locator("main")).toHaveCount(1);
  await goToGame(page, "GemStone");
  await expect(control(page, "uaf")).toHaveValue("333");
  await expect(page).toHaveTitle(/GemStone/);
  await page.goBack();
  await expect(page.locator("#heading")).toContainText("MapleStory");
});

test("the home page has every game's answer and characters, whichever program draws it", async ({ page }) => {
  await open(page, "#/maple/character");
  await goToGame(page, "GemStone");
  await page.evaluate(() => (location.hash = "#/gemstone/character"));
  await fill(page, { name: "Kicker" });
  await goToGame(page, "Maple");
  await page.getByRole("link", { name: "Endroll", exact: true }).click();
  await expect(page.locator(".sample strong")).toHaveText([/\w/, /\w/, /\w/, /\w/]);
  await page.getByRole("link", { name: "Kicker" }).click();
  await expect(page).toHaveTitle(/Kicker.*GemStone/);
});

test("a game that cannot be downloaded says so, and Back still works", async ({ page, problems }) => {
  await open(page, "#/gemstone/unarmed");
  await page.route("**/*.wasm", (route) => route.abort());
  await goToGame(page, "Maple");
  await expect(page.getByRole("alert")).toHaveText(/could not be downloaded/);
  await page.goBack();
  await expect(control(page, "uaf")).toBeVisible();
  await expect(page.locator("#frame")).toHaveCount(0);
  problems.length = 0;
});

/** Makes the first `count` workers end, with no error, as soon as they are given work. */
function endWorkersSilently(count) {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message instanceof Uint8Array && (this.isEnded ||= count-- > 0)) this.terminate();
    else post.call(this, message, ...rest);
  };
}

test("a worker that ends with no error is replaced, and its work is done", async ({ page }) => {
  await page.addInitScript(endWorkersSilently, 1);
  await open(page, SOLVED);
  await expectFigures(page, { solution: 263 });
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("work that ends two workers says so, and the next question is answered", async ({ page }) => {
  await page.addInitScript(endWorkersSilently, 2);
  await open(page, `${COIN_FLIPS}&sweep=hp`);
  await expect(page.getByText("This calculation stopped").first()).toBeVisible();
  await fill(page, { hit: 100 });
  await expect(page.getByText("This calculation stopped")).toHaveCount(0);
  await expectFigures(page, { attacks_mean: 27.0537628502 / 2 }, 8);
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
