//! The MM and damage factor tables, drawn from what the rules read.

use endroll_formulas::Named;
use endroll_formulas::gemstone::unarmed::{
    BrawlingWeapon, Fighter, Hands, Held, RanksPerLevel, RuleSet, Shield, Strike, TrainedPenalty, WeaponHand, stance_mm,
};
use endroll_formulas::gemstone::{ARMORS, Armor, ArmorGroup, Lighting, Stance};
use endroll_model::field::{Change, FieldSpec, Inputs};
use endroll_model::report::{Block, Cell, Section, Table};

use crate::gemstone::character::{
    ASG, ATTACK, LEFT, LIGHT, RIGHT, RULES, SHIELD_TRAINING, STANCE, WEAPON_TRAINING, adventurer, foe,
};
use crate::gemstone::target::TARGET_ARMOR;

const TOWER_NOTE: &str =
    "The tower shield's −19 at 2x is what the wiki says. The other rows suggest −21, but no source confirms a typo.";

/// One table, and the small print under it.
struct PenaltyTable {
    /// What a link to the tables page calls it.
    id: &'static str,
    title: &'static str,
    table: Table,
    note: &'static str,
    is_2012_only: bool,
}

/// For the calculator: the rows in force are marked, and choosing one applies it.
pub(in crate::gemstone) fn in_force(inputs: &Inputs) -> Section {
    let rules = inputs.get(&RULES);
    let intro = Block::text("The rows in force are marked. Choose a row to apply it.");
    let tables = penalty_tables(inputs).into_iter().flat_map(|mut penalties| {
        penalties.table.caption = penalties.title.to_owned();
        penalties.blocks(rules)
    });
    Section::new("penalties", "Penalty tables", [intro].into_iter().chain(tables).collect()).folded()
}

/// For the tables page, where there is no character.
pub(in crate::gemstone) fn for_reference(inputs: &Inputs) -> Vec<Section> {
    let section = |mut penalties: PenaltyTable| {
        for cell in penalties.table.rows.iter_mut().flatten() {
            (cell.current, cell.action) = (false, None);
        }
        Section::new(penalties.id, penalties.title, penalties.blocks(inputs.get(&RULES)))
    };
    penalty_tables(inputs).into_iter().map(section).collect()
}

fn penalty_tables(inputs: &Inputs) -> [PenaltyTable; 8] {
    let (fighter, rules) = (&adventurer(inputs).fighter(inputs.get(&ATTACK), &foe(inputs)), inputs.get(&RULES));
    [
        held_items(fighter, rules),
        brawling_weapons(fighter),
        weapons(fighter),
        shields(fighter),
        stances(fighter),
        lighting(fighter),
        armor(fighter),
        damage_factors(inputs, rules),
    ]
}

impl PenaltyTable {
    fn new(id: &'static str, title: &'static str, columns: &[&str], rows: Vec<Vec<Cell>>, note: &'static str) -> Self {
        Self { id, title, table: Table::new("", columns, rows), note, is_2012_only: false }
    }

    fn only_known_from_2012(self) -> Self {
        Self { is_2012_only: true, ..self }
    }

    fn blocks(self, rules: RuleSet) -> Vec<Block> {
        let mark = if self.is_2012_only && rules.borrows_2012_tables() {
            "2012 values: no later table is known. "
        } else {
            ""
        };
        vec![self.table.into(), Block::Note(format!("{mark}{}", self.note))]
    }
}

fn holding(right: Held, left: Held) -> [Change; 2] {
    [RIGHT.to(right.id()), LEFT.to(left.id())]
}

fn held_items(fighter: &Fighter, rules: RuleSet) -> PenaltyTable {
    let held = fighter.hands.both().iter().filter(|&&held| held == Held::Item).count() as i64;
    let one = if fighter.hands.right == Held::Item { Held::Empty } else { fighter.hands.right };
    let rows = [("One item", 1, one), ("Two items", 2, Held::Item)].map(|(name, count, right)| {
        let hands = Hands { right, left: Held::Item };
        let name = Cell::text(name).current(held == count).sets(&holding(right, Held::Item));
        vec![name, Cell::signed(hands.item_mm(rules))]
    });
    let note =
        "Anything held hinders all four attacks, unless it has a table of its own. Worn gloves and boots cost nothing.";
    PenaltyTable::new("held-items", "Held items", &["Holding", "MM"], rows.to_vec(), note)
}

fn brawling_weapons(fighter: &Fighter) -> PenaltyTable {
    let row = |&weapon: &BrawlingWeapon| {
        let held = Held::Brawling(weapon);
        let pair = Hands { right: held, left: held };
        let count = fighter.hands.both().iter().filter(|&&hand| hand == held).count() as i64;
        let single = holding(
            held,
            if matches!(fighter.hands.left, Held::Brawling(_)) { Held::Empty } else { fighter.hands.left },
        );
        vec![
            Cell::text(weapon.name()).current(count > 0).sets(&single),
            damage_factor(weapon.df_bonus()),
            damage_factor(pair.ucs_df_bonus(Strike::Punch)),
            Cell::signed(weapon.mm()).current(count == 1).sets(&single),
            Cell::signed(pair.ucs_mm(Strike::Punch)).current(count == 2).sets(&holding(held, held)),
        ]
    };
    let columns = ["Weapon", "DF, one", "DF, pair", "MM, one", "MM, pair"];
    let note =
        "They add to the damage factor (DF) of jab, punch and grapple. Kicks get neither the bonus nor the penalty.";
    PenaltyTable::new("ucs-weapons", "UCS weapons", &columns, BrawlingWeapon::ALL.iter().map(row).collect(), note)
}

