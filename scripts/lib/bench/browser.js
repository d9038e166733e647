// The release site in Chromium, from a keystroke to its answer laid out on the page.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { serve } from "../static-server.js";
import { CASES } from "./cases.js";
import { duration } from "./table.js";

/** @typedef {import("./cases.js").Case} Case */
/** @typedef {{ ms: number, longestTask: number }} Timing */

/** Typing must never be held up for longer than this. */
const LONGEST_TASK_MS = 50;
/** A quick player's pauses, before the first keystroke and between the rest. */
const [OPENING_PAUSE_MS, TYPING_PAUSE_MS] = [1000, 100];

/**
 * @param {string} words Only the cases whose names contain this are run.
 * @returns {Promise<import("./table.js").Table>}
 */
export async function measureBrowser(words) {
  const cases = CASES.filter(({ name }) => name.toLowerCase().includes(words.toLowerCase()));
  if (cases.length === 0) throw new Error(`no case has “${words}” in its name`);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const { server, url } = await serve("dist", 0);
  try {
    const rows = [];
    for (const each of cases) {
      console.error(`==> Timing ${each.name}`);
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
      await page.goto(url + each.link);
      rows.push(row(each, await (each.asFiles ? openFiles : typeValues)(page, each)));
      await page.close();
    }
    const caption = `Chromium ${browser.version().split(".")[0]}, release site, from keystroke to answer:`;
    return { caption, columns: ["Case", "First", "Median", "Slowest", "Blocked over 50 ms", "Budget"], rows };
  } finally {
    server.close();
    await browser.close();
  }
}

/** @param {Case} each @param {Timing[]} timings */
function row({ name, budget, mayBlock = false }, [first, ...warm]) {
  const times = warm.map(({ ms }) => ms).sort((a, b) => a - b);
  const median = times[Math.floor(times.length / 2)];
  const heldUp = warm.filter(({ longestTask }) => longestTask > LONGEST_TASK_MS).length;
  const cells = [name, ...[first.ms, median, Math.max(...times)].map(duration), `${heldUp} of ${warm.length}`];
  return { cells: [...cells, duration(budget)], met: median <= budget && (mayBlock || heldUp < warm.length / 2) };
}

/** @param {import("@playwright/test").Page} page @param {Case} each */
async function typeValues(page, { control, values, figure, selector, attribute, settled = false, rounds = 15 }) {
  const input = page.locator(`:is(input, textarea)[name="${control}"]`);
  const timings = [];
  for (let round = 0; round <= rounds; round++) {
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
