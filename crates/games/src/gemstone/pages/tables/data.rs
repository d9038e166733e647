//! The weapon, armor, spell, critical and creature tables, drawn from what the rules read.

use endroll_formulas::Named;
use endroll_formulas::gemstone::unarmed::{self, Strike};
use endroll_formulas::gemstone::warding::{Circle, Sphere};
use endroll_formulas::gemstone::weapon::{self, DamageType, WEAPONS, Weapon};
use endroll_formulas::gemstone::{
    ARMORS, Adventurer, Armor, ArmorGroup, BodyPart, Boost, CREATURES, Creature, Critical, Defense, Observed, SPELLS,
    Spell,
};
use endroll_model::format::{capitalized, signed};
use endroll_model::report::{Block, Cell, Column, Section, Table};

use crate::gemstone::pages::common::criticals;
use crate::gemstone::pages::common::penalty_tables::damage_factor;
use crate::gemstone::target;

pub(super) fn sections() -> [Section; 6] {
    [damage_factors(), avds(), armors(), spells(), criticals(), creatures()]
}

fn section(id: &str, title: &str, table: Table, note: &str) -> Section {
    Section::new(id, title, vec![table.searchable().ranking().into(), Block::note(note)])
}

fn or_blank(value: Option<i64>) -> Cell {
    value.map_or_else(|| Cell::text("—"), Cell::whole)
}

fn weapon_heading(weapon: &Weapon) -> Cell {
    Cell { keywords: weapon.nicknames_text().to_owned(), ..Cell::text(capitalized(weapon.name)) }
}

fn damage_factors() -> Section {
    let deals = |weapon: &Weapon| {
        let share = |&(kind, share): &(DamageType, u16)| format!("{} {}%", kind.id(), f64::from(share) / 10.0);
        Cell::text(weapon.damage_types.iter().map(share).collect::<Vec<_>>().join(", "))
    };
    let by_group = |&group: &ArmorGroup| Column::new(group.name(), move |it: &Weapon| damage_factor(it.df(group)));
    let mut columns = vec![Column::new("Weapon", weapon_heading)];
    columns.extend(ArmorGroup::ALL.iter().map(by_group));
    columns.extend([
        Column::new("Skill", |it: &Weapon| Cell::text(it.kind.name())),
        Column::new("Base speed", |it: &Weapon| or_blank(it.roundtime().map(i64::from))),
        Column::new("Least roundtime", |it: &Weapon| or_blank(it.min_roundtime().map(i64::from))),
        Column::new("Aiming", |it: &Weapon| or_blank(it.aim_modifier.map(i64::from))),
        Column::new("Mana", |it: &Weapon| or_blank(it.bolt.and_then(|bolt| bolt.mana).map(i64::from))),
        Column::new("Deals", deals),
        Column::new("Sources", |it: &Weapon| Cell::text(it.agreement.name())),
    ]);
    let note = "Each figure is the majority of three players' tables: Character Planner, Lich and Whirlin's trainer.";
    section("weapon-damage", "Weapons and bolts: damage factors", Table::of(WEAPONS, &columns), note)
}

fn avds() -> Section {
    let by_armor = |&armor: &Armor| {
        let column = Column::new(format!("AsG {}", armor.asg), move |it: &Weapon| Cell::whole(it.avd(armor)));
        // The lightest of each group stands for it.
        if armor.asg % 4 == 1 { column } else { column.in_detail() }
    };
    let columns: Vec<_> =
        [Column::new("Weapon", weapon_heading)].into_iter().chain(ARMORS.iter().map(by_armor)).collect();
    let note = "AsG is the target's armor sub-group. A row's detail has every one.";
    section("weapon-avd", "Weapons and bolts: AvD", Table::of(WEAPONS, &columns), note)
}

