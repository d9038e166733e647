//! The ranking, and the map on show, in words and tables.

use endroll_formulas::Named;
use endroll_formulas::maple::Monster;
use endroll_formulas::maple::training::{Drawback, Earnings, MapRate, Pace, Ranked, Rater};
use endroll_model::field::Needs;
use endroll_model::figure::Answer;
use endroll_model::format;
use endroll_model::report::{Block, Cell, Column, Notice, Place, Report, Section, Table};

use super::figures::{self, Shown};
use super::{MAP, MP_PRICE};
use crate::maple::pages::common::hunting::{self, Hunter, map_name, skill_name};

const NOTE: &str = "Hits to kill is an average, with misses. The worst hit counts the monster's own buff. Maps that \
    are marked come after the rest, and those that you cannot enter are left out.";

pub(super) fn of(hunter: &Hunter, rater: &Rater, ranked: &[Ranked], picked: Option<&MapRate>) -> Report {
    let best = ranked.first().map(|it| &it.rate).filter(|rate| rate.is_advised());
    let list = ranking(hunter, rater, ranked, picked.or(best));
    let Some(shown) = picked.or(best) else {
        let verdict = match ranked.iter().any(|it| it.rate.earnings.is_ok()) {
            true => "Every map that you could clear is marked, so none is advised.",
            false => "No map here falls to your attacks.",
        };
        return Report { notices: hunter.notices(), sections: vec![list], ..Report::saying(verdict) };
    };

    let aside = match best {
        Some(best) if best.map.id != shown.map.id => {
            format!(" Your best map is {}, at {}.", map_name(best.map), exp(best))
        }
        _ => String::new(),
    };
    let detail = monsters_of(hunter, rater, shown);
    let figures = Shown {
        rate: shown.clone(),
        level_seconds: rater.level_seconds(shown),
        mp_price: hunter.inputs.get(&MP_PRICE),
    };
    Report {
        verdict: verdict(rater, shown, picked.is_some()),
        sentence: format!("{}{aside}", limit(shown)).trim().to_owned(),
        figures: figures::ALL.answers(&figures),
        notices: [warnings(rater, shown), vec![hunting::roughness(&hunter.inputs, rater.scale())], hunter.notices()]
            .concat(),
        sections: if picked.is_some() { vec![detail.at(Place::Answer), list] } else { vec![list, detail] },
        ..Report::default()
    }
}

/// What a map can spawn is known even while the player's attack is not.
pub(super) fn waiting(hunter: &Hunter, mut rater: Rater, needs: Needs) -> Report {
    let ceiling = hunter.inputs.get(&MAP).map(|map| rater.rate(map).ceiling);
    let ceiling = ceiling.map(|exp| figures::CEILING_EXP_HOUR.is(exp.into()));
    let figures = [figures::EXP_HOUR.is(Answer::Needs(needs.clone()))].into_iter().chain(ceiling).collect();
    Report { figures, ..Report::asking(needs) }
}

fn exp(rate: &MapRate) -> String {
    format::estimate(rate.exp_per_hour().unwrap_or(0.0))
}

fn verdict(rater: &Rater, rate: &MapRate, is_picked: bool) -> String {
    let name = map_name(rate.map);
    let skill =
        |earned: Earnings| rater.trainee().attacks[earned.attack].skill.map_or("plain attacks", |it| it.skill.name);
    match rate.earnings {
        Err(monster) => format!("You cannot clear {name}: your attacks never kill {}.", monster.name),
        Ok(_) if rate.supply.mix.is_empty() => format!("No ordinary monster respawns at {name}."),
        Ok(earned) if is_picked => format!("{name} gives you about {} EXP an hour, with {}.", exp(rate), skill(earned)),
        Ok(earned) => format!("Train at {name}, with {}.", skill(earned)),
    }
}

fn limit(rate: &MapRate) -> String {
    match rate.earnings {
        Ok(_) if rate.supply.mix.is_empty() => String::new(),
        Ok(earned) if earned.waits_for_spawns => {
            "You kill all that it spawns, so more damage earns no more there.".to_owned()
        }
        Ok(earned) => {
            format!(
                "You would kill {} of its spawns, so more damage earns more there.",
                format::percent(earned.exp_per_hour / rate.ceiling.max(1.0))
            )
        }
        Err(_) => String::new(),
    }
}

