import { readFileSync } from "node:fs";
import { control, expect, expectFigures, figure, fill, open, test } from "../site.js";

const BASE =
  "#/ultima/attack?v=1&attacker.str=18&attacker.combat=14&weapon.damage=6&defender.str=20&defender.combat=12&defender.armor=4";

/** A .DAT file of one record, padded with zeros. */
function dat(name, size, hex) {
  const buffer = Buffer.alloc(1 + size);
  buffer.write(`01${hex}`, "hex");
  return { name, mimeType: "application/octet-stream", buffer };
}

function flex(name, names) {
  const start = 0x80 + 8 * 1024;
  const buffer = Buffer.alloc(start + 1000);
  buffer.write("001affff00040000", 0x50, "hex");
  let offset = start;
  for (const [shape, text] of Object.entries(names)) {
    buffer.writeUInt32LE(offset, 0x80 + 8 * shape);
    buffer.writeUInt32LE(text.length + 1, 0x84 + 8 * shape);
    offset += buffer.write(text, offset) + 1;
  }
  return { name, mimeType: "application/octet-stream", buffer };
}

const WEAPONS = dat("weapons.dat", 21, "2302ffffffff0721200407");
const AMMO = dat("Ammo.Dat", 13, "2c02d202fdff04020020");
const ARMOR = dat("ARMOR.DAT", 10, "9a02050002");
const MONSTERS = dat("MONSTERS.DAT", 25, "15025130183a300054040210");
const TEXT = flex("TEXT.FLX", { 533: "/<b>ogre//s", 547: "/rune blade//s", 556: "/rune bolt//s", 666: "ember cloak" });

const load = (page, files) => page.locator('.form input[type="file"]').setInputFiles(files);
const section = (page, id) => page.locator(`#section-${id}`);

test("a link gives the engine's figures, and a difficulty can be picked from the table", async ({ page }) => {
  await open(page, BASE);
  await expectFigures(page, { hit_chance: 18 / 30, hit_mean: 653 / 144, hit_zero_chance: 5 / 72, hit_kill_chance: 0 });
  await expect(figure(page, "attacks_mean")).toHaveAttribute("data-value", /^\d/);
  const difficulties = section(page, "difficulties");
  await expect(difficulties.locator("tbody tr")).toHaveCount(7);
  await difficulties.getByRole("button", { name: "+3" }).click();
  await expectFigures(page, { hit_chance: 12 / 30, hit_mean: 319 / 252 });
  await section(page, "rules").getByText("Both rule sets").click();
  await expect(section(page, "rules")).toContainText("corrected rule");
});

test("a kill counts the blows on the fallen target at its helpless odds", async ({ page }) => {
  // Every hit deals 1: five at even odds to knock out, then two at 25 in 30.
  await open(page, "#/ultima/attack?v=1&attacker.str=2&defender.str=5");
  await expectFigures(page, { attacks_to_fall: 5 / (16 / 30), attacks_mean: 5 / (16 / 30) + 2 / (25 / 30) });
});

test("pickers fill the fields, armor is totalled, and the sides swap", async ({ page }) => {
  await open(page, "#/ultima/attack?v=1");
  await fill(page, { attacker: "Dupre", weapon: "juggernaut", defender: "Hook" });
  await fill(page, { "defender.armor.head": "great-helm", "defender.armor.back": "buckler" });
  await expect(control(page, "defender.armor")).toHaveValue(String(4 + 4 + 1));
  await expect(page.locator(".results")).toContainText("Sources conflict");
  await expectFigures(page, { hit_chance: (16 + 18 + 3 + 6 - 25) / 30, hit_max: 7 + 25 - 1 });

  const swap = page.getByRole("button", { name: "Swap sides" });
  await swap.click();
  await expect(control(page, "attacker")).toHaveValue("Hook");
  await expectFigures(page, { hit_chance: (16 + 25 - 18) / 30, hit_max: 9 + 4 - 1 });
  await swap.click();
  await expectFigures(page, { hit_max: 7 + 25 - 1 });
});