/// `training` is that of a row in force.
fn trained_row(
    name: &str,
    penalty: TrainedPenalty,
    training: Option<RanksPerLevel>,
    gear: &[Change],
    training_field: &'static FieldSpec,
) -> Vec<Cell> {
    let cells = (0..).zip(penalty.columns()).map(|(column, mm): (usize, i64)| {
        let trained = [gear, &[training_field.to(column as f64)]].concat();
        Cell::signed(mm).current(training.and_then(RanksPerLevel::column) == Some(column)).sets(&trained)
    });
    [Cell::text(name).current(training.is_some()).sets(gear)].into_iter().chain(cells).collect()
}

fn weapons(fighter: &Fighter) -> PenaltyTable {
    let unless_weapon = |held: Held| if held == Held::Weapon { Held::Empty } else { held };
    let row = |&hand: &WeaponHand| {
        let gear = match hand {
            WeaponHand::Right => holding(Held::Weapon, unless_weapon(fighter.hands.left)),
            WeaponHand::Left => holding(unless_weapon(fighter.hands.right), Held::Weapon),
            WeaponHand::Both => holding(Held::Weapon, Held::Weapon),
        };
        let training = (fighter.hands.weapon_hand() == Some(hand)).then_some(fighter.weapon_training);
        trained_row(hand.name(), hand.penalty(), training, &gear, &WEAPON_TRAINING)
    };
    let note = "MM by ranks per level in the weapon's skill. Bows count too. Training lessens the penalty but never removes it.";
    PenaltyTable::new(
        "weapons",
        "Weapons",
        &["Held in", "0x", "1x", "2x"],
        WeaponHand::ALL.iter().map(row).collect(),
        note,
    )
    .only_known_from_2012()
}

fn shields(fighter: &Fighter) -> PenaltyTable {
    let row = |&shield: &Shield| {
        let training = fighter.hands.both().contains(&Held::Shield(shield)).then_some(fighter.shield_training);
        trained_row(shield.name(), shield.penalty(), training, &[LEFT.to(shield.id())], &SHIELD_TRAINING)
    };
    let columns = ["Shield", "0x", "1x", "2x or more"];
    PenaltyTable::new("shields", "Shields", &columns, Shield::ALL.iter().map(row).collect(), TOWER_NOTE)
        .only_known_from_2012()
}

fn choice_cell<T: Named>(field: &'static FieldSpec, choice: T, in_force: T) -> Cell {
    Cell::text(choice.name()).current(choice == in_force).sets(&[field.to(choice.id())])
}

fn stances(fighter: &Fighter) -> PenaltyTable {
    let row = |&stance: &Stance| vec![choice_cell(&STANCE, stance, fighter.stance), Cell::whole(stance_mm(stance))];
    let note = "Where MM starts. The wiki gives these from 2016 on; they serve both rule sets.";
    PenaltyTable::new("stances", "Stances", &["Stance", "MM"], Stance::ALL.iter().map(row).collect(), note)
}

fn lighting(fighter: &Fighter) -> PenaltyTable {
    let row = |&light: &Lighting| vec![choice_cell(&LIGHT, light, fighter.lighting), Cell::signed(light.mm())];
    PenaltyTable::new("lighting", "Lighting", &["Room", "MM"], Lighting::ALL.iter().map(row).collect(), LIGHT.help)
        .only_known_from_2012()
}

fn armor(fighter: &Fighter) -> PenaltyTable {
    let row = |armor: &Armor| {
        vec![
            Cell::text(armor.name).current(*armor == fighter.armor).sets(&[ASG.to(armor.asg.to_string())]),
            Cell::whole(armor.asg.into()),
            Cell::signed(armor.action_penalty),
            Cell::signed(armor.mm_penalty()),
        ]
    };
    let note = "A quarter of the action penalty, toward zero. Neither stance nor Armor Use changes it.";
    PenaltyTable::new(
        "armor",
        "Armor",
        &["Your armor", "AsG", "Action penalty", "MM"],
        ARMORS.iter().map(row).collect(),
        note,
    )
    .only_known_from_2012()
}

fn damage_factors(inputs: &Inputs, rules: RuleSet) -> PenaltyTable {
    let (chosen, worn): (Strike, Option<ArmorGroup>) = (inputs.get(&ATTACK), inputs.get(&TARGET_ARMOR));
    let row = |&strike: &Strike| {
        let factors = ArmorGroup::ALL.iter().map(|&armor| {
            let both = [ATTACK.to(strike.id()), TARGET_ARMOR.to(armor.id())];
            damage_factor(strike.df(armor)).current((strike, Some(armor)) == (chosen, worn)).sets(&both)
        });
        let roundtime = Cell::whole(rules.roundtime(strike).into());
        [choice_cell(&ATTACK, strike, chosen)].into_iter().chain(factors).chain([roundtime]).collect()
    };
    let columns: Vec<&str> =
        ["Attack"].into_iter().chain(ArmorGroup::ALL.iter().map(|armor| armor.name())).chain(["Roundtime"]).collect();
    let note = "Raw damage for each point of endroll above 100, by the target's armor.";
    PenaltyTable::new("damage-factors", "Damage factors", &columns, Strike::ALL.iter().map(row).collect(), note)
}

/// As the wiki writes it: .275.
pub(in crate::gemstone) fn damage_factor(thousandths: i64) -> Cell {
    Cell::shown(thousandths as f64 / 1000.0, format!(".{thousandths:03}"))
}
