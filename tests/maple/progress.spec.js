// MapleStory's pages for training, scrolls and HP: what only a browser shows.

import { readFile } from "node:fs/promises";
import { expect, expectFigures, figure, fill, open, test } from "../site.js";

const FIGHTER = "job=110&level=50&weapon=sword-2h&str=230&dex=60&atk=80&weapon_mastery=20&skill=1001004";

const row = (page, name) => page.getByRole("row").filter({ has: page.getByRole("rowheader", { name }) });

test("a map is found by its monsters' nickname, and a server's respawns change its ceiling", async ({ page }) => {
  await open(page, `#/maple/maps?v=1&${FIGHTER}`);
  await expect(page.getByText(/^Train at /).first()).toBeVisible();
  await fill(page, { map: "himes" });
  await expect(row(page, /^Dreamy Ghost/)).toBeVisible();
  await fill(page, { map: "dragon nest left", server: "cosmic" });
  await expectFigures(page, { ceiling_exp_hour: 21679412 }, -1);
});

test("the monster list is saved as CSV, and a row opens its fight", async ({ page }) => {
  await open(page, `#/maple/training?v=1&${FIGHTER}&list.min_level=55&list.max_level=55&list.spawning=1`);
  await expect(row(page, /^Hector/)).toContainText("71.4%");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download CSV" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toContain("\r\nHector,");
  await page.getByRole("link", { name: "Hector", exact: true }).click();
  await expectFigures(page, { line_min: 1060, line_max: 2053 });
});

test("an edited monster is kept for the server, and stays when another is picked", async ({ page }) => {
  await open(page, `#/maple/damage?v=1&${FIGHTER}&monster=5130104`);
  await fill(page, { "monster.hp": 9000 });
  await page.getByRole("button", { name: "Keep these numbers for my server" }).click();
  await fill(page, { monster: "snail" });
  await expect(page).toHaveURL(/own\.1=5130104&own\.1\.hp=9000/);
});

test("scrolling is followed click by click, and survives a reload", async ({ page }) => {
  await open(page, "#/maple/scrolls?v=1&item=1402004&item.atk=92&item.str=3&goal.atk=108&goal.str=10");
  await expectFigures(page, { best_chance: 0.14332 }, 5);
  await page.getByRole("button", { name: "Passed", exact: true }).click();
  await expectFigures(page, { best_chance: 0.36346 }, 5);
  await expect(page).toHaveURL(/now\.slots=6/);
  await page.reload();
  await expect(page.getByText("Use the 60% next.").first()).toBeVisible();
  await page.getByRole("button", { name: "Start a new one" }).click();
  await expectFigures(page, { best_chance: 0.14332 }, 5);
});

test("a boss becomes the HP goal", async ({ page }) => {
  await open(page, "#/maple/hp?v=1&server=legends&job=412&to_level=155&gear.int=40");
  await expectFigures(page, { hp_mean: 3853, resets: null });
  await page.getByRole("table").getByRole("button").filter({ hasText: "Horntail" }).click();
  await expect(figure(page, "resets")).toHaveAttribute("data-value");
  await fill(page, { "goal.hp": "6,000" });
  await expectFigures(page, { resets: 166 });
});

test("a route follows a timed rate", async ({ page }) => {
  await open(page, "#/maple/route?v=1&guess=1&job=230&level=30&to_level=31");
  await fill(page, { measured_exp_hour: 127600 });
  await expectFigures(page, { exp_needed: 63800, hours: 0.5 });
});
