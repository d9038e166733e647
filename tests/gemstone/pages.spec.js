import { control, expect, expectFigures, fill, open, openTool, press, test } from "../site.js";

const KICK = "#/gemstone/unarmed?v=1&uaf=418&udf=246&mm=89&roll=20";

test("unarmed combat opens on the wiki's kick", async ({ page }) => {
  await open(page, "#/gemstone/unarmed");
  await expect(page.getByText("UAF: 418 vs UDF: 246 = 1.699 * MM: 89 + d100: 20 = 171")).toBeVisible();
  await expectFigures(page, { endroll: 171, raw_damage: 14, hit_chance: 1, mm: 89 });
});

test("the die can be dragged or rolled, and its slider follows its sides", async ({ page }) => {
  await open(page, KICK);
  await page.getByRole("slider").fill("49");
  await expectFigures(page, { endroll: 200 });
  await press(page, "Roll");
  await expectFigures(page, { endroll: 151 + Number(await control(page, "roll").inputValue()) });

  await open(page, "#/gemstone/warding?v=1&cs=555&td=395&cva=25&bonus=8&roll=40");
  await fill(page, { die: 125 });
  await expect(page.getByRole("slider")).toHaveAttribute("max", "125");
});

test("a row of a penalty table applies, and is then marked", async ({ page }) => {
  await open(page, "#/gemstone/unarmed?v=1&uaf=100&udf=100");
  await page.getByRole("heading", { name: "Penalty tables" }).click();
  await press(page, "Tiger-claw");
  await expectFigures(page, { mm: 85 });
  await expect(page.getByRole("rowheader", { name: "Tiger-claw" })).toHaveAttribute("aria-current", "true");
});

test("health gives a time to kill and the best order", async ({ page }) => {
  await open(page, "#/gemstone/unarmed?v=1&rules=current&uaf=226&udf=200&target_armor=scale&open_jab=60&open_other=20");
  await fill(page, { target_hp: 240 });
  await expect(page.getByText("you kill the target in about 19 s").first()).toBeVisible();
  await expect(page.getByText(/^Once excellent:/)).toBeVisible();
});

test("a weapon and an armor give a logged swing, and a faster weapon is one click away", async ({ page }) => {
  await open(page, "#/gemstone/weapon?v=1");
  await fill(page, { as: 180, ds: 54, weapon: "broadsw", target_asg: 11, roll: 12, target_hp: 200 });
  await expect(page.getByText("AS: +180 vs DS: +54 with AvD: +32 + d100 roll: +12 = +170")).toBeVisible();
  await press(page, "Longsword");
  await expectFigures(page, { roundtime: 4 });
});

test("a goal is one click away", async ({ page }) => {
  await open(page, "#/gemstone/weapon?v=1&as=200&ds=250&avd=30");
  await openTool(page, "Reach a goal");
  await press(page, "AS to never miss");
  await expectFigures(page, { solution: 320 });
});

test("a spell is added to the sheet by its number", async ({ page }) => {
  await open(page, "#/gemstone/character?v=1&level=10&dodging=40");
  await fill(page, { spells: "414" });
  await expectFigures(page, { ds_melee: 30 + 20 });
});

test("what is typed on a creature's card is in the hunting list after Back", async ({ page }) => {
  await open(page, "#/gemstone/hunting?v=1&level=14&uaf=82&mm=100&my_ds=170&area=grasslands");
  await page.getByRole("searchbox").fill("agresh bear");
  await page.getByRole("link", { name: "Agresh bear" }).click();
  await expectFigures(page, { hit_chance: 0.5, foe_hit_chance: 0.5 });
  await fill(page, { udf: 82 });
  await expectFigures(page, { hit_chance: 1 });
  await page.goBack();
  await page.getByRole("searchbox").fill("agresh bear");
  await expect(page.getByRole("row", { name: /Agresh bear/ })).toContainText("your own numbers");
});
