// What the browser benchmark times. A new case is one more entry.

import { readFileSync } from "node:fs";

/**
 * @typedef {object} Case
 * @property {string} name
 * @property {string} link Opened first.
 * @property {string} control The name of the control to type in.
 * @property {string[]} values Typed in turn, each as one keystroke, or picked. Each must change what is waited for.
 * @property {(value: string) => string} [asFiles] Makes each value a file, which is opened instead.
 * @property {string} [figure] Wait for this figure's new value.
 * @property {string} [selector] Or wait for new text in these elements.
 * @property {string} [attribute] Or for a new value of this attribute of theirs.
 * @property {boolean} [settled] Also wait until no progress bar is left.
 * @property {number} budget In milliseconds, for the median.
 * @property {number} [longestPause] In milliseconds, how long it may block the page; 50.
 * @property {number} [rounds] How many keystrokes to time after the first; 9.
 * @property {Record<string, string>} [stored] What the browser's storage holds at the start.
 */

const HP_TO_MEAN = { control: "hp", figure: "attacks_mean" };

const UNARMED_FIGHT = {
  link: "#/gemstone/unarmed?v=1&rules=current&uaf=226&udf=200&target_armor=scale&target_hp=400&body_part=unaimed",
  control: "uaf",
  values: ["236", "226"],
};

/**
 * A GemStone attack with a weapon or a bolt on 400 health, timed as its AS is typed.
 * @param {string} keys
 */
function swing(keys) {
  const link = `#/gemstone/weapon?v=1&as=300&ds=190&target_asg=12&target_hp=400&body_part=unaimed&${keys}`;
  return { link, control: "as", values: ["310", "300"] };
}

const ARMSMASTER = "level=60&edged_ranks=120&blunt_ranks=120&two_handed_ranks=120&polearm_ranks=120&brawling=120";
const TWO_WEAPONS = "level=60&edged_ranks=120&two_weapon_ranks=120&weapon=longsword&left_weapon=main-gauche";

const FIGHTER = "job=110&level=50&weapon=sword-2h&str=230&dex=60&atk=80&weapon_mastery=20&skill=1001004";
const HERO =
  "job=112&level=150&weapon=sword-2h&str=800&dex=110&atk=160&weapon_mastery=20&combo=30&adv_combo=30&orbs=10" +
  "&sharp_eyes=30&skill=1121008";
const CRUSADER = "job=111&level=130&weapon=sword-2h&str=500&dex=500&luk=500&atk=120&sharp_eyes=30&skill=1111008";
const NIGHT_LORD =
  "job=412&level=160&weapon=claw&dex=130&luk=850&atk=140&weapon_mastery=20&critical=30&shadow_partner=30" +
  "&sharp_eyes=30&skill=4121007";
const BUCCANEER =
  "job=512&level=170&weapon=knuckle&str=900&dex=130&atk=170&weapon_mastery=20&sharp_eyes=30&skill=5121007";

/**
 * A MapleStory page, on which the weapon attack goes up by one and back.
 * @param {string} page @param {string} keys
 */
function maple(page, keys) {
  const attack = Number(new URLSearchParams(keys).get("atk"));
  return { link: `#/maple/${page}?v=1&${keys}`, control: "atk", values: [`${attack + 1}`, `${attack}`] };
}

/**
 * The training list of all 1,302 monsters. The weapon attack goes up by 20 and back, which changes its first page.
 * @param {string} keys
 */
function trainingList(keys) {
  const { link, control, values } = maple("training", `${keys}&list.group=all&list.bosses=with`);
  return { link, control, values: [`${Number(values[1]) + 20}`, values[1]], selector: "tbody", rounds: 7 };
}

/**
 * Every hunting ground. The weapon attack goes up by 20 and back, which changes the best map's EXP.
 * @param {string} keys
 */
function mapList(keys) {
  const { link, control, values } = maple("maps", keys);
  return { link, control, values: [`${Number(values[1]) + 20}`, values[1]], figure: "exp_hour", rounds: 7 };
}

/**
 * Seven slots, two stats and five scrolls. The item's price doubles and comes back.
 * @param {string} keys
 */
function swordScrolls(keys) {
  const prices = [100_000, 1_300_000, 50_000, 35_000, 70_000];
  const scrolls = [2044002, 2044005, 2044001, 2044004, 2044000].map(
    (id, place) => `scroll.${place + 1}=${id}&scroll.${place + 1}.price=${prices[place]}`,
  );
  const sword = "item=1402004&item.atk=92&item.str=3&goal.atk=108&goal.str=10&item.price=1000000";
  const link = `#/maple/scrolls?v=1&${FIGHTER}&${sword}&${scrolls.join("&")}${keys}`;
  return { link, control: "item.price", values: ["2000000", "1000000"], figure: "cost_mean" };
}

