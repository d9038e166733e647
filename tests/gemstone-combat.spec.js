import { control, expect, expectFigures, fill, open, test } from "./site.js";

test("a weapon and an armor give AvD and the damage factor", async ({ page }) => {
  await open(page, "#/gemstone/weapon?v=1");
  await fill(page, { as: 180, ds: 54, weapon: "broadsw", target_asg: 11, roll: 12 });
  await expect(control(page, "avd")).toHaveValue("32");
  await expect(control(page, "df")).toHaveValue("0.25");
  await expectFigures(page, { endroll: 170, raw_damage: 18, hit_chance: 1 });
  await expect(page.getByText("AS: +180 vs DS: +54 with AvD: +32 + d100 roll: +12 = +170")).toBeVisible();
});

test("the slider follows the die", async ({ page }) => {
  await open(page, "#/gemstone/warding?v=1&cs=555&td=395&cva=25&bonus=8&roll=40");
  await expect(page.getByLabel("Your roll slider")).toHaveAttribute("max", "100");
  await fill(page, { die: 125 });
  await expect(page.getByLabel("Your roll slider")).toHaveAttribute("max", "125");
  await expectFigures(page, { endroll: 233 });
});

test("CS is built up until one is typed", async ({ page }) => {
  await open(page, "#/gemstone/warding");
  await expectFigures(page, { cs: 300 });
  await fill(page, { cs: 409, td: 392, cva: 0, roll: 5 });
  await expectFigures(page, { endroll: 22, hit_chance: 0.17 });
});

test("a creature fills the target, and a typed value wins", async ({ page }) => {
  await open(page, "#/gemstone/unarmed?v=1&uaf=190&mm=100&udf=50");
  await fill(page, { creature: "cyclops" });
  await expect(control(page, "udf")).toHaveValue("240");
  await expect(control(page, "target_armor")).toHaveValue("scale");
  await expect(page.getByText("These are players' observations.")).toBeVisible();
  await page.getByRole("button", { name: "Highest", exact: true }).click();
  await expectFigures(page, { hit_chance: 0.65 });
  await fill(page, { udf: 380 });
  await expectFigures(page, { hit_chance: 0.5 });
});

test("the weapon table is searchable", async ({ page }) => {
  await open(page, "#/gemstone/tables");
  const weapons = page.locator("section", { hasText: "Weapons and bolts: damage factors" });
  await weapons.getByRole("searchbox").fill("falchion");
  await expect(weapons.locator("tbody tr")).toHaveCount(1);
  await expect(weapons.locator("tbody tr")).toContainText(".450");
});

test("weapons and warding have the tools, with goals one click away", async ({ page }) => {
  await open(page, "#/gemstone/weapon?v=1&as=200&ds=250&avd=30&b.stance=defensive&solve=as&figure=hit_chance");
  await expectFigures(page, { "b.hit_chance": 0 });
  await page.getByRole("button", { name: "AS to never miss" }).click();
  await expectFigures(page, { solution: 320 });

  await open(page, "#/gemstone/warding?v=1&cs=300&td=255&cva=17&solve=cs&figure=hit_chance");
  await page.getByRole("button", { name: "TD to always ward" }).click();
  await expectFigures(page, { solution: 317 });
});
