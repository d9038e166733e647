//! `#/maple/tables`: the multipliers, read from the functions that the rules call.

use endroll_formulas::Named;
use endroll_formulas::maple::{Falloff, Job, Passive, RuleSet, Scaling, Skill, StatWindow, Version, Weapon};
use endroll_model::field::{Field, Inputs, Role, Value};
use endroll_model::figure::Unit;
use endroll_model::format;
use endroll_model::layout::{Group, Layout, Part};
use endroll_model::page::{Example, Page, PageKind};
use endroll_model::report::{Block, Cell, Report, Section, Table};
use endroll_model::specs;

use crate::maple::GAME;
use crate::maple::character::gear::WEAPON;
use crate::maple::character::server::VERSION;
use crate::maple::character::{JOB, LEVEL, passives};

pub static PAGE: Page = Page {
    summary: "Weapon multipliers, the level penalty, Combo and per-target factors, under each rule set.",
    examples: &[
        Example { name: "Level 50, Combo 1", keys: "level=50&table.combo=1" },
        Example { name: "Level 150, Advanced Combo", keys: "level=150&table.adv_combo=30" },
    ],
    question: "What are the multipliers?",
    layout: Layout::above(&[
        Group { title: "You", parts: &[Part::Fields(specs![LEVEL, VERSION])] },
        Group { title: "Skill levels for the Combo table", parts: &[Part::Fields(specs![COMBO, ADVANCED_COMBO])] },
    ]),
    ..Page::new("maple/tables", &GAME, "Tables", PageKind::Reference(report))
};

// The table has levels of its own, so that any job can read it without gaining the skills.
pub static COMBO: Field<u8> = Field::whole("table.combo", "Combo Attack", 1, 30)
    .default(30.0)
    .auto(|inputs| learned(inputs, &passives::COMBO))
    .role(Role::View)
    .of_question();
pub static ADVANCED_COMBO: Field<u8> = Field::whole("table.adv_combo", "Advanced Combo", 0, 30)
    .auto(|inputs| learned(inputs, &passives::ADVANCED_COMBO))
    .role(Role::View)
    .of_question();

fn learned(inputs: &Inputs, skill: &'static Field<u8>) -> Option<Value> {
    inputs.is_on(skill).then(|| Value::from(inputs.get(skill)))
}

fn report(inputs: &Inputs) -> Report {
    let sections =
        vec![weapons(inputs), level_multiplier(inputs.get(&LEVEL)), combo(inputs), per_target(inputs.get(&VERSION))];
    Report { sections, ..Report::default() }
}

fn percent(share: f64) -> Cell {
    Cell::shown(share, Unit::Share.text(share))
}

/// A row for each of `headings`, and a column for each rule set.
fn by_rule_set(caption: &str, heading: &str, headings: &[u32], share: &dyn Fn(RuleSet, u32) -> f64) -> Block {
    let row = |&of: &u32| {
        [Cell::whole(of.into())]
            .into_iter()
            .chain(RuleSet::ALL.iter().map(|&rules| percent(share(rules, of))))
            .collect()
    };
    let columns: Vec<&str> = [heading].into_iter().chain(RuleSet::ALL.iter().map(|rules| rules.name())).collect();
    Table::new(caption, &columns, headings.iter().map(row).collect()).into()
}

fn weapons(inputs: &Inputs) -> Section {
    let (held, own_job): (Weapon, Job) = (inputs.get(&WEAPON), inputs.get(&JOB));
    let row = |weapon: Weapon, job: Job, holder: &str| {
        let multipliers = weapon.multipliers(job);
        let is_held = inputs.typed(&WEAPON).is_some() && weapon == held && multipliers == held.multipliers(own_job);
        let number = |value: f64| Cell::shown(value, format!("{value:.1}"));
        vec![
            Cell::text(weapon.name()).detail(holder).current(is_held),
            Cell::text(match multipliers.scaling {
                Scaling::Strength => "STR, DEX",
                Scaling::Dexterity => "DEX, STR",
                Scaling::Luck => "LUK, STR + DEX",
            }),
            number(multipliers.swing),
            number(multipliers.stab),
            if multipliers.swing == multipliers.stab { Cell::text("—") } else { percent(multipliers.swing_chance) },
        ]
    };
    let rows = |&weapon: &Weapon| match weapon {
        Weapon::None => vec![row(weapon, Job::Pirate, "first-job pirate"), row(weapon, Job::Brawler, "later jobs")],
        Weapon::Dagger => vec![row(weapon, Job::Rogue, "thief"), row(weapon, Job::Warrior, "anyone else")],
        _ => vec![row(weapon, Job::Warrior, "")],
    };
    let table =
        Table::new("", &["Weapon", "Stats", "Swing", "Stab", "Swings"], Weapon::ALL.iter().flat_map(rows).collect());
    let note = "The first stat is multiplied, and the rest are added. Every rule set has the same multipliers.";
    Section::new("weapons", "Weapon multipliers", vec![table.into(), Block::note(note)])
}

