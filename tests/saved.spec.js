import { readFile } from "node:fs/promises";
import { expect, expectFigures, fill, open, openTool, test } from "./site.js";

const KICK = "#/gemstone/unarmed?v=1&uaf=418&udf=246&mm=89&roll=20";
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const names = (page) => page.locator(".saved .choose");
const stored = (page) => page.evaluate(() => localStorage.getItem("endroll.saved"));
const importText = (page, name, text) =>
  page.getByLabel("Import").setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });

async function openSaved(page, address = KICK) {
  await open(page, address);
  await openTool(page, "Saved");
}

async function save(page, name, button = "Save build") {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await press(page, button);
}

test("a build is saved, renamed, deleted, restored and opened", async ({ page }) => {
  await openSaved(page);
  await save(page, "Monk");
  await press(page, "Rename");
  await page.getByLabel("New name").fill("Kicker");
  await page.getByLabel("New name").press("Enter");
  await press(page, "Delete");
  await expect(names(page)).toHaveCount(0);
  await press(page, "Undo delete");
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
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export all")]);
  const exported = await readFile(await download.path(), "utf8");
  await press(page, "Delete");
  await importText(page, "mine.json", exported);
  await expect(names(page)).toHaveText(["Monk"]);
  await importText(page, "cut.json", exported.slice(0, -20));
  await expect(page.getByRole("alert")).toHaveText(/cut\.json is damaged/);
  expect(await stored(page)).toBe(exported);
});

for (const [text, why] of [
  ['{"format":"endroll-saved","version":2,"entries":{}}', /newer Endroll/],
  ['{"format":"endr', /damaged/],
]) {
  test(`a store that is ${why} is reported and left intact`, async ({ page }) => {
    await open(page, "");
    await page.evaluate((text) => localStorage.setItem("endroll.saved", text), text);
    await openSaved(page);
    await save(page, "Monk");
    await expect(page.getByRole("alert").first()).toHaveText(why);
    expect(await stored(page)).toBe(text);
  });
}

test("a custom monster joins the picker and the training list", async ({ page }) => {
  await openSaved(page, "#/maple/damage");
  await fill(page, { "monster.hp": "5k", "monster.exp": "9m" });
  await save(page, "Server Hector", "Save monster");
  await fill(page, { monster: "Snail" });
  await fill(page, { monster: "server hec" });
  await expect(page).toHaveURL(/monster\.hp=5000/);
  await page.getByRole("link", { name: "Training", exact: true }).click();
  await expect(page.getByRole("rowheader").first()).toContainText("Server Hector");
});

test("markup in a build's name or in a link stays text", async ({ page }) => {
  const markup = '<img src="x" onerror="alert(1)">';
  await openSaved(page, `${KICK}&${encodeURIComponent(markup)}=1`);
  await expect(page.getByRole("alert")).toContainText(markup);
  await save(page, markup);
  const entries = [{ kind: "build", name: "Trap", link: "javascript:alert(1)" }];
  await importText(page, "trap.json", JSON.stringify({ format: "endroll-saved", version: 1, entries }));
  await expect(page.getByText("Trap", { exact: true })).toBeVisible();
  await expect(names(page)).toHaveText([markup]);
  await expect(page.locator("main img")).toHaveCount(0);
});
