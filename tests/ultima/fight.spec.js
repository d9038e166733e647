import { control, expect, expectFigures, figure, fill, open, test } from "../site.js";

const twin = (row) => `${row}.str=18&${row}.dex=18&${row}.combat=14&${row}.weapon.damage=6&${row}.armor=4`;
const section = (page, id) => page.locator(`#section-${id}`);

test("a duel of twins is won by striking first, at seven difficulties", async ({ page }) => {
  await open(page, `#/ultima/fight?v=1&${twin("party.1")}&${twin("foe.1")}`);
  await expect(figure(page, "win_chance")).toHaveAttribute("data-value", /^0\.54363676/);
  await expect(section(page, "difficulties").locator("tbody tr")).toHaveCount(7);
});

test("fighters are added, bring their gear, and are removed", async ({ page }) => {
  await open(page, "#/ultima/fight?v=1&party.1=avatar&foe.1=troll");
  await page.getByRole("button", { name: "Add a companion" }).click();
  await fill(page, { "party.2": "Dupre" });
  await expect(control(page, "party.2.armor")).toHaveValue("9");
  await page.getByRole("button", { name: "Remove Troll" }).click();
  await expectFigures(page, { win_chance: null });
});

test("an npc.dat on the sheet gives the party to every page", async ({ page }) => {
  const buffer = Buffer.alloc(4 + 117);
  buffer[0] = 1;
  buffer.set([25, 20, 10, 22], 4 + 18);
  buffer[4 + 10] = 25;
  buffer.write("Ann", 4 + 101);
  await open(page, "#/ultima/character");
  await page.locator('.form input[type="file"]').setInputFiles({ name: "npc.dat", mimeType: "text/plain", buffer });
  await page.getByLabel("Use my saved party").selectOption({ label: "Ann" });
  await page.getByRole("link", { name: "Attack", exact: true }).click();
  await page.getByLabel("Attack with one of my party").selectOption({ label: "Ann" });
  await expect(control(page, "attacker.str")).toHaveValue("25");
});

test("an item is added to what the party owns, and dealt out", async ({ page }) => {
  await open(page, "#/ultima/gear?v=1&party.1=dupre&foe.1=drake");
  await fill(page, { owned: "Death Scythe" });
  await expect(section(page, "deal")).toContainText("Dupre takes Death Scythe");
  await page.getByRole("button", { name: "Apply all" }).click();
  await expect(page).toHaveURL(/party\.1\.weapon=death-scythe/);
  await expect(page.locator(".verdict")).toContainText("Keep what you wear");
});

test("a training route is taken", async ({ page }) => {
  await open(page, "#/ultima/trainers?v=1&party.1=spark&party.1.training=1&foe.1=headless");
  await page.getByRole("button", { name: "Apply all" }).click();
  await expect(control(page, "gold")).toHaveValue("80");
});

test("the tables show one game's items at a time", async ({ page }) => {
  await open(page, "#/ultima/tables?v=1&game=serpent-isle");
  await expect(page.getByText("Serpent dagger")).toBeVisible();
  await expect(page.getByText("Death Scythe")).toHaveCount(0);
});
