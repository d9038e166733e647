//! `#/ultima/tables`: the rules and the built-in lists, to look things up in.

use endroll_formulas::Named;
use endroll_formulas::ultima::tables::{self, Character, Entry, Game, KnownWeapon, Wields};
use endroll_formulas::ultima::training::TRAINERS;
use endroll_formulas::ultima::{Attack, Fighter, Usage, Weapon};
use endroll_model::field::Inputs;
use endroll_model::format;
use endroll_model::layout::{Group, Layout, Part};
use endroll_model::page::{Page, PageKind};
use endroll_model::report::{Block, Cell, Report, Section, Table};

use crate::ultima::character::fighter::GAME;

pub static PAGE: Page = Page {
    summary: "Difficulty, hit chances, weapons, armor, creatures and trainers.",
    question: "What are a weapon's or a creature's stats?",
    layout: Layout::above(&[Group { title: "Items", parts: &[Part::Wide(&GAME.spec)] }]),
    ..Page::new("ultima/tables", &crate::ultima::GAME, "Tables", PageKind::Reference(report))
};

/// Enough Combat to fall 15 short of.
const SPARRER: Fighter = Fighter::new(18, 15);

fn report(inputs: &Inputs) -> Report {
    let game = inputs.get(&GAME);
    let mut sections = vec![difficulty(), hit_chance(), weapons(game), ammo(game), armor(game), creatures(game)];
    sections.extend((game == Game::BlackGate).then(trainers));
    Report { sections, ..Report::default() }
}

fn section(id: &str, title: &str, table: Table, note: &str) -> Section {
    Section::new(id, title, vec![table.into(), Block::note(note)])
}

