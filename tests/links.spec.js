// Typing, sharing, history and bad input. Unarmed combat stands for every calculator.

import { control, expect, expectFigures, figure, fill, open, openMenu, test } from "./site.js";

const KICK = "#/gemstone/unarmed?v=1&uaf=418&udf=246&mm=89&roll=20";

test("typing keeps the caret, follows in the address, and adds nothing to the history", async ({ page }) => {
  await open(page, KICK);
  const entries = await page.evaluate(() => history.length);
  const udf = control(page, "udf");
  await udf.fill("25");
  await udf.press("ArrowLeft");
  await udf.pressSequentially("09");
  await expect(udf).toHaveValue("2095");
  await expect(page).toHaveURL(/udf=2095/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.reload();
  await expectFigures(page, { hit_chance: 0.17 });
});

test("Back, Forward and a pasted link each show their own inputs", async ({ page }) => {
  await open(page, KICK);
  await fill(page, { mm: 40, roll: 21 });
  await page.getByRole("link", { name: "Past the cap" }).click();
  await expectFigures(page, { endroll: 305 });
  await page.goBack();
  await expectFigures(page, { endroll: 67 + 21 });
  await page.goForward();
  await expectFigures(page, { endroll: 305 });
  await fill(page, { uaf: "oops" });
  await open(page, KICK);
  await expect(control(page, "uaf")).toHaveValue("418");
  await expectFigures(page, { endroll: 171 });
});

test("Back undoes a pick that replaced typed values", async ({ page }) => {
  await open(page, "#/maple/damage");
  await fill(page, { "monster.hp": 1234 });
  await fill(page, { monster: "Snail" });
  await expect(control(page, "monster.hp")).toHaveValue("8");
  await page.goBack();
  await expect(control(page, "monster.hp")).toHaveValue("1234");
});

test("the menu leads back to where the player left a game", async ({ page }) => {
  await open(page, KICK);
  await fill(page, { mm: 50 });
  await page.getByRole("link", { name: "Ultima" }).click();
  await expect(control(page, "foe.1")).toBeVisible();
  await page.getByRole("link", { name: "GemStone" }).click();
  await expectFigures(page, { mm: 50, hit_chance: 0.84 });
});

test("leaving a search takes the marked match, or says that there is none", async ({ page }) => {
  await open(page, "#/maple/damage");
  await control(page, "monster").fill("zmush");
  await page.keyboard.press("Tab");
  await expect(control(page, "monster")).toHaveValue("Zombie Mushroom");
  await control(page, "monster").fill("qqq");
  await page.keyboard.press("Tab");
  await expect(page.getByText("Nothing is called “qqq”.")).toBeVisible();
  await expect(control(page, "monster")).toHaveValue("Zombie Mushroom");
});

test("a copied link opens the same result, and the result copies as a sentence", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = async (name) => {
    await openMenu(page, "Share");
    await page.getByRole("button", { name: `Copy ${name}` }).click();
    await expect(page.getByText(`${name} copied`)).toBeVisible();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await open(page, KICK);
  await fill(page, { mm: 50 });
  expect(await copied("result")).toContain("hits 84% of the time");
  const link = await copied("link");
  const friend = await context.newPage();
  await friend.goto(link);
  await expectFigures(friend, { hit_chance: 0.84 });
});

test("with clipboard and storage denied, the calculator works and says what it could not do", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await open(page, KICK);
  await fill(page, { mm: 50 });
  await openMenu(page, "Share");
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.getByText("mm=50")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveText([/would not copy/, /does not let Endroll store/]);
});

test("numbers are read as players type them", async ({ page }) => {
  await open(page, KICK);
  await fill(page, { uaf: " 1,000 ", udf: "２０００", mm: "−10" });
  await expectFigures(page, { endroll: 15 });
});

test("bad text stays, names its cause, and withholds only what depends on it", async ({ page }) => {
  await open(page, KICK);
  await fill(page, { udf: "0" });
  await control(page, "udf").blur();
  await expect(page.getByRole("alert")).toHaveText("“0” is out of range. Use a whole number from 1 to 9,999.");
  await expect(control(page, "udf")).toHaveValue("0");
  await expectFigures(page, { hit_chance: null, endroll: null, mm: 89 });
  await expect(figure(page, "hit_chance")).toHaveText("—");
  await fill(page, { udf: 246 });
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expectFigures(page, { endroll: 171 });
});

test("a bad key is named, and the rest of the link loads", async ({ page }) => {
  await open(page, `${KICK}&stance=sideways&colour=red`);
  await expect(page.getByRole("alert")).toHaveText([/stance.*sideways/, /colour/]);
  await expectFigures(page, { endroll: 171 });
});

for (const [address, why] of [
  ["#/nowhere", /no page called/],
  ["#/gemstone/unarmed?v=2", /newer Endroll/],
  [`#/gemstone/unarmed?uaf=${"1".repeat(17_000)}`, /16 KB/],
]) {
  test(`a link that cannot open says ${why} and offers the calculators`, async ({ page }) => {
    await open(page, address);
    await expect(page.getByRole("alert")).toHaveText(why);
    await expect(page.getByRole("link", { name: /unarmed/ })).toBeVisible();
  });
}

test("the home page offers the last calculation, and a link wins over it", async ({ page }) => {
  await open(page, KICK);
  await fill(page, { mm: 50 });
  await open(page, "#/");
  await page.getByRole("link", { name: /last calculation/ }).click();
  await expectFigures(page, { mm: 50 });
  await open(page, KICK);
  await page.reload();
  await expectFigures(page, { mm: 89 });
});