fn warnings(rater: &Rater, rate: &MapRate) -> Vec<Notice> {
    let (map, version) = (rate.map, rater.trainee().server().version);
    let of_drawback = |drawback: &Drawback| match (drawback, rate.worst_hit) {
        (Drawback::NotInVersion, _) => Some(Notice::illegal(format!("This map is not in {version}."))),
        (Drawback::LevelTooLow, _) => Some(Notice::illegal(format!("You need level {} to enter.", map.min_level))),
        (Drawback::BeginnersOnly, _) => Some(Notice::illegal("Nobody can go back to Maple Island.")),
        (Drawback::Quest, _) => Some(Notice::warning("A quest opens this map.")),
        (Drawback::Fliers, _) => Some(Notice::warning("Its monsters fly, so a melee attack will earn less than this.")),
        (Drawback::Deadly, Some((monster, hp))) => Some(Notice::warning(format!(
            "One hit of {} can kill you: you need {} HP.",
            monster.name,
            format::whole(hp.into())
        ))),
        _ => None,
    };
    let mut bosses: Vec<String> = map.monsters(version).filter(|it| it.boss).map(|it| it.name.into()).collect();
    bosses.dedup();
    let has_deadly = |monster: &&Monster| monster.moves().iter().any(|it| it.deadly);
    let hazards = [
        rate.supply.mix.iter().map(|(it, _)| *it).find(has_deadly).map(|it| format!("{} can leave you 1 HP.", it.name)),
        (!bosses.is_empty()).then(|| format!("Watch for {}.", format::listed(&bosses))),
        (map.hp_drain > 0).then(|| format!("Cold or water there keeps taking {} HP from you.", map.hp_drain)),
    ];
    rate.drawbacks.iter().filter_map(of_drawback).chain(hazards.into_iter().flatten().map(Notice::warning)).collect()
}

fn ranking(hunter: &Hunter, rater: &Rater, ranked: &[Ranked], shown: Option<&MapRate>) -> Section {
    let earned = |read: fn(Earnings) -> Option<f64>| move |it: &Ranked| estimate(it.rate.earnings.ok().and_then(read));
    let skill = |it: &Ranked| match it.rate.earnings {
        Ok(earned) => Cell::text(skill_name(&rater.trainee().attacks[earned.attack])),
        Err(monster) => Cell::text(format!("None kills {}", monster.name)),
    };
    let level_time = |it: &Ranked| {
        rater
            .level_seconds(&it.rate)
            .map_or_else(|| Cell::text("—"), |time| Cell::shown(time, format::duration(time.round())))
    };
    let exp = |it: &Ranked| estimate(it.rate.exp_per_hour()).detail(marks(&it.rate));
    let mut columns = vec![
        Column::new("Map", |it: &Ranked| heading(it, shown)),
        Column::new("EXP an hour", exp).deciding(),
        Column::new("Skill", skill),
        Column::new("Time for a level", level_time),
        Column::new("Hits to kill", earned(|it| Some(it.attacks_to_kill))),
        Column::new("Worst hit", |it: &Ranked| hunter.worst_hit_cell(it.rate.worst_hit.map(|(_, hp)| hp))),
        Column::new("MP an hour", earned(|it| Some(it.mp_per_hour))).in_detail(),
        Column::new("EXP an hour if you killed every spawn", |it: &Ranked| Cell::estimate(it.rate.ceiling)).in_detail(),
    ];
    if ranked.iter().any(|it| it.rate.earnings.is_ok_and(|it| it.leech_exp_per_hour.is_some())) {
        columns.insert(2, Column::new("A leecher's EXP", earned(|it| it.leech_exp_per_hour)));
    }
    let table = Table::of(ranked, &columns).ranking().searchable();
    Section::new("maps", "Maps by EXP an hour", vec![table.into(), Block::note(NOTE)]).at(Place::Answer)
}

