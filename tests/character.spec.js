// The roster in a real browser: tabs, history entries, storage and files. Its rules are tested in `crates/tools`.

import { readFile } from "node:fs/promises";
import { control, expect, expectFigures, fill, importFile, open, openMenu, press, test } from "./site.js";

const BLANK = "#/gemstone/unarmed?v=1";
const names = (page) => control(page, "character").locator("option:not([value=''])");
const goTo = (page, name) => page.getByRole("link", { name, exact: true }).first().click();

async function newTab(context, address) {
  const tab = await context.newPage();
  await open(tab, address);
  return tab;
}

test("an example, a blank form and a friend's link never replace my character", async ({ page, context }) => {
  await open(page, BLANK);
  await fill(page, { name: "Mine", uaf: 777 });
  await goTo(page, "Past the cap");
  await fill(page, { udf: 100 });
  await expect(names(page)).toHaveText(["Mine"]);
  await goTo(page, "Start blank");
  await fill(page, { name: "Alt", uaf: 5 });
  await open(page, `${BLANK}&name=Friend&uaf=444`);
  await expect(page.getByText("Friend, from a link.")).toBeInViewport();
  await fill(page, { uaf: 445 });

  const tomorrow = await newTab(context, "#/gemstone/unarmed");
  await expect(names(tomorrow)).toHaveText(["Mine", "Alt", "Friend"]);
  await control(tomorrow, "character").selectOption({ label: "Mine" });
  await expect(control(tomorrow, "uaf")).toHaveValue("777");
  await expect(tomorrow).toHaveURL(/name=Mine.*uaf=777/);
});

test("after a reload, Tables and the menu, edits still reach the same character", async ({ page }) => {
  await open(page, BLANK);
  await fill(page, { uaf: 300 });
  await expect(page).toHaveURL(/uaf=300/);
  await page.reload();
  await fill(page, { mm: 90 });
  await goTo(page, "Tables");
  await page.reload();
  await goTo(page, "GemStone");
  await expectFigures(page, { uaf: 300, mm: 90 });
  await expect(names(page)).toHaveCount(1);
});

test("two tabs show each other's edits, and keep both", async ({ page, context }) => {
  await open(page, BLANK);
  await fill(page, { uaf: 300 });
  const other = await newTab(context, "#/gemstone/unarmed");
  await fill(page, { uaf: 310 });
  await expect(control(other, "uaf")).toHaveValue("310");
  await fill(other, { udf: 200, mm: 80 });
  await expectFigures(await newTab(context, "#/gemstone/unarmed"), { uaf: 310, mm: 80 });
});

test("Back from the sheet shows what was typed there", async ({ page }) => {
  await open(page, BLANK);
  await fill(page, { uaf: 300 });
  await goTo(page, "Edit character");
  await expect(page).toHaveURL(/gemstone\/character/);
  await fill(page, { uaf: 320 });
  await page.goBack();
  await expect(page).toHaveURL(/unarmed.*uaf=320/);
  await expect(names(page)).toHaveCount(1);
});

test("a typed total moves on a question page, and is explained on the sheet", async ({ page }) => {
  await open(page, BLANK);
  await fill(page, { mm: 100, stance: "neutral" });
  await expect(control(page, "mm")).toHaveValue("40");
  await fill(page, { stance: "offensive" });
  await expect(control(page, "mm")).toHaveValue("100");
  await goTo(page, "Edit character");
  await expect(page).toHaveURL(/gemstone\/character/);
  await fill(page, { stance: "neutral" });
  await page.getByText("Type totals from your log").click();
  await expect(page.getByText("+60 is unexplained")).toBeVisible();
  await press(page, "Drop it");
  await expect(control(page, "mm")).toHaveValue("40");
});

test("a change and a deletion can both be undone after a restart", async ({ page, context }) => {
  await open(page, BLANK);
  await fill(page, { name: "Mine", uaf: 300 });
  await control(page, "uaf").blur();
  await fill(page, { uaf: 1 });
  await openMenu(page, "Manage");
  await page.getByRole("button", { name: "Delete" }).click();
  await expect(names(page)).toHaveCount(0);

  const tomorrow = await newTab(context, "#/gemstone/unarmed");
  await openMenu(tomorrow, "Manage");
  await press(tomorrow, "Restore Mine");
  await tomorrow.getByText("History", { exact: true }).click();
  await tomorrow.getByRole("listitem").filter({ hasText: "UAF 300 → 1" }).getByRole("button").click();
  await expectFigures(tomorrow, { uaf: 300 });
  await press(tomorrow, "Copy");
  await expect(names(tomorrow)).toHaveText(["Mine", "Mine (copy)"]);
});

test("what the last release stored opens, and one export takes it all to another browser", async ({
  page,
  browser,
  site,
}) => {
  const stored = JSON.parse(await readFile("tests/data/stored-06fd21c.json", "utf8"));
  await open(page, "#/about");
  await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
  await page.reload();
  await open(page, "#/gemstone/unarmed");
  await expectFigures(page, { endroll: 145 });
  await openMenu(page, "Manage");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export all")]);

  const elsewhere = await newTab(await browser.newContext({ baseURL: site, serviceWorkers: "block" }), "#/odds");
  await importFile(elsewhere, await download.path());
  await expect(elsewhere.getByText(/^Imported (\d+) of \1 items/)).toBeVisible();
  await open(elsewhere, "#/maple/damage");
  await expectFigures(elsewhere, { attacks_mean: 15.418348 }, 5);
  await open(elsewhere, "#/");
  await expect(elsewhere.getByRole("navigation", { name: /^Your characters/ })).toHaveCount(3);
  expect(await elsewhere.evaluate(() => localStorage["endroll.ultima.files"])).toBe(stored["endroll.ultima.files"]);
});

test("a write that fails is reported at once", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await open(page, BLANK);
  await fill(page, { uaf: 300 });
  await expect(page.getByRole("alert")).toHaveText(/storage is full.*Export to keep them/);
  await expect(page.getByRole("alert")).toBeInViewport();
});

test("a row that changes my character says so, and can be undone", async ({ page }) => {
  await open(page, `${BLANK}&udf=200`);
  await fill(page, { name: "Mine", uaf: 300 });
  await press(page, "Jab");
  await expect(page.getByText(/^Changed Mine: Attack .* → Jab/)).toBeVisible();
  await press(page, "Undo");
  await expect(control(page, "attack")).toHaveValue("punch");
});
