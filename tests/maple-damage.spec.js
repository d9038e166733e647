// One character of each class, built through the controls alone. The figures are from the builds that the formula
// crate is tested against.

import { control, expect, expectFigures, figure, fill, open, test } from "./site.js";

test.beforeEach(({ page }) => open(page, "#/maple/damage?v=1"));

test("a beginner swings a sword", async ({ page }) => {
  await fill(page, { level: 20, weapon: "sword-1h", dex: 108, atk: 27, monster: "snail" });
  await expectFigures(page, { line_min: 29, line_max: 33, hit_chance: 1, attacks_mean: 1 });
});

test("a warrior who knows only the top of the range", async ({ page }) => {
  await fill(page, { job: 110, level: 50, str: 230, dex: 60, window_max: 894 });
  await expect(control(page, "weapon")).toHaveValue("sword-2h");
  await expect(control(page, "atk")).toHaveValue("80");
  await fill(page, { skill: 1001004, final_attack: 0, monster: "hector", within: 4 });
  await expectFigures(page, { window_min: 505, line_min: 1060, line_max: 2053, acc_needed: 88 });
  await expectFigures(page, { hit_chance: 0.714, kill_chance: 0.491 }, 3);
  await expect(page.getByText("At least 1, at most the cap", { exact: true })).toBeVisible();
});

test("a magician sees magic, and no weapon attack", async ({ page }) => {
  await fill(page, { job: 200, level: 25, skill: 2001005, int: 112, magic: 150, monster: "zmush" });
  await expect(control(page, "atk")).toHaveCount(0);
  await expectFigures(page, { line_min: 141, line_max: 235 });
  await fill(page, { rules: "forum" });
  await expectFigures(page, { line_min: 142, line_max: 237 });
});

test("a bowman picks a target down the line of Iron Arrow", async ({ page }) => {
  await fill(page, { job: 320, level: 55, str: 55, dex: 250, atk: 80 });
  await fill(page, { skill: 3201005, final_attack: 0, monster: "coolie" });
  await expectFigures(page, { line_min: 585, line_max: 1199, crit_min: 910, crit_max: 1865 });
  await page.getByRole("button", { name: "6", exact: true }).click();
  await expectFigures(page, { line_min: 345, line_max: 707 });
});

test("a thief throws with Sharp Eyes and Shadow Partner", async ({ page }) => {
  await fill(page, { job: 412, level: 160, str: 25, dex: 150, luk: 900, atk: 140 });
  await fill(page, { skill: 4121007, sharp_eyes: 30, monster: "horntail head b" });
  await expectFigures(page, { line_min: 3069, line_max: 8070, crit_max: 20982, attack_min: 3 * (3069 + 1534) });
  await expect(page.getByRole("heading", { name: "Damage of a whole attack" })).toBeVisible();
});

test("a pirate's Barrage, on a monster whose defence is typed over", async ({ page }) => {
  await fill(page, { job: 512, level: 150, str: 800, dex: 120, atk: 140 });
  await fill(page, { skill: 5121007, monster: "skele", "monster.level": 140, "monster.wdef": 1200 });
  await expectFigures(page, { line_min: 5407, line_max: 45484 });
  await fill(page, { monster: "hector" });
  await expect(control(page, "monster.wdef")).toHaveValue("120");
});

test("a job and a level give a starting point, and Undo brings the old character back", async ({ page }) => {
  await page.getByRole("link", { name: "Fighter on Hector" }).click();
  await fill(page, { job: 411 });
  await expect(control(page, "skill")).toHaveValue("4001344");
  await expect(page.getByText("are a starting point").first()).toBeVisible();
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(control(page, "str")).toHaveValue("230");
});

test("a new job drops the last one's skills", async ({ page }) => {
  await page.getByRole("link", { name: "Hero with Combo Attack" }).click();
  await expectFigures(page, { line_min: 14175, line_max: 27955, combo_multiplier: 1.9 });
  await fill(page, { job: 122 });
  await expectFigures(page, { combo_multiplier: 1 });
  await expect(control(page, "orbs")).toHaveCount(0);
  await expect(control(page, "skill").locator("option", { hasText: "Brandish" })).toHaveCount(0);

  await fill(page, { skill: 1221011, monster: "pianus" });
  await expect(figure(page, "line_min")).toHaveText("Unknown");
  await expectFigures(page, { line_min: null });
});

test("the thread's example halves 6,000 before defence", async ({ page }) => {
  await page.getByRole("link", { name: "Level 50 against level 100" }).click();
  await expectFigures(page, { level_multiplier: 0.5, line_max: 2600 });
  await expect(page.getByText("× (1 − (100 − 50) ÷ (200 − 100))")).toBeVisible();
});

test("one click finds the accuracy that never misses, and the attack that a goal takes", async ({ page }) => {
  await page.getByRole("link", { name: "Fighter on Hector" }).click();
  await page.getByRole("tab", { name: "Solve", exact: true }).click();
  await page.getByRole("button", { name: "Accuracy to never miss" }).click();
  await expectFigures(page, { solution: 88 });
  // Two lines of 2,300 need (attack × 6.3132 × 0.95 − 72) × 2.6 to reach it.
  await page.getByRole("button", { name: "Attack to always kill in 2" }).click();
  await expectFigures(page, { solution: 160 });
});