fn heading(Ranked { rate, twins, .. }: &Ranked, shown: Option<&MapRate>) -> Cell {
    let maps = || twins.iter().copied().chain([rate.map]);
    let keywords: Vec<String> =
        maps().map(|map| format!("{} {} {}", map.name, map.id, hunting::map_keywords(map))).collect();
    let monsters: Vec<&str> = rate.supply.mix.iter().take(3).map(|(monster, _)| monster.name).collect();
    let twins = match &twins[..] {
        [] => String::new(),
        [twin] => format!(" · or {}", map_name(twin)),
        more => format!(" · or {} like it", format::count(more.len() as f64, "map")),
    };
    Cell { keywords: keywords.join(" "), ..Cell::text(map_name(rate.map)) }
        .detail(format!("{} · {}{twins}", rate.map.region.name(), monsters.join(", ")))
        .current(maps().any(|map| shown.is_some_and(|shown| shown.map.id == map.id)))
        .sets(&[MAP.to(rate.map.id.to_string())])
}

/// They stand beside the deciding column, where a phone shows them.
fn marks(rate: &MapRate) -> String {
    let mark = |drawback: &Drawback| match drawback {
        Drawback::Deadly => Some("deadly for you"),
        Drawback::Fliers => Some("flying monsters"),
        Drawback::Quest => Some("needs a quest"),
        _ => None,
    };
    rate.drawbacks.iter().filter_map(mark).collect::<Vec<_>>().join(", ")
}

/// One kind of monster on the map on show.
struct Resident {
    listed: &'static Monster,
    share: f64,
    pace: Option<Pace>,
    safe_hp: Option<u32>,
}

fn monsters_of(hunter: &Hunter, rater: &Rater, rate: &MapRate) -> Section {
    let (attack, mut rater) = (rate.earnings.map_or(0, |earned| earned.attack), rater.clone());
    let resident =
        |&(listed, share)| Resident { listed, share, pace: rater.pace(attack, listed), safe_hp: rater.safe_hp(listed) };
    let residents: Vec<Resident> = rate.supply.mix.iter().map(resident).collect();
    let name = |it: &Resident| {
        let fight = rater.fight(attack, it.listed);
        let (monster, flies) = (&fight.monster, it.listed.flies() && !rate.map.is_underwater);
        let detail = format!(
            "Lv {} · {} HP{}",
            monster.level,
            format::compact(monster.hp.into()),
            if flies { " · flies" } else { "" }
        );
        Cell {
            action: hunter.open(&fight, hunter.replacement_of(it.listed)),
            ..Cell::text(monster.name).detail(detail)
        }
    };
    let columns = [
        Column::new("Monster", name),
        Column::new("Hits to kill", |it: &Resident| estimate(it.pace.map(|pace| pace.attacks))),
        Column::new("Share of spawns", |it: &Resident| Cell::shown(it.share, format::percent(it.share))),
        Column::new("Your EXP", |it: &Resident| Cell::whole(rater.exp_for(0, it.listed) as i64)),
        Column::new("Worst hit", |it: &Resident| hunter.worst_hit_cell(it.safe_hp)),
    ];
    let fight = rater.fight(attack, &Monster::default());
    let waves = format!(
        "{}, {}. It spawns up to {} every {} seconds. You use {}{}, with {} in reach.",
        rate.map.street,
        rate.map.region,
        format::count((rate.supply.per_wave * 10.0).round() / 10.0, "monster"),
        rater.trainee().server().respawn.wave_seconds(),
        fight.skill.map_or("plain attacks", |it| it.skill.name),
        fight.skill.map_or(String::new(), |it| format!(" at level {}", it.level)),
        format::count(hunting::hunt(&hunter.inputs).in_reach_of(&fight).into(), "monster"),
    );
    Section::new("map", &map_name(rate.map), vec![Table::of(&residents, &columns).into(), Block::Note(waves)])
}

fn estimate(value: Option<f64>) -> Cell {
    value.map_or_else(|| Cell::text("—"), Cell::estimate)
}
