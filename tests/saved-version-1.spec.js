// Every release must open this file alike. Never edit it.

import { readFile } from "node:fs/promises";
import { expect, expectFigures, fill, importFile, open, test } from "./site.js";

const FILE = "tests/data/saved-version-1.json";
const FIGHTER = "#/maple/damage?v=1&job=110&level=55&weapon=sword-2h&base_min=1000&base_max=1000";

const ARRIVALS = {
  "an import": async (page) => {
    await importFile(page, FILE);
    await page.locator("#heading").click();
  },
  "the browser's store": async (page) => {
    await page.evaluate((text) => localStorage.setItem("endroll.saved", text), await readFile(FILE, "utf8"));
    await page.reload();
    await showSaved(page);
  },
};

async function showSaved(page) {
  if (await page.locator(".saved").count()) return;
  await page.getByRole("tab", { name: "Saved", exact: true }).click();
}

for (const [way, arrive] of Object.entries(ARRIVALS)) {
  test(`version 1 saved builds open as ${way}`, async ({ page }) => {
    await open(page, FIGHTER);
    await showSaved(page);
    await arrive(page);
    await expect(page.locator(".saved .choose")).toHaveText([
      "The wiki's kick",
      "Cestus or tiger-claw?",
      "서버 Hector",
    ]);

    await fill(page, { monster: "서버" });
    await expectFigures(page, { line_min: 1000, attacks_mean: 5 });

    await page.getByRole("link", { name: "The wiki's kick" }).click();
    await expectFigures(page, { endroll: 171, raw_damage: 14 });

    await showSaved(page);
    await page.getByRole("link", { name: "Cestus or tiger-claw?" }).click();
    await expectFigures(page, { mm: 89, "b.mm": 79, "b.hit_chance": 0.79 });
  });
}
