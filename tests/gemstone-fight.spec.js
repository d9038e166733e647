import { expect, expectFigures, fill, open, test } from "./site.js";

test("health gives a time to kill and the best order", async ({ page }) => {
  await open(
    page,
    "#/gemstone/unarmed?v=1&rules=current&uaf=226&udf=200&mm=100&target_armor=scale&body_part=unaimed&open_jab=60&open_other=20",
  );
  await expect(page.getByText("type the target's health")).toBeVisible();
  await fill(page, { target_hp: 240 });
  await expect(page.getByText("you kill it in about 19 s").first()).toBeVisible();
  await expect(page.getByText(/^Once excellent:/)).toBeVisible();
});

test("a row of the hunting list opens its fight", async ({ page }) => {
  await open(page, "#/gemstone/hunting?v=1&level=14&uaf=82&mm=100&my_ds=170&area=grasslands");
  await page.getByRole("link", { name: "Agresh bear" }).click();
  await expectFigures(page, { hit_chance: 0.5 });
});