/**
 * Fifty levels of a guessed character. The EXP rate doubles and comes back.
 * @param {number} job @param {number} level
 */
function route(job, level) {
  const link = `#/maple/route?v=1&guess=1&job=${job}&level=${level}&to_level=${level + 50}`;
  return { link, control: "exp_rate", values: ["2", "1"], figure: "hours", rounds: 3 };
}

const COMPANIONS = ["dupre", "avatar", "iolo", "shamino", "sentri", "tseramed", "spark", "jaana"];

/**
 * An Ultima party against guards. The leader's Combat goes down by 6 and back.
 * @param {string} page @param {number} party @param {number} foes
 */
function ultima(page, party, foes) {
  const ours = COMPANIONS.slice(0, party).map((id, place) => `party.${place + 1}=${id}`);
  const theirs = Array.from({ length: foes }, (_, place) => `foe.${place + 1}=guard`);
  const link = `#/ultima/${page}?v=1&${[...ours, ...theirs].join("&")}`;
  return { link, control: "party.1.combat", values: ["12", "18"] };
}

const THIRTY_ITEMS =
  "halberd,two-handed-sword,fire-sword,magic-sword,morning-star,mace,sword-of-defense,magic-bow,magic-arrow,arrow," +
  "magic-bolt,spear,magic-shield,buckler,wooden-shield,great-helm,crested-helm,leather-helm,gorget,leather-collar," +
  "plate-armour,scale-armour,magic-armour,plate-leggings,greaves,gauntlets,ring-of-protection,ring-of-protection," +
  "kidney-belt,leather-gloves";

/**
 * The same fight on the gear page, with 30 items to deal out besides what the party wears.
 * @param {number} party @param {number} foes
 */
function dealing(party, foes) {
  const { link, control, values } = ultima("gear", party, foes);
  return { link: `${link}&owned=${THIRTY_ITEMS}`, control, values, figure: "win_chance_after" };
}

const GEARED_NIGHT_LORD =
  "job=412&level=160&ap.dex=125&ap.luk=697&equip.weapon=1472053&equip.weapon.atk=50&equip.ammo=2070006" +
  "&equip.hat=1002357&equip.pendant=1122000&weapon_mastery=20&critical=30&shadow_partner=30&booster=20" +
  "&skill=4121007&monster=8190004";

/** The storage of a player with 100 geared Night Lords, whose ids count from 1. */
function hundredCharacters() {
  const character = (/** @type {number} */ id) => {
    const keys = Object.fromEntries(new URLSearchParams(`${GEARED_NIGHT_LORD}&name=Thief+${id}&ap.luk=${597 + id}`));
    const { monster, ...own } = keys;
    return JSON.stringify({ version: 1, game: "maple", title: "Night Lord 160", keys: own, asked: { monster } });
  };
  const ids = Array.from({ length: 100 }, (_, place) => place + 1);
  return Object.fromEntries(ids.map((id) => [`endroll.character.${id}`, character(id)]));
}

const HUNT = readFileSync("crates/formulas/tests/data/gemstone/hunt.log", "utf8");

/**
 * A GemStone log that is all combat, a roll to every 190 bytes. Two files differ, so that each is read afresh.
 * @param {number} megabytes @param {string} lineEnd
 */
function log(megabytes, lineEnd) {
  const hunts = Math.floor((megabytes * 2 ** 20) / Buffer.byteLength(HUNT));
  const asFiles = (/** @type {string} */ count) => HUNT.replaceAll("\n", lineEnd).repeat(Number(count));
  return {
    link: "#/gemstone/log",
    control: "log",
    values: [`${hunts}`, `${hunts - 1}`],
    asFiles,
    figure: "rolls_found",
    // The browser turns a file into text on the page, which takes it about 4 ms a megabyte.
    longestPause: 50 + 5 * megabytes,
  };
}

/**
 * A sweep of 101 points, timed until its line is drawn anew.
 * @param {{ link: string, control: string, values: string[] }} typing @param {string} keys
 */
function sweep(typing, keys) {
  return { ...typing, link: `${typing.link}&${keys}`, selector: ".tool path", attribute: "d", rounds: 7 };
}

const SKELOSAURUS_HP = { ...maple("damage", `${HERO}&monster=8190004`), control: "monster.hp" };
const HORNTAIL_HP = { ...maple("damage", `${NIGHT_LORD}&monster=8810002`), control: "monster.hp" };

