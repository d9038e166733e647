// MapleStory's sheet, Damage, Defense, Bosses and Plan, through the controls alone. The Rust tests hold their figures.

import { control, expect, expectFigures, fill, open, openTool, press, test } from "../site.js";

const STEADY = "job=112&level=200&weapon=sword-2h&str=30000&atk=1999&acc=999&skill=1001004&cap=1000&period=1000";

test("a warrior types a stat window once, and other pages ask about it", async ({ page }) => {
  await open(page, "#/maple/character?v=1");
  await fill(page, { job: 110, level: 50, str: "230 (200+30)", dex: 60, window_max: "505 ~ 894", hp: "640 / 1,000" });
  await fill(page, { wdef: "280 (250+30)", mdef: 50, power_guard: 0 });
  await expectFigures(page, { total_atk: 80, total_hp: 1000 });

  await open(page, "#/maple/damage");
  await fill(page, { monster: "hector", within: 4 });
  await expectFigures(page, { line_min: 1060, line_max: 2053 });
  await expectFigures(page, { hit_chance: 0.714, kill_chance: 0.491 }, 3);
  await openTool(page, "Reach a goal");
  await press(page, "Accuracy to never miss");
  await expectFigures(page, { solution: 88 });

  await open(page, "#/maple/defence");
  await expectFigures(page, { taken_min: 206, taken_max: 221, hits_survived: 4 });
  await press(page, "Touch");
  await expectFigures(page, { taken_max: 118, hits_survived: 8 });
});

test("a slot's search finds an item by its short name, and shows its gain", async ({ page }) => {
  await open(page, "#/maple/character?v=1&guess=1&job=411&level=100");
  await page.locator(".slot > summary", { hasText: /^Hat/ }).click();
  await control(page, "equip.hat").fill("zhelm");
  await expect(page.getByRole("option", { name: /Zakum Helmet/ }).first()).toContainText(/\+[\d.]+% DPS/);
  await control(page, "equip.hat").press("Enter");
  await expectFigures(page, { total_dex: 155 });
});

test("the best AP are found and applied", async ({ page }) => {
  const warrior = "job=110&level=50&equip.weapon=1402003&weapon_mastery=20&skill=1001004&monster=5130104";
  await open(page, `#/maple/plan?v=1&${warrior}&figure=attack_mean`);
  await expectFigures(page, { best_str: 180, best_dex: 82 });
  await press(page, "Apply");
  await expect(control(page, "ap.dex")).toHaveValue("82");
  await expect(page.getByText("Your AP are already at their best.").first()).toBeVisible();
});

test("one of my characters joins the party at a boss", async ({ page }) => {
  await open(page, `#/maple/character?v=1&${STEADY}`);
  await fill(page, { name: "Twin" });
  await open(page, `#/maple/boss?v=1&${STEADY}&hp=9000&uptime=100`);
  await expectFigures(page, { clear_seconds: 482100 }, 2);
  await page.getByLabel("Pick one of my characters").selectOption("Twin");
  await expectFigures(page, { clear_seconds: 241050 }, 2);
});
