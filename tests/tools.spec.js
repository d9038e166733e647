// Players' questions, answered through the controls alone and then reopened from their links.

import { readFile } from "node:fs/promises";
import { control, expect, expectFigures, figure, fill, open, openTool, press, test } from "./site.js";

/** Checks an answer here, and again in a fresh page at the address that it has by then. */
async function expectHereAndFromLink(page, lastKey, check) {
  await check(page);
  await expect(page).toHaveURL(lastKey);
  const friend = await page.context().newPage();
  await friend.goto(page.url());
  await check(friend);
}

test("cestus or tiger-claw?", async ({ page }) => {
  await open(page, "#/gemstone/unarmed?v=1");
  await fill(page, { right: "cestus", uaf: 300, udf: 200, mm: 60 });
  await openTool(page, "Compare");
  await fill(page, { "b.right": "tiger-claw" });
  await expectFigures(page, { hit_chance: 0.9, "b.mm": 50, "b.hit_chance": 0.75 });
  await fill(page, { udf: 300 });
  await expectHereAndFromLink(page, /udf=300.*b\.right=tiger-claw/, async (page) => {
    await expectFigures(page, { hit_chance: 0.6, "b.hit_chance": 0.5 });
    await expect(page.getByRole("row", { name: "Right hand Cestus Tiger-claw" })).toBeVisible();
  });
});

test("builds can face different targets, and outlive the first", async ({ page }) => {
  await open(page, "#/gemstone/unarmed?v=1&uaf=100&udf=200");
  await openTool(page, "Compare");
  await page.getByLabel("Every build has the same target and question").uncheck();
  await fill(page, { "b.udf": 400 });
  await expectFigures(page, { hit_chance: 0.5, "b.hit_chance": 0.25 });
  await press(page, "A");
  await press(page, "Remove this one");
  await expectFigures(page, { hit_chance: 0.25 });
});

test("is +10 UAF worth more than +5 MM?", async ({ page }) => {
  await open(page, "#/gemstone/unarmed?v=1");
  await fill(page, { uaf: 200, udf: 200, mm: 80 });
  await openTool(page, "What helps most");
  await expectHereAndFromLink(page, /helps=1/, async (page) => {
    await expect(page.getByText("+5 MM helps most")).toBeVisible();
    await expect(page.getByRole("row", { name: /^\+10 UAF.*84% \+4 pts/ })).toBeVisible();
  });
});

test("how much attack until I kill this in two hits?", async ({ page }) => {
  // Power Strike's lowest line on Hector is 2.6 × (0.95 × 6.3132 × attack − 72), and it needs 2,300: attack 160.
  await open(page, "#/maple/damage");
  await page.getByRole("link", { name: "A typed stat window" }).click();
  await fill(page, { acc: 88 });
  await openTool(page, "Reach a goal");
  await page.getByRole("button", { name: /always.*(two|2)/i }).click();
  await expectHereAndFromLink(page, /solve=atk/, (page) => expectFigures(page, { solution: 160 }));
});

test("does one more Strength do anything?", async ({ page }) => {
  await open(page, "#/ultima/attack");
  await fill(page, { "attacker.str": 18 });
  await openTool(page, "What helps most");
  await fill(page, { figure: "hit_mean" });
  await expectHereAndFromLink(page, /figure=hit_mean/, (page) =>
    expect(page.getByRole("rowheader", { name: /^\+3 Strength.*to 21; a smaller step gains nothing/ })).toBeVisible(),
  );
});

test("a typed goal is solved, applied, or out of reach", async ({ page }) => {
  await open(page, "#/gemstone/unarmed?v=1&uaf=100&udf=246&mm=89");
  await openTool(page, "Reach a goal");
  await fill(page, { at_least: "95%" });
  await expectFigures(page, { solution: 263 });
  await press(page, "Apply it");
  await expectFigures(page, { uaf: 263, hit_chance: 0.95 });
  await fill(page, { mm: 40 });
  await expect(figure(page, "solution")).toHaveText("Out of reach");
  await expectFigures(page, { solution: null });
});