fn of_game<T>(table: &'static [Entry<T>], game: Game) -> impl Iterator<Item = &'static Entry<T>> {
    table.iter().filter(move |entry| entry.game == game)
}

fn difficulty() -> Section {
    let (ours, theirs) = (SPARRER.with_in_party(true).with_armor(4), SPARRER.with_armor(4));
    let row = |level: i8| {
        let blows = [(ours, theirs), (theirs, ours)]
            .map(|(from, to)| Attack::new(from, Weapon::new(6), to).with_difficulty(level));
        let chances = blows.iter().map(|blow| Cell::chance(blow.hit_chance()));
        let damage = blows.iter().map(|blow| Cell::number(blow.damage().value.mean()));
        [Cell::signed(level.into())].into_iter().chain(chances).chain(damage).collect()
    };
    let columns = ["Difficulty", "You hit", "They hit", "Your damage", "Their damage"];
    let note = "Between equals with Strength 18, a sword and armor 4. Damage is the mean of a hit.";
    section("difficulty", "Difficulty", Table::new("", &columns, (-3..=3).map(row).collect()), note)
}

fn hit_chance() -> Section {
    let row = |gap: i8| {
        let attacker = SPARRER.with_combat(SPARRER.combat.saturating_add_signed(gap));
        let chance = |usage| Attack::new(attacker, Weapon::new(6).with_usage(usage), SPARRER).hit_chance();
        vec![Cell::signed(gap.into()), Cell::chance(chance(Usage::Melee)), Cell::chance(chance(Usage::Missile))]
    };
    let table = Table::new("", &["Combat gap", "Melee", "Bow or spell"], (-15..=13).map(row).collect());
    section(
        "hit-chance",
        "Hit chance by Combat gap",
        table,
        "The attacker's Combat less the defender's, at normal difficulty.",
    )
}

fn weapons(game: Game) -> Section {
    let row = |entry: &Entry<KnownWeapon>| {
        let KnownWeapon { weapon, hands, single_use, .. } = entry.value;
        let mut row = vec![
            Cell::text(entry.name),
            Cell::whole(weapon.damage.into()),
            hands.map_or(Cell::text("—"), |hands| Cell::whole(hands.into())),
        ];
        if game == Game::BlackGate {
            let special: Vec<&str> = weapon
                .flags
                .iter()
                .map(Named::name)
                .chain(weapon.effects.iter().map(Named::name))
                .chain(single_use.then_some("Single use"))
                .collect();
            row.extend([
                Cell::text(weapon.damage_type.name()),
                Cell::text(weapon.usage.name()),
                Cell::whole(weapon.range.into()),
                Cell::text(special.join(", ")),
            ]);
        }
        row
    };
    let (columns, note): (&[&str], _) = match game {
        Game::BlackGate => {
            (&["Weapon", "Damage", "Hands", "Type", "Use", "Range", "Special"], "Damage 6 rolls from 1 to 6.")
        }
        Game::SerpentIsle => (&["Weapon", "Damage", "Hands"], "Only these are known. Damage 6 rolls from 1 to 6."),
    };
    let rows = of_game(tables::WEAPONS, game).filter(|entry| entry.value.can_carry).map(row).collect();
    section("weapons", "Weapons", Table::new("", columns, rows).sorted_by(1, true).searchable(), note)
}

fn ammo(game: Game) -> Section {
    let rows = of_game(tables::AMMO, game).map(|entry| {
        let special: Vec<&str> = entry
            .value
            .ammo
            .flags
            .iter()
            .map(Named::name)
            .chain(entry.value.ammo.effects.iter().map(Named::name))
            .collect();
        vec![Cell::text(entry.name), Cell::signed(entry.value.ammo.damage.into()), Cell::text(special.join(", "))]
    });
    section(
        "ammunition",
        "Ammunition",
        Table::new("", &["Ammunition", "Damage", "Special"], rows.collect()),
        "It adds to the weapon's damage. What plain bolts and musket shot add is unknown, and counts as 0.",
    )
}

fn armor(game: Game) -> Section {
    let rows = of_game(tables::ARMOR, game).map(|entry| {
        vec![Cell::text(entry.name), Cell::whole(entry.value.protection.into()), Cell::text(entry.value.slot.name())]
    });
    let table = Table::new("", &["Piece", "Armor", "Worn on"], rows.collect()).sorted_by(1, true).searchable();
    section("armor", "Armor", table, "The pieces add up. Armor 10 takes from 1 to 10 off a hit.")
}

fn creatures(game: Game) -> Section {
    let row = |entry: &Entry<Character>| {
        let Character { fighter, wields, role, .. } = entry.value;
        let weapon = match wields {
            Wields::Weapon(id) => tables::weapon(id).map_or(id, |weapon| weapon.name),
            Wields::Nothing => "None",
            _ => "Unknown",
        };
        let stats = [fighter.strength, fighter.dexterity, fighter.combat].map(|stat| Cell::whole(stat.into()));
        let immune = if fighter.cannot_die { "Everything".to_owned() } else { fighter.immune.to_string() };
        let hide =
            [Cell::whole(fighter.natural_armor.into()), Cell::text(immune), Cell::text(fighter.vulnerable.to_string())];
        let hide = if role == tables::Role::Named { ["Unknown"; 3].map(Cell::text) } else { hide };
        [Cell::text(entry.name)].into_iter().chain(stats).chain([Cell::text(weapon)]).chain(hide).collect()
    };
    let columns = ["Creature", "Strength", "Dexterity", "Combat", "Weapon", "Armor", "Immune to", "Vulnerable to"];
    let table = Table::new("", &columns, of_game(tables::BESTIARY, game).map(row).collect()).searchable();
    section(
        "creatures",
        "Creatures",
        table,
        "These come from a mod's table, and are unconfirmed. Strength is also health.",
    )
}

fn trainers() -> Section {
    let rows = TRAINERS.iter().map(|trainer| {
        let lessons: Vec<String> = trainer.lessons.iter().map(ToString::to_string).collect();
        vec![
            Cell::text(trainer.name).detail(trainer.town.name()),
            Cell::text(format::listed(&lessons)),
            Cell::whole(trainer.gold.into()),
        ]
    });
    let table = Table::new("", &["Trainer", "Lessons", "Gold"], rows.collect()).searchable();
    section(
        "trainers",
        "Trainers",
        table,
        "Each lesson costs a training point. Sentri is free while he is in the party.",
    )
}
