// The release site in Chromium, from a keystroke to its answer laid out on the page.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { serve } from "../static-server.js";
import { CASES } from "./cases.js";
import { duration, median, table } from "./table.js";
import { measureVisits } from "./visits.js";
import { whenIdle } from "./window.js";

/** @typedef {import("./cases.js").Case} Case */
/** @typedef {{ ms: number, longestTask: number }} Timing */

/** Typing must never be held up for longer than this. */
const LONGEST_TASK_MS = 50;
/** A quick player's pauses, before the first keystroke and between the rest. */
const [OPENING_PAUSE_MS, TYPING_PAUSE_MS] = [500, 100];

/**
 * @param {(name: string) => boolean} isWanted
 * @param {string[]} sites Folders: the site, and perhaps another to set beside it.
 */
export async function measureBrowser(isWanted, sites) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const hosts = await Promise.all(sites.map((site) => serve(site, 0)));
  try {
    const caption = `Chromium ${browser.version().split(".")[0]}, release site, from keystroke to answer:`;
    const beside = sites.slice(1).map(() => "Beside");
    const print = table(caption, ["Case", "First", "Median", "Slowest", ...beside, "Budget"]);
    const page = await whenIdle(browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" }));
    page.setDefaultTimeout(10_000);
    for (const each of CASES.filter(({ name }) => isWanted(name))) {
      const timings = [];
      for (const { url } of hosts) timings.push(await time(page, url, each).catch((error) => explain(each, error)));
      print(...row(each, timings));
    }
    await page.close();
    await measureVisits(browser, sites, isWanted);
  } finally {
    hosts.forEach(({ server }) => server.close());
    await browser.close();
  }
}

/** @param {Case} each @param {Error} error @returns {Timing[]} */
function explain({ name }, error) {
  console.error(`==> Could not time ${name}: ${error.message.split("\n")[0]}`);
  return [];
}

/**
 * Fails where the site lacks the case's page, key or control, as an older one may.
 * @param {import("@playwright/test").Page} page @param {string} url @param {Case} each
 * @returns {Promise<Timing[]>}
 */
async function time(page, url, each) {
  // Any file of the site will do to reach its storage.
  await page.goto(`${url}manifest.json`);
  await page.evaluate((stored) => {
    localStorage.clear();
    Object.assign(localStorage, stored);
  }, each.stored);
  await page.goto(url + each.link);
  await page.locator("#heading").waitFor();
  // The rest of the sheet is drawn a moment after the answer.
  await page.locator(`[name="${each.control}"]`).first().waitFor({ state: "attached", timeout: 3000 });
  const [alert] = await page.getByRole("alert").allTextContents();
  if (alert) throw new Error(alert);
  return (each.asFiles ? openFiles : typeValues)(page, each);
}

/** @param {Case} each @param {Timing[][]} timings For each site. @returns {[string[], string | false]} */
function row({ name, budget, longestPause = LONGEST_TASK_MS }, [[first, ...warm], ...others]) {
  const middle = (/** @type {Timing[]} */ timings) => median(timings.map(({ ms }) => ms));
  const rest = [...others.map(([first, ...warm]) => (first ? duration(middle(warm)) : "—")), duration(budget)];
  if (!first) return [[name, "—", "—", "—", ...rest], "did not run"];
  const cells = [name, ...[first.ms, middle(warm), Math.max(...warm.map(({ ms }) => ms))].map(duration), ...rest];
  const blocks = median(warm.map(({ longestTask }) => longestTask)) > longestPause;
  return [cells, middle(warm) > budget ? "missed" : blocks && "met, but it holds up typing"];
}

/** @param {import("@playwright/test").Page} page @param {Case} each */
async function typeValues(page, { control, values, figure, selector, attribute, settled = false, rounds = 9 }) {
  const input = page.locator(`:is(input, select, textarea)[name="${control}"]`);
  const isList = await input.evaluate((element) => element instanceof HTMLSelectElement);
  const timings = [];
  for (let round = 0; round <= rounds; round++) {
    const closed = page.locator("details:not([open])", { has: input });
    await closed.evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute("open", "")));
    if (!isList) await input.selectText();
    await page.waitForFunction(() => !document.querySelector("progress"));
    await page.waitForTimeout(round === 0 ? OPENING_PAUSE_MS : TYPING_PAUSE_MS);
    const watched = figure ? `output[name="${figure}"]` : (selector ?? "main");
    const stopwatch = await page.evaluateHandle(startStopwatch, {
      watched,
      attribute: figure ? "data-value" : attribute,
      settled,
    });
    const value = values[round % values.length];
    await (isList ? input.selectOption(value) : page.keyboard.insertText(value));
    timings.push(await stopwatch.evaluate(({ timing }) => timing));
  }
  return timings;
}

/** @param {import("@playwright/test").Page} page @param {Case} each */
async function openFiles(page, { values, asFiles = String, figure, rounds = 3 }) {
  const folder = mkdtempSync(join(tmpdir(), "endroll-bench-"));
  try {
    values.forEach((value, index) => writeFileSync(join(folder, `${index}.txt`), asFiles(value)));
    const timings = [];
    for (let round = 0; round <= rounds; round++) {
      await page.waitForTimeout(OPENING_PAUSE_MS);
      const watched = `output[name="${figure}"]`;
      const stopwatch = await page.evaluateHandle(startStopwatch, { watched, attribute: "data-value", settled: true });
      await page.locator(".form input[type=file]").setInputFiles(join(folder, `${round % values.length}.txt`));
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
    const giveUp = setTimeout(() => reject(new Error(`${watched} did not change within 20 s`)), 20_000);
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
