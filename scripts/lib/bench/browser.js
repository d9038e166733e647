// The release site in Chromium, from a keystroke to its answer laid out on the page.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { serve } from "../static-server.js";
import { CASES } from "./cases.js";
import { duration, median } from "./table.js";
import { measureVisits } from "./visits.js";
import { whenIdle } from "./window.js";

/** @typedef {import("./cases.js").Case} Case */
/** @typedef {{ ms: number, longestTask: number }} Timing */

/** Typing must never be held up for longer than this. */
const LONGEST_TASK_MS = 50;
/** A quick player's pauses, before the first keystroke and between the rest. */
const [OPENING_PAUSE_MS, TYPING_PAUSE_MS] = [1000, 100];

/** Beside another site, a case counts as slower only past the noise of a median of a few keystrokes. */
const NOISE = { share: 1.15, ms: 1 };

/**
 * @param {string} words Only the cases whose names contain this are run.
 * @param {string[]} sites Folders: the site, and perhaps another to set beside it.
 * @returns {Promise<import("./table.js").Table[]>}
 */
export async function measureBrowser(words, sites) {
  const isWanted = (/** @type {string} */ name) => name.toLowerCase().includes(words.toLowerCase());
  const cases = CASES.filter(({ name }) => isWanted(name));
  if (cases.length === 0 && !isWanted("visits")) throw new Error(`no case has “${words}” in its name`);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const hosts = await Promise.all(sites.map((site) => serve(site, 0)));
  try {
    const rows = [];
    for (const each of cases) {
      console.error(`==> Timing ${each.name}`);
      const timings = [];
      for (const [index, { url }] of hosts.entries()) timings.push(await time(browser, url, each, index > 0));
      rows.push(row(each, timings));
    }
    const caption = `Chromium ${browser.version().split(".")[0]}, release site, from keystroke to answer:`;
    const columns = [
      "Case",
      "First",
      "Median",
      "Slowest",
      "Blocked over 50 ms",
      ...sites.slice(1).map(() => "Beside"),
      "Budget",
    ];
    const visits = isWanted("visits") ? [await measureVisits(browser, sites)] : [];
    return [{ caption, columns, rows }, ...visits].filter((table) => table.rows.length > 0);
  } finally {
    hosts.forEach(({ server }) => server.close());
    await browser.close();
  }
}

/**
 * An older site gives no timings for a case about a page, a key or a figure that it lacks.
 * @param {import("@playwright/test").Browser} browser @param {string} url @param {Case} each @param {boolean} isOlder
 * @returns {Promise<Timing[]>}
 */
async function time(browser, url, each, isOlder) {
  const page = await whenIdle(browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" }));
  await page.goto(url + each.link);
  await page.locator("#heading").waitFor();
  const has = async (/** @type {string} */ selector) => (await page.locator(selector).count()) > 0;
  const isLacking = isOlder && ((await has("[role=alert]")) || !(await has(`[name="${each.figure ?? each.control}"]`)));
  const timings = isLacking ? [] : await (each.asFiles ? openFiles : typeValues)(page, each);
  await page.close();
  return timings;
}

/** @param {Case} each @param {Timing[][]} timings For each site. */
function row({ name, budget }, [[first, ...warm], ...others]) {
  const times = warm.map(({ ms }) => ms);
  const beside = others.map((timings) => median(timings.slice(1).map(({ ms }) => ms)));
  const heldUp = warm.filter(({ longestTask }) => longestTask > LONGEST_TASK_MS).length;
  const cells = [name, ...[first.ms, median(times), Math.max(...times)].map(duration), `${heldUp} of ${warm.length}`];
  const isSlower = beside.some((ms) => median(times) > ms * NOISE.share + NOISE.ms);
  return {
    cells: [...cells, ...beside.map((ms) => (ms ? duration(ms) : "—")), duration(budget)],
    met: median(times) <= budget && !isSlower && heldUp < warm.length / 2,
  };
}

/** @param {import("@playwright/test").Page} page @param {Case} each */
async function typeValues(page, { control, values, figure, selector, attribute, settled = false, rounds = 15 }) {
  const input = page.locator(`:is(input, textarea)[name="${control}"]`);
  const timings = [];
  for (let round = 0; round <= rounds; round++) {
    const closed = page.locator("details:not([open])", { has: input });
    await closed.evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute("open", "")));
    await input.selectText();
    await page.waitForFunction(() => !document.querySelector("progress"));
    await page.waitForTimeout(round === 0 ? OPENING_PAUSE_MS : TYPING_PAUSE_MS);
    const watched = figure ? `output[name="${figure}"]` : (selector ?? "main");
    const stopwatch = await page.evaluateHandle(startStopwatch, {
      watched,
      attribute: figure ? "data-value" : attribute,
      settled,
    });
    await page.keyboard.insertText(values[round % values.length]);
    timings.push(await stopwatch.evaluate(({ timing }) => timing));
  }
  return timings;
}

/** @param {import("@playwright/test").Page} page @param {Case} each */
async function openFiles(page, { values, asFiles = String, figure, rounds = 5 }) {
  const folder = mkdtempSync(join(tmpdir(), "endroll-bench-"));
  try {
    values.forEach((value, index) => writeFileSync(join(folder, `${index}.txt`), asFiles(value)));
    const timings = [];
    for (let round = 0; round <= rounds; round++) {
      await page.waitForTimeout(OPENING_PAUSE_MS);
      const watched = `output[name="${figure}"]`;
      const stopwatch = await page.evaluateHandle(startStopwatch, { watched, attribute: "data-value", settled: true });
      await page.locator("input[type=file]").setInputFiles(join(folder, `${round % values.length}.txt`));
      timings.push(await stopwatch.evaluate(({ timing }) => timing));
    }
    return timings;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * Runs in the page. Times the next keystroke or chosen file until what is watched has changed and the page is laid out again.
 * @param {{ watched: string, attribute?: string, settled: boolean }} what
 * @returns {{ timing: Promise<Timing> }}
 */
function startStopwatch({ watched, attribute, settled }) {
  /** @param {Element} element */
  const shown = (element) => (attribute ? element.getAttribute(attribute) : element.textContent);
  const read = () => Array.from(document.querySelectorAll(watched), shown).join("");
  const before = read();
  let [start, longestTask] = [NaN, 0];
  for (const kind of ["beforeinput", "change"]) {
    addEventListener(kind, (event) => (start ||= event.timeStamp), { capture: true, once: true });
  }

  /** @param {PerformanceEntry[]} tasks Those of 50 ms or more, which are all that the browser reports. */
  const note = (tasks) => (longestTask = Math.max(longestTask, ...tasks.map((task) => task.duration)));
  const longTasks = new PerformanceObserver((list) => note(list.getEntries()));
  longTasks.observe({ type: "longtask" });

  const timing = new Promise((resolve, reject) => {
    const giveUp = setTimeout(() => reject(new Error(`${watched} did not change within a minute`)), 60_000);
    const changes = new MutationObserver(async () => {
      if ([before, ""].includes(read()) || (settled && document.querySelector("progress"))) return;
      changes.disconnect();
      // Leptos updates the rest of the page in microtasks. A timer would see them out too, but waits for the next frame.
      for (let turn = 0; turn < 100; turn++) await undefined;
      document.body.getBoundingClientRect();
      const ms = performance.now() - start;
      clearTimeout(giveUp);
      await new Promise((later) => setTimeout(later, 30));
      note(longTasks.takeRecords());
      longTasks.disconnect();
      resolve({ ms, longestTask });
    });
    changes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  });
  return { timing };
}
