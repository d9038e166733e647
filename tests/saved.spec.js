import { readFile } from "node:fs/promises";
import { expect, expectFigures, fill, importFile, open, openMenu, openTool, press, test } from "./site.js";

const KICK = "#/gemstone/unarmed?v=1&uaf=418&udf=246&mm=89&roll=20";
const names = (page) => page.locator(".saved .choose");
const stored = (page) => page.evaluate(() => localStorage.getItem("endroll.saved"));

async function openSaved(page, address = KICK) {
  await open(page, address);
  await openTool(page, "Saved");
}

async function save(page, name) {
  await fill(page, { name });
  await press(page, "Save build");
}

test("a build is saved, renamed, deleted, restored and opened", async ({ page }) => {
  await openSaved(page);
  await save(page, "Monk");
  await press(page, "Rename");
  await page.getByLabel("New name").fill("Kicker");
  await page.getByLabel("New name").press("Enter");
  await press(page, "Delete");
  await expect(names(page)).toHaveCount(0);
  await press(page, "Undo: bring back “Kicker”");
  await fill(page, { mm: 1 });
  await page.reload();
  await openTool(page, "Saved");
  await page.getByRole("link", { name: "Kicker" }).click();
  await expectFigures(page, { endroll: 171 });
});

test("two tabs keep each other's builds", async ({ page, context }) => {
  const other = await context.newPage();
  await openSaved(page);
  await openSaved(other, `${KICK}&attack=jab`);
  await save(page, "Mine");
  await expect(names(other)).toHaveText(["Mine"]);
  await save(other, "Mine");
  await expect(names(page)).toHaveText(["Mine", "Mine (2)"]);
});

test("an export imports into another browser, and a bad file changes nothing", async ({ page }) => {
  await openSaved(page);
  await save(page, "Monk");
  await openMenu(page, "Manage");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export all")]);
  const exported = await readFile(await download.path(), "utf8");
  await page.keyboard.press("Escape");
  await press(page, "Delete");
  await importFile(page, { name: "mine.json", text: exported });
  await expect(names(page)).toHaveText(["Monk"]);
  const before = await stored(page);
  await importFile(page, { name: "cut.json", text: exported.slice(0, -20) });
  await expect(page.getByRole("alert")).toHaveText(/cut\.json is damaged/);
  expect(await stored(page)).toBe(before);
});

for (const [text, why] of [
  ['{"format":"endroll-saved","version":2,"entries":{}}', /newer Endroll/],
  ['{"format":"endr', /damaged.*set aside/],
]) {
  test(`a store that is ${why} is reported and kept`, async ({ page }) => {
    await open(page, "#/about");
    await page.evaluate((text) => localStorage.setItem("endroll.saved", text), text);
    await openSaved(page);
    await save(page, "Monk");
    await expect(page.getByRole("alert").first()).toHaveText(why);
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
  });
}

test("a custom monster joins the picker and the training list", async ({ page }) => {
  await openSaved(page, "#/maple/damage");
  await fill(page, { "monster.hp": "5k", "monster.exp": "9m", "monster.name": "Server Hector" });
  await press(page, "Save monster");
  await fill(page, { monster: "Snail" });
  await fill(page, { monster: "server hec" });
  await expect(page).toHaveURL(/monster\.hp=5000/);
  await open(page, "#/maple/training");
  await expect(page.getByRole("rowheader").first()).toContainText("Server Hector");
});

test("markup in a build's name or in a link stays text", async ({ page }) => {
  const markup = '<img src="x" onerror="alert(1)">';
  await openSaved(page, `${KICK}&${encodeURIComponent(markup)}=1`);
  await expect(page.getByRole("alert")).toContainText(markup);
  await save(page, markup);
  const entries = [{ kind: "build", name: "Trap", link: "javascript:alert(1)" }];
  await importFile(page, { name: "trap.json", text: JSON.stringify({ format: "endroll-saved", version: 1, entries }) });
  await expect(page.getByText("Trap", { exact: true })).toBeVisible();
  await expect(names(page)).toHaveText([markup]);
  await expect(page.locator("main img")).toHaveCount(0);
});

test("an imported link that is a whole address opens here", async ({ page }) => {
  await openSaved(page, "#/gemstone/unarmed?v=1");
  const entries = [{ kind: "build", name: "Kick", link: `https://example.org/endroll/${KICK}` }];
  await importFile(page, { name: "a.json", text: JSON.stringify({ format: "endroll-saved", version: 1, entries }) });
  await page.keyboard.press("Escape");
  await names(page).click();
  await expectFigures(page, { endroll: 171 });
});

test("a double click saves a build once", async ({ page }) => {
  await openSaved(page);
  await page.getByRole("button", { name: "Save build" }).dblclick();
  await expect(names(page)).toHaveCount(1);
});
