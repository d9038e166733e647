// The MapleStory planner.

import { control, expect, expectFigures, fill, open, test } from "./site.js";

const WARRIOR = "job=110&level=50&equip.weapon=1402003&weapon_mastery=20&skill=1001004&monster=5130104";
const HERMIT = "job=411&level=100&ap.dex=25&ap.luk=492&equip.ammo=2070006&equip.hat=1002357&skill=4001344";

test("the best AP are found and applied", async ({ page }) => {
  await open(page, `#/maple/plan?v=1&${WARRIOR}&figure=attack_mean`);
  await expectFigures(page, { best_str: 180, best_dex: 82 });
  await page.getByRole("button", { name: "Apply", exact: true }).click();
  await expect(control(page, "ap.dex")).toHaveValue("82");
  await expect(page.getByText("Your AP are already at their best.").first()).toBeVisible();
});

test("an item is found by name, and says what it lacks", async ({ page }) => {
  await open(page, `#/maple/plan?v=1&${HERMIT}&equip.weapon=1472055`);
  await expect(page.getByRole("heading", { name: "Stars" })).toBeVisible();
  await fill(page, { "equip.weapon": "red craven" });
  await expect(page.getByText("it needs 100 more DEX").first()).toBeVisible();
});
