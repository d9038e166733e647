// The pages that search engines, chat previews and browsers without scripts get.

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./site.js";

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the home page says what it needs, and leads to pages with their own titles and previews", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("noscript p")).toBeVisible();
    const links = await page.locator("footer a").all();
    const files = await Promise.all(links.map((link) => link.getAttribute("href")));
    for (const game of ["gemstone", "ultima", "maple"]) {
      expect(files).toEqual(expect.arrayContaining([`${game}.html`, `${game}-tables.html`]));
    }
    const policy = () => page.locator("meta[http-equiv='Content-Security-Policy']").getAttribute("content");
    const preview = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
    const [sitesPolicy, said] = [await policy(), new Set()];
    for (const file of files) {
      await page.goto(file);
      expect(await policy()).toBe(sitesPolicy);
      said.add(await page.title()).add(await preview("description"));
      expect((await page.request.get(await preview("image"))).headers()["content-type"]).toBe("image/png");
    }
    expect(said.size).toBe(2 * files.length);
  });

  test("GemStone's penalty tables can be read", async ({ page }) => {
    await page.goto("gemstone-tables.html");
    // The wiki's "Multiplier modifier": a tiger-claw costs 15 MM.
    await expect(page.getByRole("row", { name: /^Tiger-claw.*[-−]15\b/ }).first()).toBeVisible();
  });
});

test("a game's page shows the answer that its link opens", async ({ page }) => {
  await page.goto("ultima.html");
  const verdict = await page.locator(".sample strong").last().textContent();
  await page.locator(".sample").last().click();
  await expect(page.locator("#heading")).toContainText("Ultima");
  await expect(page.getByText(verdict).first()).toBeVisible();
});

test("they fit a phone, and are accessible", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const file of ["gemstone.html", "maple-tables.html"]) {
    await page.goto(file);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa"]).analyze();
    expect(violations.map(({ id }) => id)).toEqual([]);
  }
});