/** @type {Case[]} */
export const CASES = [
  // Any game
  {
    name: "Odds: 1–30 at 50%, 200 HP",
    link: "#/odds?v=1&min=1&max=30&hit=50&hp=200",
    ...HP_TO_MEAN,
    values: ["201", "200"],
    budget: 16,
  },
  {
    name: "Odds: 2,000–3,500 at 90%, 80,000 HP",
    link: "#/odds?v=1&min=2000&max=3500&hit=90&hp=80000",
    ...HP_TO_MEAN,
    values: ["81000", "80000"],
    budget: 16,
  },
  {
    name: "Odds: 8,000–20,000, 30 million HP",
    link: "#/odds?v=1&min=8000&max=20000&hp=30000000",
    ...HP_TO_MEAN,
    values: ["31000000", "30000000"],
    budget: 16,
  },
  {
    name: "Odds: 1–2,000,000 at 90%, 5 million HP",
    link: "#/odds?v=1&min=1&max=2000000&hit=90&hp=5000000",
    ...HP_TO_MEAN,
    values: ["5100000", "5000000"],
    budget: 50,
  },
  {
    name: "Switching among 100 characters",
    link: "#/maple/damage",
    stored: hundredCharacters(),
    control: "character",
    values: ["7", "61", "23", "94", "45"],
    figure: "attack_mean",
    budget: 20,
  },
  // GemStone IV
  { name: "GemStone log: 10 MB", ...log(10, "\n"), budget: 600 },
  { name: "GemStone log: 10 MB on one line", ...log(10, " "), budget: 500 },
  { name: "GemStone log: 50 MB", ...log(50, "\n"), budget: 3000 },
  { name: "GemStone log: 50 MB on one line", ...log(50, " "), budget: 3000 },
  // MapleStory
  {
    name: "Maple mean damage: Triple Throw",
    ...maple("damage", `${NIGHT_LORD}&monster=8810002`),
    figure: "attack_mean",
    budget: 16,
  },
  {
    name: "Maple mean damage: Barrage",
    ...maple("damage", `${BUCCANEER}&monster=9300291`),
    figure: "attack_mean",
    budget: 16,
  },
  {
    name: "Maple kill odds: Power Strike on Hector",
    ...maple("damage", `${FIGHTER}&monster=5130104`),
    figure: "attacks_mean",
    budget: 16,
  },
  {
    name: "Maple kill odds: Brandish on Skelosaurus",
    ...maple("damage", `${HERO}&monster=8190004`),
    figure: "attacks_mean",
    budget: 60,
  },
  {
    name: "Maple kill odds: Triple Throw on a Horntail head",
    ...maple("damage", `${NIGHT_LORD}&monster=8810002`),
    figure: "attacks_mean",
    budget: 50,
  },
  {
    name: "Maple kill odds: Triple Throw on Lion Statue B",
    ...maple("damage", `${NIGHT_LORD}&monster=9300030`),
    figure: "attacks_mean",
    budget: 50,
  },
  {
    name: "Maple kill odds: Barrage on Advanced Manon",
    ...maple("damage", `${BUCCANEER}&monster=9300291`),
    figure: "attacks_mean",
    budget: 80,
  },
  { name: "Maple training list: Power Strike", ...trainingList(FIGHTER), budget: 125 },
  { name: "Maple training list: Brandish", ...trainingList(HERO), budget: 125 },
  { name: "Maple training list: Triple Throw", ...trainingList(NIGHT_LORD), budget: 200 },
  // Weak lines cannot be rounded, so many of their fights are solved in full.
  { name: "Maple training list: Shout", ...trainingList(CRUSADER), budget: 250 },
  { name: "Maple training list: Barrage", ...trainingList(BUCCANEER), budget: 200 },
  { name: "Maple maps: Power Strike", ...mapList(FIGHTER), budget: 80 },
  {
    name: "Maple maps: Slash Blast with Final Attack",
    ...mapList(`${FIGHTER}&skill=1001005&final_attack=30`),
    budget: 200,
  },
  { name: "Maple maps: Brandish", ...mapList(HERO), budget: 100 },
  { name: "Maple maps: Triple Throw", ...mapList(NIGHT_LORD), budget: 100 },
  { name: "Maple scrolls: 7 slots, two stats, five scrolls", ...swordScrolls(""), budget: 20 },
  {
    name: "Maple scrolls: with White Scrolls and Clean Slates",
    ...swordScrolls("&white.price=500000&scroll.6=2049003&scroll.6.price=100000"),
    budget: 25,
  },
  {
    name: "Maple washing: a thief to 30,000 HP",
    link: "#/maple/hp?v=1&server=legends&job=412&to_level=180&goal.hp=30000&goal.mp=5000&gear.int=40",
    control: "goal.hp",
    values: ["29000", "30000"],
    figure: "resets",
    budget: 60,
  },
  { name: "Maple route: a Dragon Knight, 70 to 120", ...route(131, 70), budget: 300 },
  { name: "Maple route: a Ranger with Final Attack, 100 to 150", ...route(311, 100), budget: 500 },
  // Ultima's whole fights
  { name: "Ultima fight: a duel", ...ultima("fight", 1, 1), figure: "win_chance", budget: 40 },
  { name: "Ultima fight: four against three", ...ultima("fight", 4, 3), figure: "win_chance", budget: 60 },
  {
    name: "Ultima fight: eight against eight",
    ...ultima("fight", 8, 8),
    figure: "win_chance",
    budget: 80,
    rounds: 7,
  },
  { name: "Ultima gear: 30 items among four", ...dealing(4, 5), budget: 250, rounds: 5 },
  { name: "Ultima gear: 30 items among eight", ...dealing(8, 8), budget: 700, rounds: 3 },
  {
    name: "Ultima gear: a fight past the ceiling",
    link: "#/ultima/gear?v=1&party.1=avatar&foe.1=troll&foe.1.health=999&owned=halberd",
    control: "party.1.health",
    values: ["999", "1"],
    selector: ".verdict",
    budget: 60,
    rounds: 5,
  },
  {
    name: "Maple gear: a scrolled claw",
    link: `#/maple/damage?v=1&${GEARED_NIGHT_LORD}`,
    control: "equip.weapon.atk",
    values: ["51", "50"],
    figure: "attack_mean",
    budget: 16,
  },
  {
    name: "Maple best AP: Power Strike on Hector",
    link: "#/maple/plan?v=1&job=110&level=50&equip.weapon=1402003&weapon_mastery=20&skill=1001004&monster=5130104",
    control: "level",
    values: ["52", "50"],
    figure: "best_str",
    budget: 60,
  },
  {
    name: "Maple upgrades: every slot of a Night Lord",
    link: `#/maple/plan?v=1&${GEARED_NIGHT_LORD}`,
    control: "level",
    values: ["162", "160"],
    selector: "tbody",
    settled: true,
    rounds: 7,
    budget: 125,
  },
  // Sweeps
  { name: "GemStone: a 400-health fight", ...UNARMED_FIGHT, figure: "seconds_mean", budget: 25 },
  { name: "GemStone: its best attack order", ...UNARMED_FIGHT, figure: "order_seconds", budget: 40 },
  {
    name: "GemStone: the hunting list",
    link: "#/gemstone/hunting?v=1&rules=current&level=30&uaf=220&my_ds=210&my_bolt_ds=200&my_td=120",
    control: "uaf",
    values: ["240", "220"],
    selector: "tbody",
    rounds: 7,
    budget: 100,
  },
  {
    name: "GemStone: a wizard's hunting list",
    link: "#/gemstone/hunting?v=1&level=40&weapon=minor-fire-906&as=330&my_ds=250&my_bolt_ds=250&my_td=170",
    control: "my_ds",
    values: ["230", "250"],
    selector: "tbody",
    rounds: 7,
    budget: 80,
  },
  {
    name: "GemStone: a 400-health fight with bolts",
    ...swing("weapon=minor-fire-906"),
    figure: "seconds_mean",
    budget: 16,
  },
  {
    name: "GemStone: two weapons, mstrike, aim and flares",
    ...swing(`${TWO_WEAPONS}&mstrike=5&aim=neck&ambush=60&flare_chance=20`),
    figure: "seconds_mean",
    budget: 16,
  },
  { name: "GemStone: all bolts ranked", ...swing("weapon=minor-fire-906"), figure: "weapon_seconds", budget: 33 },
  {
    name: "GemStone: all melee weapons ranked",
    link: `#/gemstone/weapon?v=1&${ARMSMASTER}&weapon=broadsword&ds=150&target_asg=12&target_hp=400`,
    control: "ds",
    values: ["140", "150"],
    figure: "weapon_seconds",
    budget: 40,
  },
  {
    name: "Sweep: GemStone UAF",
    ...sweep({ link: "#/gemstone/unarmed?uaf=263&udf=246&mm=89", control: "mm", values: ["80", "89"] }, "sweep=uaf"),
    budget: 40,
  },
  {
    name: "Sweep: Ultima Strength, attacks to kill",
    ...sweep(
      {
        link: "#/ultima/attack?attacker=avatar&weapon=sword&defender=gharl",
        control: "attacker.combat",
        values: ["10", "14"],
      },
      "sweep=attacker.str&figure=attacks_mean",
    ),
    budget: 50,
  },
  {
    name: "Sweep: Brandish kill odds, first drawing",
    ...sweep({ ...SKELOSAURUS_HP, values: ["250000", "85000"] }, "sweep=atk&figure=attacks_mean"),
    budget: 125,
  },
  {
    name: "Sweep: Triple Throw kill odds, first drawing",
    ...sweep({ ...HORNTAIL_HP, values: ["500000", "330000000"] }, "sweep=atk&figure=attacks_mean"),
    budget: 125,
  },
];