fn level_multiplier(level: u32) -> Section {
    let monster_levels: Vec<u32> = [level].into_iter().chain((level / 10 + 1..=20).map(|tens| 10 * tens)).collect();
    let caption = format!("For a level {level} character");
    let table = by_rule_set(&caption, "Monster level", &monster_levels, &|rules, it| {
        rules.level_multiplier(level, it).max(0.0)
    });
    let note = "It multiplies physical damage before defense, and is 100% at or below your level. The client and the \
                guide take 1% for each level. The guide's draft divides the gap by 200 less the monster's level, and is \
                held at 0 where that would be negative or undefined. At 0%, a hit deals 1.";
    Section::new("level", "Level penalty", vec![table, Block::note(note)])
}

fn combo(inputs: &Inputs) -> Section {
    let mut hero = StatWindow::new(Job::Hero, 200);
    (hero.weapon, hero.version) = (Weapon::TwoHandedSword, inputs.get(&VERSION));
    hero.passives[Passive::Combo] = inputs.get(&COMBO);
    hero.passives[Passive::AdvancedCombo] = inputs.get(&ADVANCED_COMBO);
    let orbs: Vec<u32> = (1..=hero.most_orbs()).collect();
    let table = |caption, finisher| {
        by_rule_set(caption, "Orbs", &orbs, &|rules, orbs| hero.combo_percent(rules, orbs, finisher) / 100.0)
    };
    let note = "With no orbs it is 100%. The client applies Combo after defense, and the guide before.";
    Section::new(
        "combo",
        "Combo",
        vec![table("Ordinary attacks", false), table("Panic and Coma", true), Block::note(note)],
    )
}

fn per_target(version: Version) -> Section {
    let bomb = Skill::all().iter().find(|skill| skill.quirks().falloff == Some(Falloff::ArrowBomb));
    let splash = bomb.map_or(0, |skill| skill.at(skill.top_level, version).x);
    let skills = [
        (Falloff::IronArrow, "Iron Arrow"),
        (Falloff::PiercingArrow, "Piercing Arrow"),
        (Falloff::ChainLightning, "Chain Lightning"),
        (Falloff::EnergyOrb, "Energy Orb"),
        (Falloff::ArrowBomb, "Arrow Bomb"),
        (Falloff::SlashBlastFinalAttack, "Slash Blast's Final Attack"),
    ];
    let mut rows = Vec::new();
    for (falloff, name) in skills {
        let factors =
            |rules| [1, 2, 3, 4, 5, 6].map(|position| falloff.factor(rules, version, position, splash.into()));
        for agreeing in RuleSet::ALL.chunk_by(|&one, &next| factors(one) == factors(next)) {
            let names: Vec<&str> = agreeing.iter().map(|rules| rules.name()).collect();
            let cells = factors(agreeing[0]).map(|factor| Cell::shown(factor, format::decimal(factor, 3)));
            rows.push([Cell::text(name).detail(names.join("; "))].into_iter().chain(cells).collect());
        }
    }
    let table = Table::new("", &["Skill", "1st", "2nd", "3rd", "4th", "5th", "6th"], rows);
    let note = "Each multiplies the damage to that monster after the floor of 1 and the cap, so a hit can fall to MISS \
                or pass the cap. Arrow Bomb is at its top level, and its factor stands in for a skill percent.";
    Section::new("targets", "Per-target factors", vec![table.into(), Block::note(note)])
}
