//! The weapon, armor, critical and creature tables, drawn from what the rules read.

use endroll_formulas::Named;
use endroll_formulas::gemstone::unarmed::{self, Strike};
use endroll_formulas::gemstone::warding::{Circle, Sphere};
use endroll_formulas::gemstone::weapon::{self, DamageType, WEAPONS, Weapon};
use endroll_formulas::gemstone::{
    ARMORS, Armor, ArmorGroup, BodyPart, CREATURES, Creature, Critical, Defense, Observed,
};
use endroll_model::format::capitalized;
use endroll_model::link::Link;
use endroll_model::report::{Action, Block, Cell, Section, Table};

use super::weapon::fields::{AS, DS, WEAPON};
use super::{criticals, target};

pub(super) fn sections() -> [Section; 5] {
    [damage_factors(), avds(), armors(), criticals(), creatures()]
}

fn section(id: &str, title: &str, table: Table, note: &str) -> Section {
    Section::new(title, vec![table.searchable().ranking().into(), Block::note(note)]).id(id)
}

fn or_blank(value: Option<i64>) -> Cell {
    value.map_or_else(|| Cell::text("—"), Cell::whole)
}

fn weapon_heading(weapon: &Weapon) -> Cell {
    Cell { keywords: weapon.nicknames_text().to_owned(), ..Cell::text(capitalized(weapon.name)) }
        .action(Action::open(&Link::with(&super::weapon::PAGE, &[AS.to(200), DS.to(100), WEAPON.to(weapon.id)])))
}

fn damage_factors() -> Section {
    let row = |weapon: &Weapon| {
        let mut row = vec![weapon_heading(weapon), Cell::text(weapon.skill.name())];
        row.extend(ArmorGroup::ALL.iter().map(|&group| damage_factor(weapon.df(group))));
        row.extend([weapon.roundtime(), weapon.min_roundtime()].map(|seconds| or_blank(seconds.map(i64::from))));
        row.extend([Cell::text(weapon.damage_types), Cell::text(weapon.agreement.name())]);
        row
    };
    let columns =
        ["Weapon", "Skill", "Cloth", "Leather", "Scale", "Chain", "Plate", "RT", "Min RT", "Deals", "Sources"];
    let note = "Each figure is the majority of three players' tables: Character Planner, Lich and Whirlin's trainer.";
    section(
        "weapon-damage",
        "Weapons and bolts: damage factors",
        Table::new("", &columns, WEAPONS.iter().map(row).collect()),
        note,
    )
}

fn avds() -> Section {
    let row = |weapon: &Weapon| {
        [weapon_heading(weapon)].into_iter().chain(ARMORS.iter().map(|&armor| or_blank(weapon.avd(armor)))).collect()
    };
    let mut table = Table::new("", &["Weapon"], WEAPONS.iter().map(row).collect());
    table.columns.extend(ARMORS.iter().map(|armor| armor.asg.to_string()));
    section("weapon-avd", "Weapons and bolts: AvD", table, "Each column is the target's armor sub-group (AsG).")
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
            Cell::text(capitalized(creature.name)).detail(if creature.non_corporeal { "Non-corporeal" } else { "" }),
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

/// As the wiki writes it: .275.
pub(super) fn damage_factor(thousandths: i64) -> Cell {
    Cell::shown(thousandths as f64 / 1000.0, format!(".{thousandths:03}"))
}