test("a point of a sweep applies, and a ranking downloads", async ({ page }) => {
  await open(page, "#/gemstone/unarmed?v=1&uaf=100&udf=200");
  await openTool(page, "Try a range");
  const chart = page.getByRole("slider", { name: "Chart: Chance to hit by UAF" });
  await chart.press("ArrowRight");
  await expect(chart).toHaveAttribute("aria-valuetext", "UAF 100: 50%");
  await chart.press("End");
  await chart.press("Enter");
  await expect(control(page, "uaf")).toHaveValue("150");

  await fill(page, { sweep: "stance" });
  await expect(page.getByRole("button", { name: "Defensive" })).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download CSV")]);
  expect(await readFile(await download.path(), "utf8")).toContain("Stance,Chance to hit\r\nOffensive,0.75\r\n");
});

test("an answer for a compared build reopens as that build's", async ({ page }) => {
  await open(page, "#/gemstone/unarmed?uaf=300&udf=246&mm=70&b.uaf=400&solve=mm&figure=hit_chance&at_least=1");
  await expectFigures(page, { solution: 82 });
  await press(page, "B");
  await expectHereAndFromLink(page, /show=b/, (page) => expectFigures(page, { solution: 62, uaf: 300, "b.uaf": 400 }));
  await expect(page.locator("p[role=status]")).toContainText("MM 62 or more");
});

test("a comparison and typed hits are still there after a visit to another page", async ({ page }) => {
  await open(page, "#/maple/damage?job=110&weapon=sword-2h&str=230&atk=80&b.atk=90");
  await press(page, "Check my hits");
  await fill(page, { hits: "500 600" });
  await press(page, "Keep as mine");
  await page.getByRole("link", { name: "Edit character" }).click();
  await expect(page).toHaveURL(/maple\/character/);
  await fill(page, { str: 250 });
  await page.getByRole("link", { name: "Damage", exact: true }).click();
  await expect(page).toHaveURL(/damage.*str=250.*b\.atk=90/);
  await page.reload();
  await expect(control(page, "hits")).toHaveValue("500 600");
});

test("the answer to an earlier goal cannot be applied", async ({ page }) => {
  await open(page, "#/gemstone/unarmed?uaf=100&udf=246&mm=89&solve=uaf&figure=hit_chance&at_least=0.95");
  await expectFigures(page, { solution: 263 });
  // The worker gets no further question, so the old answer stays on show.
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await fill(page, { at_least: 50 });
  await expectFigures(page, { solution: null });
  await press(page, "Apply it");
  await expect(control(page, "uaf")).toHaveValue("100");
});

test("on a phone, a shared answer is on the first screen, and the form is one tap away", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, "#/gemstone/unarmed?udf=246&mm=89&solve=uaf&figure=hit_chance&at_least=0.95");
  await expectFigures(page, { solution: 263 });
  await expect(figure(page, "solution")).toBeInViewport();
  await press(page, "Change the inputs");
  await expect(control(page, "uaf")).toBeInViewport();
});

test("pasted hits are checked", async ({ page }) => {
  await open(page, "#/odds?v=1&min=1000&max=1500&hp=9000");
  await press(page, "Check my hits");
  await fill(page, { hits: "1,234; 1100\n2,000 huh" });
  await expect(page.getByText("1 of 3 hits cannot happen")).toBeVisible();
  await expect(page.getByText("Could not read: “huh”")).toBeVisible();
});

test("tools still answer in a browser that has no workers", async ({ page }) => {
  await page.addInitScript(() => delete window.Worker);
  await open(page, "#/gemstone/unarmed?udf=246&mm=89&solve=uaf&figure=hit_chance&at_least=0.95");
  await expectFigures(page, { solution: 263 });
});
