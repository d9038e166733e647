// The MapleStory pages that share the damage page's character.

import { readFile } from "node:fs/promises";
import { control, expect, expectFigures, figure, fill, open, test } from "./site.js";

const FIGHTER = "job=110&level=50&weapon=sword-2h&str=230&dex=60&atk=80&weapon_mastery=20&skill=1001004";

const goTo = (page, name) => page.locator("nav.pages, nav.also").getByRole("link", { name }).click();
const row = (page, name) => page.getByRole("row").filter({ has: page.getByRole("rowheader", { name }) });
const numbers = async (cells) => (await cells.allTextContents()).map((text) => Number(text.replace(/[^\d.]/g, "")));

test("the character goes through every page and back", async ({ page }) => {
  await open(page, `#/maple/damage?v=1&${FIGHTER}&monster=5130104`);
  await goTo(page, "Defense");
  await fill(page, { wdef: 280 });
  for (const name of ["Maps", "Training", "Bosses", "Death", "Tables", "Damage"]) {
    await goTo(page, name);
    await expect(page.locator("#heading")).toContainText(name);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  await expectFigures(page, { line_min: 1060, line_max: 2053 });
  await goTo(page, "Defense");
  await expect(control(page, "wdef")).toHaveValue("280");
});

test("the training list is filtered, sorted and saved, and a row opens exactly", async ({ page }) => {
  await open(page, `#/maple/training?v=1&${FIGHTER}`);
  await expect(page.getByText("counts one monster at a time")).toBeVisible();
  await fill(page, { "list.group": "world", "list.min_level": 55, "list.max_level": 56 });
  const levels = page.locator("tbody td:last-child");
  await expect.poll(async () => [...new Set(await numbers(levels))].sort()).toEqual([55, 56]);
  await expect(row(page, /^Hector/)).toContainText("71.4%");

  await page.getByRole("button", { name: "Level", exact: true }).click();
  const sorted = await numbers(levels);
  expect(sorted).toEqual(sorted.toSorted((a, b) => b - a));

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download CSV" }).click();
  const lines = (await readFile(await (await download).path(), "utf8")).trim().split("\r\n");
  expect(lines).toHaveLength(sorted.length + 1);
  const listed = Number(lines.find((line) => line.startsWith("Hector,")).split(",")[3]);

  await page.getByRole("link", { name: "Hector", exact: true }).click();
  await expectFigures(page, { line_min: 1060, line_max: 2053 });
  await expect(figure(page, "attacks_mean")).toHaveAttribute("data-value");
  const exact = Number(await figure(page, "attacks_mean").getAttribute("data-value"));
  expect(Math.abs(listed / exact - 1)).toBeLessThan(0.01);
});

test("a monster of the player's own joins the training list", async ({ page }) => {
  await open(page, `#/maple/damage?v=1&${FIGHTER}&monster=5130104`);
  await fill(page, { "monster.exp": 99999 });
  await page.getByRole("tab", { name: "Saved" }).click();
  await page.locator(".tool").getByLabel("Name").fill("<b>Gold Hector");
  await page.getByRole("button", { name: "Save monster" }).click();
  await goTo(page, "Training");
  await expect(page.locator("tbody tr").first()).toContainText("<b>Gold Hector");
  await page.getByRole("link", { name: "<b>Gold Hector" }).click();
  await expectFigures(page, { line_min: 1060, line_max: 2053 });
});

test("a warrior is hit by Hector", async ({ page }) => {
  await open(page, "#/maple/defence?v=1&job=110&level=50");
  await fill(page, { str: 230, dex: 60, hp: "1,000", wdef: 280, mdef: 50, monster: "hector" });
  await expectFigures(page, {
    taken_min: 206,
    taken_max: 221,
    safe_hp: 222,
    safe_hp_hyper_body: 139,
    hits_survived: 4,
  });
  await page.getByRole("button", { name: "Touch" }).click();
  await expectFigures(page, { taken_min: 105, taken_max: 118, hits_survived: 8 });
  await expect(row(page, "With +60%")).toContainText("1,600");
  await fill(page, { power_guard: 30 });
  await expect(page.getByText("Power Guard returns nothing here")).toBeVisible();
  await fill(page, { acc: 70 });
  await expectFigures(page, { taken_max: 71, returned_max: 47 });

  await fill(page, { hp: "lots" });
  await expect(page.getByRole("alert")).toContainText("not a number");
  await expectFigures(page, { hits_survived: null, taken_max: 71 });
});

test("a map is chosen from the ranking, and a server's respawns change its ceiling", async ({ page }) => {
  await open(page, `#/maple/maps?v=1&${FIGHTER}`);
  await expect(page.getByText(/^Train at /).first()).toBeVisible();
  await fill(page, { map: "dragon nest left", respawn: "cosmic" });
  await expect(figure(page, "ceiling_exp_hour")).toHaveText("21,679,412");
  await expect(row(page, /^Skelosaurus/)).toBeVisible();
});

test("a saved build joins the party at a boss", async ({ page }) => {
  const steady = "job=112&level=200&weapon=sword-2h&str=30000&atk=1999&acc=999&skill=1001004&cap=1000&period=1000";
  await open(page, `#/maple/boss?v=1&${steady}`);
  await expectFigures(page, { boss_hp: 482100000, clear_seconds: 482100 }, 2);
  await page.getByRole("tab", { name: "Saved" }).click();
  await page.locator(".tool").getByLabel("Name").fill("Twin");
  await page.getByRole("button", { name: "Save build" }).click();
  await page.getByLabel("Fill from a saved build").selectOption("Twin");
  await expectFigures(page, { clear_seconds: 241050 }, 2);
  await expect(page).toHaveURL(/party\.1\.dps=1000/);
});

test("a death under each rule", async ({ page }) => {
  await open(page, "#/maple/death?v=1");
  await fill(page, { job: 100, level: 12, luk: 10 });
  await expectFigures(page, {
    loss_inverse_luk: 0.07,
    loss_linear_luk: 0.09,
    loss_by_class: 0.1,
    points_by_class: 214,
  });
  await fill(page, { job: 510 });
  await expect(figure(page, "loss_by_class")).toHaveText("No rate known");
  await fill(page, { death: "town" });
  await expectFigures(page, { loss_inverse_luk: 0.01, loss_by_class: 0.01 });
});

test("the tables follow the level and the Combo level", async ({ page }) => {
  await open(page, "#/maple/tables?v=1");
  await fill(page, { level: 120, "table.combo": 1 });
  await expect(row(page, "160").getByRole("cell")).toHaveText(["60%", "60%", "0%"]);
  await expect(row(page, /^3$/).first().getByRole("cell")).toHaveText(["100%", "100%", "110%"]);
});