fn spells() -> Section {
    let untrained = Adventurer::default();
    let gives = |spell: &Spell| {
        let boosts = Boost::ALL.iter().filter(|&&boost| spell.boosts().any(|it| it == boost));
        let each = boosts.map(|&boost| format!("{boost} {}", signed(spell.bonus(boost, &untrained) as f64)));
        let text = each.collect::<Vec<_>>().join(", ");
        Cell::text(if text.is_empty() { "A shorter roundtime".to_owned() } else { text })
    };
    let columns = [
        Column::new("Spell", |spell: &Spell| Cell::text(spell.name)),
        Column::new("Number", |spell: &Spell| Cell::shown(spell.number.into(), spell.number.to_string())),
        Column::new("Gives, before ranks and lore", gives),
    ];
    section("spells", "Spells and society powers", Table::of(SPELLS, &columns), "From Lich's effect list.")
}

fn armors() -> Section {
    let row = |armor: &Armor| {
        let mut row = vec![Cell::text(armor.name), Cell::whole(armor.asg.into()), Cell::text(armor.group.name())];
        row.extend([armor.cva, armor.cva_magic].map(Cell::signed));
        let parts = [BodyPart::Chest, BodyPart::Arm, BodyPart::Leg, BodyPart::Head];
        row.extend(parts.map(|part| Cell::whole(armor.critical_divisor(part))));
        row
    };
    let columns = ["Armor", "AsG", "Group", "CvA", "Magical CvA", "Torso", "Arms", "Legs", "Head"];
    let note = "The last four are critical divisors: the raw damage that each rank takes. Hands go with the arms, neck and eyes with the head.";
    section(
        "armor-cva",
        "Armor against weapons and spells",
        Table::new("", &columns, ARMORS.iter().map(row).collect()),
        note,
    )
}

fn criticals() -> Section {
    let mut rows = Vec::new();
    let mut add = |table: &str, entry: &dyn Fn(BodyPart, u8) -> Option<Critical>| {
        for &part in BodyPart::ALL {
            rows.extend((0..).map_while(|rank| {
                let critical = entry(part, rank)?;
                let (rank, damage) = (Cell::whole(rank.into()), Cell::whole(critical.damage.into()));
                Some(vec![
                    Cell::text(table),
                    Cell::text(part.name()),
                    rank,
                    damage,
                    Cell::text(criticals::effects(&critical)),
                ])
            }));
        }
    };
    for &damage_type in DamageType::ALL {
        add(damage_type.name(), &|part, rank| weapon::critical(damage_type, part, rank));
    }
    for &strike in Strike::ALL {
        add(strike.name(), &|part, rank| unarmed::critical(strike, part, rank));
    }
    let note =
        "Search for several words at once, such as “crush head” or “kick kills”. From Character Planner and Lich.";
    section("criticals", "Criticals", Table::new("", &["Table", "Body part", "Rank", "Damage", "Effects"], rows), note)
}

fn creatures() -> Section {
    let range = |seen: Option<Observed>| {
        seen.map_or_else(|| or_blank(None), |seen| Cell::range(seen.min.into(), seen.max.into()))
    };
    let td = |creature: &Creature, sphere: Sphere| {
        let circle = creature.nearest_td_circle(sphere.circles()[0]);
        let borrowed = circle.filter(|&circle| circle != sphere.circles()[0]).map(Circle::name);
        range(circle.and_then(|circle| creature.defense(Defense::Td(circle)))).detail(borrowed.unwrap_or_default())
    };
    let row = |creature: &Creature| {
        let mut row = vec![
            Cell::text(capitalized(creature.name)).detail(target::nature(creature.undead, creature.non_corporeal)),
            or_blank(creature.level.map(i64::from)),
            or_blank(creature.armor.map(|armor| armor.asg.into())),
            or_blank(creature.max_hp.map(i64::from)),
            range(creature.defense(Defense::Udf)),
            range(creature.defense(Defense::MeleeDs)),
            range(creature.defense(Defense::RangedDs)),
            range(creature.defense(Defense::BoltDs)),
        ];
        row.extend(Sphere::ALL.iter().map(|&sphere| td(creature, sphere)));
        row
    };
    let columns = [
        "Creature",
        "Level",
        "AsG",
        "Health",
        "UDF",
        "Melee DS",
        "Ranged DS",
        "Bolt DS",
        "Spiritual TD",
        "Elemental TD",
        "Sorcerer TD",
        "Mental TD",
    ];
    section(
        "creatures",
        "Creatures",
        Table::new("", &columns, CREATURES.iter().map(row).collect()),
        target::OBSERVATIONS,
    )
}
