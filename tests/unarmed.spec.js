import { control, expect, expectFigures, figure, fill, open, test } from "./site.js";

const KICK = "#/gemstone/unarmed?v=1&uaf=418&udf=246&mm=89&roll=20";

test("the home page leads to the wiki's kick", async ({ page }) => {
  await open(page, "");
  await page.getByRole("link", { name: /^Unarmed combat/ }).click();
  await expect(page.getByText("UAF: 418 vs UDF: 246 = 1.699 * MM: 89 + d100: 20 = 171")).toBeVisible();
  await expect(page.getByRole("row", { name: /^8 40 54/ })).toBeVisible();
  await expectFigures(page, { endroll: 171, raw_damage: 14, hit_chance: 1, mm: 89 });
});

test("MM is built up from the controls, and a typed one wins until it is reset", async ({ page }) => {
  await open(page, "#/gemstone/unarmed?v=1");
  await fill(page, { uaf: 200, udf: 200, stance: "advance", left: "shield-tower", shield_training: "2x" });
  await fill(page, { asg: 20, light: "bright" });
  await expectFigures(page, { mm: 80 - 19 - 8 + 5, hit_chance: 0.58 });
  await expect(page.getByText("This MM is an estimate")).toBeVisible();
  await expect(page.getByText("no source confirms a typo")).toBeVisible();

  await fill(page, { mm: 70, stance: "offensive" });
  await expectFigures(page, { mm: 90 });
  await page.getByRole("button", { name: "Keep MM 70" }).click();
  await expectFigures(page, { mm: 70 });
  await page.getByRole("button", { name: "reset MM" }).click();
  await expectFigures(page, { mm: 78 });
});

test("the d100 can be typed, dragged or rolled", async ({ page }) => {
  await open(page, KICK);
  await page.getByRole("slider", { name: "d100" }).fill("49");
  await expectFigures(page, { endroll: 200 });
  await page.getByRole("button", { name: "Roll", exact: true }).click();
  await expectFigures(page, { endroll: 151 + Number(await control(page, "roll").inputValue()) });
});

test("a row of a penalty table applies, and is then marked", async ({ page }) => {
  await open(page, "#/gemstone/unarmed?v=1&uaf=100");
  await page.getByRole("heading", { name: "Penalty tables" }).click();
  await page.getByRole("button", { name: "Tiger-claw" }).click();
  await expectFigures(page, { mm: 85 });
  await expect(page.getByRole("rowheader", { name: "Tiger-claw" })).toHaveAttribute("aria-current", "true");
});

test("the page says when the cap bites, and what other rules would give", async ({ page }) => {
  await open(page, "#/gemstone/unarmed?v=1&uaf=500&udf=200&left=item");
  await expect(page.getByText("UAF above 400 is worthless")).toBeVisible();
  await expect(page.getByText(/Under “.*”:.*endroll 220/)).toBeVisible();
});

test("the tables page marks what is known only from 2012", async ({ page }) => {
  await open(page, "#/gemstone/tables");
  await expect(page.getByRole("row", { name: "Tower shield −36 −28 −19" })).toBeVisible();
  await expect(page.getByText("2012 values")).toHaveCount(0);
  await fill(page, { rules: "current" });
  await expect(page.getByText("2012 values")).toHaveCount(4);
  await expect(figure(page, "mm")).toHaveCount(0);
});
