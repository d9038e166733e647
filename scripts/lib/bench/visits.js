// The time from opening a link to its first figure, on a first visit and on a return.
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { TYPES } from "../static-server.js";
import { duration, median, rounded, table } from "./table.js";
import { whenIdle } from "./window.js";

const [BYTES_PER_MS, LATENCY_MS, PACKET_BYTES] = [10e6 / 8 / 1000, 40, 16_000];
const ROUNDS = 5;

/** Budgets are in milliseconds. */
const GAMES = [
  { name: "GemStone", link: "#/gemstone/unarmed?v=1&uaf=418&udf=246&mm=89&roll=20", first: 1300, again: 450 },
  { name: "Ultima", link: "#/ultima/attack?v=1&attacker=avatar&weapon=sword&defender=troll", first: 1300, again: 450 },
  {
    name: "MapleStory",
    link: "#/maple/damage?v=1&job=110&level=50&weapon=sword-2h&str=230&dex=60&atk=80&skill=1001004&monster=5130104",
    first: 1500,
    again: 450,
  },
];

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string[]} sites Folders: the site, and perhaps another to set beside it.
 * @param {(name: string) => boolean} isWanted
 */
export async function measureVisits(browser, sites, isWanted) {
  const columns = ["Visit", "Median", ...(sites.length > 1 ? ["Beside", "Ratio"] : []), "Budget"];
  const print = table("From opening a link to its first figure, gzipped, at 10 Mbit/s and 40 ms:", columns);
  const hosts = await Promise.all(sites.map(slowHost));
  for (const game of GAMES.filter(({ name }) => isWanted(`${name} visits`))) {
    /** @type {{ first: number, again: number }[][]} */
    const times = sites.map(() => []);
    // In turns, so that whatever else the machine is doing slows both alike.
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, { url }] of hosts.entries()) times[index].push(await visitTwice(browser, url + game.link));
    }
    for (const visit of /** @type {const} */ (["first", "again"])) {
      const [ours, theirs] = times.map((visits) => median(visits.map((each) => each[visit])));
      const name = `${game.name}: ${visit === "first" ? "first" : "return"} visit`;
      const beside = theirs ? [duration(theirs), rounded(ours / theirs)] : [];
      print([name, duration(ours), ...beside, duration(game[visit])], ours > game[visit] && "missed");
    }
  }
  hosts.forEach(({ server }) => server.close());
}

/** @param {import("@playwright/test").Browser} browser @param {string} url */
async function visitTwice(browser, url) {
  const context = await browser.newContext();
  await context.addInitScript(() => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector("output[data-value]")) return;
      document.documentElement.dataset.firstFigure = String(performance.now());
      watcher.disconnect();
    });
    watcher.observe(document, { subtree: true, childList: true, attributes: true });
  });
  const pages = [await context.newPage(), await whenIdle(context.newPage())];
  const visit = async (/** @type {import("@playwright/test").Page} */ page) => {
    await page.goto(url, { waitUntil: "commit" });
    const ms = Number(await page.locator("html[data-first-figure]").getAttribute("data-first-figure"));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await sleep(500);
    await page.close();
    return ms;
  };
  const visits = { first: await visit(pages[0]), again: await visit(pages[1]) };
  await context.close();
  return visits;
}

/**
 * Serves a folder over one slow line. The browser's own throttling would miss the service worker's requests.
 * @param {string} folder
 */
async function slowHost(folder) {
  const zipped = new Map(readdirSync(folder).map((name) => [name, gzipSync(readFileSync(join(folder, name)))]));
  let lineFreeAt = 0;
  const server = createServer(async (request, response) => {
    const name = new URL(request.url ?? "/", "http://localhost").pathname.slice(1) || "index.html";
    const body = zipped.get(name);
    if (!body) return response.writeHead(404).end();
    await sleep(LATENCY_MS);
    const caching = /-\w{8,}\./.test(name) ? "max-age=31536000, immutable" : "no-cache";
    response.writeHead(200, {
      "Content-Type": TYPES[extname(name)],
      "Content-Encoding": "gzip",
      "Cache-Control": caching,
    });
    for (let sent = 0; sent < body.length; sent += PACKET_BYTES) {
      const packet = body.subarray(sent, sent + PACKET_BYTES);
      // A timer that fires a little late must not leave the line idle.
      lineFreeAt = Math.max(lineFreeAt, performance.now() - 5) + packet.length / BYTES_PER_MS;
      await sleep(Math.max(0, lineFreeAt - performance.now()));
      response.write(packet);
    }
    response.end();
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  return { server, url: `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/` };
}
