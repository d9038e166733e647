import { readFileSync, writeFileSync } from "node:fs";
import { control, expect, expectFigures, fill, open, test } from "../site.js";

const HUNT = readFileSync("crates/formulas/tests/data/gemstone/hunt.log", "utf8");
const MB = 1024 * 1024;

const choose = (page, name, buffer) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });

test.beforeEach(async ({ context, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "#/gemstone/log");
});

async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await control(page, "log").press("ControlOrMeta+V");
}

test("a pasted log leads to a calculator link that a friend can open", async ({ browser, page }) => {
  await paste(page, HUNT);
  await expectFigures(page, { rolls_found: 9, rolls_mismatched: 1 });
  expect(page.url()).toMatch(/#\/gemstone\/log(\?v=1)?$/);
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain("troll");

  await page.getByRole("link", { name: "UAF: 408 vs UDF: 357" }).click();
  await expectFigures(page, { endroll: 116, mm: 83 });
  await page.getByText("Share", { exact: true }).click();
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.getByText("Link copied")).toBeVisible();

  const friend = await browser.newPage();
  await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expectFigures(friend, { endroll: 116, hit_chance: 0.94 });
  await expect(control(friend, "attack")).toHaveValue("jab");
  await friend.close();

  await page.goBack();
  await expect(control(page, "log")).toHaveValue(HUNT);
  await expectFigures(page, { rolls_found: 9 });
});

test("a UTF-16 file reads as its text does, and so does a dropped one", async ({ page }) => {
  await choose(page, "hunt.txt", Buffer.from(`\uFEFF${HUNT.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expectFigures(page, { rolls_found: 9, rolls_mismatched: 1 });
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "two.log"));
    return transfer;
  }, HUNT.repeat(2));
  await control(page, "log").dispatchEvent("drop", { dataTransfer });
  await expectFigures(page, { rolls_found: 18 });
});

test("a broken roll is listed by line, and a log's text stays text", async ({ page }) => {
  await fill(page, { log: "You rest.\nUAF: 418 vs UDF: <img src=x onerror=alert(1) hidden>" });
  await expectFigures(page, { rolls_found: 0, rolls_unreadable: 1 });
  await expect(page.getByRole("row", { name: /^2 UAF: 418 vs UDF: <img/ })).toBeVisible();
  await expect(page.locator("main img")).toHaveCount(0);
});

test("a long paste is read without filling the text area, and its list is searched whole", async ({ page }) => {
  await paste(page, HUNT.repeat(500));
  await expectFigures(page, { rolls_found: 4500, rolls_mismatched: 500 });
  await expect(control(page, "log")).toHaveValue("");
  const rolls = page.locator("section", { has: page.getByRole("heading", { name: "Rolls", exact: true }) });
  await expect(rolls.getByRole("link")).toHaveCount(10);
  await rolls.getByRole("searchbox").fill("javelin");
  await expect(rolls.getByRole("link").first()).toContainText("d80");
  await rolls.getByRole("searchbox").fill("");
  await expect(rolls.getByRole("link").first()).toContainText("UAF");
  const download = page.waitForEvent("download");
  await rolls.getByRole("button", { name: "Download CSV" }).click();
  expect(
    readFileSync(await (await download).path(), "utf8")
      .trim()
      .split("\n"),
  ).toHaveLength(4501);
});

test("a refused file names the cause and leaves the log in place", async ({ page }, testInfo) => {
  await fill(page, { log: HUNT });
  await choose(page, "hunt.log.gz", Buffer.from([0x1f, 0x8b, 8]));
  await expect(page.getByRole("alert")).toContainText("compressed");
  const huge = testInfo.outputPath("huge.log");
  writeFileSync(huge, Buffer.alloc(50 * MB + 1, "x"));
  await page.locator("input[type=file]").setInputFiles(huge);
  await expect(page.getByRole("alert")).toContainText("50 MB");
  await expectFigures(page, { rolls_found: 9 });
});

test("an empty file clears the report, and says so in view", async ({ page }) => {
  await fill(page, { log: HUNT });
  await expectFigures(page, { rolls_found: 9 });
  await page.getByRole("heading", { name: "Rolls", exact: true }).scrollIntoViewIfNeeded();
  await choose(page, "empty.log", Buffer.from("\uFEFF\r\n"));
  await expect(page.getByRole("alert")).toBeInViewport();
  await expect(page.getByRole("alert")).toContainText("nothing to read in empty.log");
  await expectFigures(page, { rolls_found: 0 });
});

test("the example teaches nobody, and my own log teaches me and my creature picker", async ({ page }) => {
  const learn = page.getByRole("button", { name: "Use these numbers" });
  await page.getByRole("button", { name: "Try an example" }).click();
  await expectFigures(page, { kills: 3, damage_dealt: 460, damage_taken: 26 });
  await expect(learn).toHaveCount(0);

  await fill(page, { log: `You stand up.\n${await control(page, "log").inputValue()}` });
  await learn.click();
  await expect(page).toHaveURL(/gemstone\/unarmed.*mm=96/);
  await page.reload();
  await control(page, "creature").fill("war griffin");
  await expect(page.getByRole("listbox")).toContainText("Yours");
  await control(page, "creature").press("Enter");
  await expect(page).toHaveURL(/udf=327/);
});

test("SKILLS fills in the sheet, and other text changes nothing", async ({ page }) => {
  await open(page, "#/gemstone/character?v=1&uaf=100");
  await control(page, "info").fill("You rest.");
  await expect(page.getByText("This is not what INFO or SKILLS prints.")).toBeVisible();
  await expectFigures(page, { uaf: 100 });
  await control(page, "info").fill("Brawling.........|     180      80");
  await expectFigures(page, { uaf: 160 });
});
