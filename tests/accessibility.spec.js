import AxeBuilder from "@axe-core/playwright";
import { control, expect, expectFigures, fill, open, openMenu, PAGES, test } from "./site.js";

const STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const TOOLS =
  "#/gemstone/unarmed?uaf=200&udf=246&mm=89&b.right=cestus&c.mm=60&d.uaf=300&helps=1&sweep=uaf&solve=uaf&at_least=0.9";

async function expectAccessible(page) {
  // Not by role: a progress bar is hidden for its first moment.
  await expect(page.locator("progress")).toHaveCount(0, { timeout: 60_000 });
  const { violations } = await new AxeBuilder({ page }).withTags(STANDARDS).analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  expect.soft(found, page.url()).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(overflow, `sideways scroll on ${page.url()}`).toBeLessThanOrEqual(0);
}

const unfold = (page) =>
  page.evaluate(() =>
    document.querySelectorAll("details:not(.menu, .slot, .rest-of-sheet)").forEach((fold) => (fold.open = true)),
  );

for (const [colorScheme, width] of [
  ["light", 1440],
  ["dark", 360],
]) {
  test.describe(`${colorScheme}, ${width} px`, () => {
    test.use({ colorScheme, viewport: { width, height: 800 } });

    for (const address of [...PAGES, "#/nowhere"]) {
      test(`${address} meets WCAG 2.2 AA and fits the width`, async ({ page }) => {
        await open(page, address);
        await unfold(page);
        await expectAccessible(page);
      });
    }

    test("the tools, an open picker and an error do too", async ({ page }) => {
      await open(page, TOOLS);
      await page.getByRole("button", { name: "Check my hits" }).click();
      await fill(page, { hits: "1 2 3 4 5 6 7 8 9 10 11 12 999 x" });
      await page.getByRole("tab", { name: "Saved" }).click();
      await fill(page, { name: "Monk", uaf: 201 });
      await page.getByRole("button", { name: "Save build" }).click();
      await expectAccessible(page);
      await openMenu(page, "Manage");
      await page.getByText("History", { exact: true }).click();
      await expectAccessible(page);
      await page.keyboard.press("Escape");
      await fill(page, { udf: "oops" });
      await expectAccessible(page);
      await open(page, "#/maple/damage");
      await control(page, "monster").fill("mush");
      await expectAccessible(page);
    });
  });
}

test("the home page lists every page, and each has its own title", async ({ page }) => {
  await open(page, "");
  const links = await page.locator(".brand, .directory li a, footer a").all();
  expect((await Promise.all(links.map((link) => link.getAttribute("href")))).sort()).toEqual([...PAGES].sort());
  const titles = new Set();
  for (const address of PAGES) {
    await page.goto("about:blank");
    await open(page, address);
    titles.add(await page.title());
  }
  expect(titles.size).toBe(PAGES.length);
});

test("a calculation can be made by keyboard alone", async ({ page }) => {
  const tabTo = async (target) => {
    while (!(await target.evaluate((element) => element === document.activeElement))) await page.keyboard.press("Tab");
  };
  await open(page, "");
  await tabTo(page.getByRole("link", { name: /unarmed/ }));
  await page.keyboard.press("Enter");
  await expect(page.locator("#heading")).toBeFocused();
  await tabTo(control(page, "mm"));
  await page.keyboard.type("49");
  await page.keyboard.press("ArrowUp");
  await expectFigures(page, { hit_chance: 0.84 });

  const jab = page.getByRole("button", { name: "Jab" });
  await tabTo(jab);
  await page.keyboard.press("Enter");
  await expect(control(page, "attack")).toHaveValue("jab");
  await expect(jab).toBeFocused();
});

test("a changed result is announced once, after the typing", async ({ page }) => {
  await open(page, "#/gemstone/unarmed");
  const status = page.locator("p[role=status]");
  await expect(status).toContainText("Endroll: 171.");
  await status.evaluate((region) => {
    window.heard = [];
    const hear = () => window.heard.push(region.textContent);
    new MutationObserver(hear).observe(region, { subtree: true, childList: true, characterData: true });
  });
  // Typed inside the page, so that a busy machine cannot put a pause between two keys.
  await control(page, "uaf").evaluate(async (box) => {
    for (const text of ["2", "25", "250"]) {
      box.value = text;
      box.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise((next) => setTimeout(next, 100));
    }
  });
  // 250 ÷ 246 × 89 + 20.
  await expect.poll(() => page.evaluate(() => window.heard)).toEqual([expect.stringContaining("Endroll: 110.")]);
  await expect(page.locator("output:not([aria-live=off])")).toHaveCount(0);
});

test("on a phone the figures stay in view, and a minus sign can be typed", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "#/gemstone/unarmed");
  await fill(page, { defender_mm: -5 });
  await expect(page.locator("output[name=hit_chance]")).toBeInViewport();
  await expect(control(page, "defender_mm")).toHaveAttribute("inputmode", "text");
});

test("on every calculator the character, the target and the answer fit one screen", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 800 });
  for (const address of PAGES.filter((address) => !/^#\/(about)?$|tables|log|character/.test(address))) {
    await open(page, address);
    await expect(page.locator(".verdict").first()).not.toBeEmpty();
    for (const part of [".who", ".form .field", ".verdict"]) {
      await expect.soft(page.locator(part).first(), `${part} on ${address}`).toBeInViewport({ ratio: 1 });
    }
  }
});