test("a target out of range has no damage, and the other rule set's answer is shown too", async ({ page }) => {
  await open(page, `${BASE}&distance=9`);
  await expectFigures(page, { hit_chance: 0, hit_mean: null });
  await expect(page.locator(".results")).toContainText("chance to hit 60%");
});

test("game files join the pickers, are remembered, and are not needed to open the link", async ({ page, browser }) => {
  await open(page, BASE);
  await load(page, [MONSTERS]);
  await expect(page.getByText("Add TEXT.FLX for their names")).toBeAttached();
  await load(page, [TEXT, AMMO, WEAPONS, ARMOR]);
  await expect(page.getByText("Loaded: 1 weapon")).toBeAttached();

  await page.reload();
  await fill(page, { defender: "ogre", weapon: "rune blade" });
  await expect(control(page, "defender")).toHaveValue("<b>ogre");
  await expect(control(page, "weapon")).toHaveValue("Rune blade");
  await expectFigures(page, { hit_chance: 19 / 30, hit_max: 6 + 7 - 1 });

  await fill(page, { "weapon.use": "missile", ammo: "rune bolt" });
  await page.getByText("Health, armor and status").click();
  await page.getByText("Armor by slot").first().click();
  await page.getByLabel("Add armor from your files").selectOption({ label: "Ember cloak (5)" });
  await expect(control(page, "defender.armor")).toHaveValue("5");
  await expect(page).toHaveURL(/Ember\+cloak/);

  const stranger = await browser.newPage();
  await stranger.goto(page.url());
  await expectFigures(stranger, { hit_chance: 1, hit_max: 6 + 7 + 4 - 1 });
  await expect(stranger.locator(".answer .sentence")).toContainText("Rune blade always hits <b>ogre");
  await stranger.close();

  await page.getByText("Load a save or game files").click();
  await page.getByRole("button", { name: "Forget the files" }).click();
  expect(await page.evaluate(() => localStorage.getItem("endroll.ultima.files"))).toBeNull();
});

test("files can be dropped", async ({ page }) => {
  await open(page, BASE);
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "monsters.dat"));
      return transfer;
    },
    [...MONSTERS.buffer],
  );
  await page.locator(".form .file-drop").dispatchEvent("drop", { dataTransfer });
  await fill(page, { defender: "shape 533" });
  await expect(control(page, "defender.natural_armor")).toHaveValue("3");
});

test("a wrong, cut or oversized file is named with its cause, and what was loaded stays", async ({ page }) => {
  await open(page, BASE);
  await load(page, [WEAPONS]);
  await expect(page.getByText("Loaded: 1 weapon.")).toBeAttached();
  await load(page, [
    { ...WEAPONS, buffer: WEAPONS.buffer.subarray(0, 9) },
    { ...WEAPONS, name: "ARMOR.DAT" },
    { ...WEAPONS, name: "SHAPES.DAT" },
    { ...TEXT, buffer: Buffer.alloc(5 << 20) },
  ]);
  await expect(page.getByRole("alert")).toHaveText([
    /weapons.dat.*cut short/,
    /ARMOR.DAT.*another kind of file/,
    /SHAPES.DAT.*is not WEAPONS.DAT/,
    /TEXT.FLX.*4 MB/,
  ]);
  await expect(page.getByText("Loaded: 1 weapon.")).toBeAttached();
});

test("files remembered by version 1 are offered", async ({ page }) => {
  const remembered = readFileSync("crates/games/tests/data/ultima-files-v1.txt", "utf8");
  await page.addInitScript((text) => localStorage.setItem("endroll.ultima.files", text), remembered);
  await open(page, BASE);
  await fill(page, { defender: "troll" });
  await expect(control(page, "defender.combat")).toHaveValue("14");
});

test("with storage full the files still work, and the page says that they will not last", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await open(page, BASE);
  await load(page, [MONSTERS, TEXT]);
  await expect(page.getByRole("alert")).toContainText("until you close or reload");
  await fill(page, { defender: "ogre" });
  await expect(control(page, "defender.combat")).toHaveValue("14");
});
