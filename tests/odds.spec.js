import { control, expect, expectFigures, figure, fill, open, test } from "./site.js";

test("a bare route opens a worked example", async ({ page }) => {
  await open(page, "#/odds");
  await expectFigures(page, { attacks_mean: 27.0537628502 });
  await expect(page.getByRole("slider", { name: /Chance to kill/ })).toBeVisible();
});

test("a boss typed in by hand gets its exact odds, and a link", async ({ page }) => {
  await open(page, "#/odds?v=1");
  await fill(page, { min: "8,000", max: "20k", hit: "100%", hp: "30m", within: 2160 });
  await expectFigures(page, { kill_chance: 1 - 0.06803799777633301, attacks_median: 2143 });
  await expectFigures(page, { attacks_mean: 2143.3877245 }, 6);
  await expect(page).toHaveURL(/min=8000&max=20000&hp=30000000&within=2160/);
});

test("choosing a point of the chart asks about that many attacks", async ({ page }) => {
  await open(page, "#/odds?v=1&min=10&max=10&hit=50&hp=10");
  await page.getByRole("slider", { name: /Chance to kill/ }).focus();
  for (const key of ["Home", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(control(page, "within")).toHaveValue("3");
  await expectFigures(page, { kill_chance: 0.875 });
});

test("only a certain kill reads 100%", async ({ page }) => {
  await open(page, "#/odds?v=1&min=1&max=30&hp=200&within=199");
  await expect(figure(page, "kill_chance")).toHaveText(">99.99%");
  await fill(page, { within: 200 });
  await expect(figure(page, "kill_chance")).toHaveText("100%");
});

test("an attack that cannot kill says so", async ({ page }) => {
  await open(page, "#/odds?v=1&min=1&max=30&hit=0&hp=200");
  await expect(figure(page, "attacks_mean")).toHaveText("Cannot kill");
  await expectFigures(page, { attacks_mean: null, kill_chance: 0 });
});

test("a fight past the ceiling gives its mean and says what is missing", async ({ page }) => {
  await open(page, "#/odds?v=1&min=1&max=1&hit=0.0000001&hp=2100000000");
  await expect(figure(page, "attacks_mean")).toHaveText(/^≈?2,(100,000|099,999),/);
  await expect(page.getByText("would take too long to work out")).toBeVisible();
});

test("bad text withholds only the figures that depend on it", async ({ page }) => {
  await open(page, "#/odds?v=1&min=1&max=30&hit=50&hp=200");
  await fill(page, { within: "soon" });
  await expect(page.getByRole("alert")).toContainText("soon");
  await expectFigures(page, { kill_chance: null, attacks_mean: 27.0537628502 });
  await fill(page, { hp: "3b" });
  await expectFigures(page, { attacks_mean: null, damage_mean: 7.75 });
});
