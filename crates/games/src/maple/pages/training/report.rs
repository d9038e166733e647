//! The list of monsters, in words and a table.

use endroll_formulas::Named;
use endroll_formulas::maple::training::MonsterRate;
use endroll_formulas::maple::{Fight, MonsterGroup};
use endroll_model::format::{self, mid_sentence};
use endroll_model::report::{Block, Cell, Column, Notice, Place, Report, Section, Table};

use super::fields::BY_SECOND;
use crate::maple::pages::common::hunting::Hunter;
use crate::maple::target;

const NOTE: &str = "This counts one monster at a time: Maps counts spawns, crowds and walking too. Hits to kill is an \
    average, with misses, and within 1%. The worst hit is with no buff. A few monsters whose EXP is far out of line \
    with their HP, such as Silver Slime, are only in the group All.";

/// A way to rank the list, with its heading.
type Measure = (&'static str, fn(&MonsterRate) -> Option<(f64, f64)>);
const PER_SECOND: Measure = ("EXP per second", MonsterRate::exp_per_second);
const PER_ATTACK: Measure = ("EXP per attack", MonsterRate::exp_per_attack);

pub(super) fn of(hunter: &Hunter, rates: &[MonsterRate]) -> Report {
    let trainee = hunter.trainee();
    let (attack, is_timed) = (&trainee.attacks[0], trainee.attacks[0].period().is_some());
    let [(heading, measure), (other_heading, other)] =
        if is_timed && hunter.inputs.get(&BY_SECOND) { [PER_SECOND, PER_ATTACK] } else { [PER_ATTACK, PER_SECOND] };
    let is_deadly =
        |it: &MonsterRate| it.worst_hit.as_ref().zip(trainee.hp).is_some_and(|(hit, hp)| hp < hit.safe_hp());
    let merit = |it: &MonsterRate| measure(it).map_or(-1.0, |(low, high)| low.midpoint(high));
    let mut ranked: Vec<&MonsterRate> = rates.iter().collect();
    ranked.sort_by(|one, other| merit(other).total_cmp(&merit(one)));

    let open = |it: &MonsterRate| {
        let mut fight = attack.clone();
        fight.monster = it.monster.clone();
        hunter.open(&fight, it.of_server)
    };
    let deciding = |it: &MonsterRate| bracket(measure(it)).detail(if is_deadly(it) { "deadly for you" } else { "" });
    let columns = [
        Column::new("Monster", |it: &MonsterRate| heading_of(hunter, it)).action(open),
        Column::new(heading, deciding).deciding(),
        Column::new(other_heading, |it: &MonsterRate| bracket(other(it))),
        Column::new("Hits to kill", attacks),
        Column::new("Hit chance", |it: &MonsterRate| it.hit_chance.map_or_else(|| Cell::text("—"), Cell::chance)),
        Column::new("Worst hit", |it: &MonsterRate| {
            hunter.worst_hit_cell(it.worst_hit.as_ref().map(|hit| hit.safe_hp()))
        }),
        Column::new("Level", |it: &MonsterRate| Cell::whole(it.monster.level.into())).in_detail(),
    ];
    let table = Table::of(ranked.iter().copied(), &columns);

    let killable = || ranked.iter().copied().filter(|it| measure(it).is_some());
    let said =
        |it: &MonsterRate| (format!("{} (level {})", name(hunter, it), it.monster.level), bracket(measure(it)).text);
    let verdict = match killable().next() {
        Some(best) => {
            format!("With {}, {} gives the most: {} {heading}.", skill_text(attack), said(best).0, said(best).1)
        }
        None => no_best(attack, rates),
    };
    let sentence = match (killable().next().filter(|it| is_deadly(it)), killable().find(|it| !is_deadly(it))) {
        (Some(_), Some(safe)) => {
            format!("It can kill you in one hit. The best that cannot is {}, at {}.", said(safe).0, said(safe).1)
        }
        (Some(_), None) => "Each of these can kill you in one hit.".to_owned(),
        (None, _) => String::new(),
    };
    let untimed = (!is_timed).then(|| Notice::info("Nobody has timed this skill, so the list goes by EXP per attack."));
    let blocks = vec![table.ranking().searchable().into(), Block::note(NOTE)];
    Report {
        verdict,
        sentence,
        notices: hunter.notices().into_iter().chain(untimed).collect(),
        sections: vec![Section::new("monsters", &format!("Monsters by {heading}"), blocks).at(Place::Answer)],
        ..Report::default()
    }
}

fn skill_text(attack: &Fight) -> &'static str {
    attack.skill.map_or("a plain attack", |it| it.skill.name)
}

fn no_best(attack: &Fight, rates: &[MonsterRate]) -> String {
    match rates.first().map(|it| it.attacks) {
        None => "No monster passes these filters.".to_owned(),
        Some(Err(why)) if why.is_unknown() => why.to_string(),
        Some(_) => {
            format!("None of these monsters falls to {}.", skill_text(attack))
        }
    }
}

fn name(hunter: &Hunter, rate: &MonsterRate) -> String {
    let described = rate.of_server.and_then(|place| hunter.monsters[place].as_ref());
    described.map_or_else(|| rate.monster.name.to_owned(), target::name)
}

fn heading_of(hunter: &Hunter, rate: &MonsterRate) -> Cell {
    let monster = &rate.monster;
    let place = match monster.group() {
        _ if rate.of_server.is_some() && monster.undead => " · yours · undead".to_owned(),
        _ if rate.of_server.is_some() => " · yours".to_owned(),
        MonsterGroup::World => String::new(),
        group => format!(" · {}", mid_sentence(group.name())),
    };
    let (hp, exp) = (format::compact(monster.hp.into()), format::compact(rate.exp));
    let flies = if monster.flies() { " · flies or swims" } else { "" };
    Cell {
        keywords: format!("{}s {} {}", monster.name, monster.nicknames, monster.id),
        ..Cell::text(name(hunter, rate))
    }
    .detail(format!("Lv {} · {hp} HP · {exp} EXP{}{flies}{place}", monster.level, target::marks(monster)))
}

fn attacks(rate: &MonsterRate) -> Cell {
    match rate.attacks {
        Ok(None) => Cell::text("Cannot kill"),
        Ok(ends) => bracket(ends),
        Err(why) => Cell::text(if why.is_unknown() { "Unknown" } else { "No damage" }),
    }
}

/// A figure that is proven to lie between two ends. It sorts by their middle.
fn bracket(ends: Option<(f64, f64)>) -> Cell {
    match ends {
        None => Cell::text("—"),
        Some((low, high)) if high <= low * 1.02 => Cell::estimate(low.midpoint(high)),
        // Only a raised cap leaves a bracket this wide.
        Some((low, high)) => Cell::range(low, high),
    }
}
