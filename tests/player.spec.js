// Going from page to page, and what the player takes away from one.

import { expect, expectFigures, figure, fill, open, openMenu, openTool, press, test } from "./site.js";

const KICK = "#/gemstone/unarmed?v=1&uaf=418&udf=246&mm=89&roll=20";
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a box works after the menu has led from a page with a like form", async ({ page }) => {
  await open(page, "#/gemstone/unarmed");
  await page.getByRole("link", { name: "Weapons", exact: true }).click();
  await fill(page, { as: 222 });
  await expectFigures(page, { as: 222 });
  await page.getByRole("link", { name: "Unarmed", exact: true }).click();
  await fill(page, { uaf: 333 });
  await expectFigures(page, { uaf: 333 });
});

test("one tool shows at a time", async ({ page }) => {
  await open(page, KICK);
  for (const name of ["Try a range", "Reach a goal"]) {
    await openTool(page, name);
    await expect(page.getByRole("tabpanel")).toHaveCount(1);
    await expect(page.getByRole("tabpanel")).toHaveAccessibleName(name);
  }
});

test("the embed code shows a live answer and stores nothing", async ({ page, browser }) => {
  await open(page, KICK);
  await openMenu(page, "Share");
  await press(page, "Copy embed code");
  const wiki = await (await browser.newContext()).newPage();
  await wiki.goto(new URL("manifest.json", page.url()).href);
  await wiki.setContent(await clipboard(page));
  const frame = wiki.frameLocator("iframe");
  await expect(figure(frame, "endroll")).toHaveAttribute("data-value", "171");
  await expect(frame.getByRole("navigation")).toHaveCount(0);
  expect(await wiki.evaluate(() => localStorage.length)).toBe(0);
});

test("a table copies for a wiki and for chat, with a build's name kept as text", async ({ page }) => {
  await open(page, `${KICK}&name=${encodeURIComponent("[[a]]|*b*")}&b.mm=95`);
  await expect(page).toHaveTitle(/\[\[a\]\]\|\*b\*/);
  const panel = page.getByRole("tabpanel");
  await panel.getByText("Copy table").first().click();
  await press(panel, "Copy as MediaWiki");
  expect(await clipboard(page)).toMatch(/^\{\| class="wikitable/);
  expect(await clipboard(page)).not.toMatch(/(?<!<nowiki>)\[\[a/);
  await press(panel, "Copy as Markdown");
  expect(await clipboard(page)).toContain(String.raw`\[\[a\]\]\|\*b\*`);
});

test("slow figures arrive even if the worker never starts", async ({ page }) => {
  await page.addInitScript(() => {
    window.Worker = class extends EventTarget {
      postMessage() {}
      terminate() {}
    };
  });
  await open(page, "#/odds?v=1&min=1&max=30&hit=50&hp=200");
  await page.waitForTimeout(3000);
  await expectFigures(page, { attacks_mean: 27.0537628502 }, 8);
});
