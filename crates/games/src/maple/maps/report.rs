//! The ranking, and the map on show, in words and tables.

use endroll_formulas::maple::Monster;
use endroll_model::format::{self, three_digits};
use endroll_model::link::Link;
use endroll_model::report::{Action, Block, Cell, Notice, Place, Report, Section, Table};

use super::fields::{self, MAP};
use super::figures;
use super::survey::{Rated, Survey};
use crate::maple::defence::attacks::worst_cell;
use crate::maple::{damage, monster};

const NOTE: &str = "These are estimates, which ignore a map's platforms. Attacks to kill is a mean, with \
    misses. The worst hit counts the monster's own buff. Bosses, and maps that your level may not enter, are left out.";

pub(super) fn of(survey: &Survey) -> Report {
    let is_open = |it: &&Rated| it.ceiling > 0.0 && u32::from(it.map.min_level) <= survey.fight.character.level;
    let mut ranked: Vec<&Rated> = survey.rated.iter().filter(is_open).collect();
    let key = |it: &Rated| it.exp_hour().unwrap_or(-1.0);
    ranked.sort_by(|one, other| key(other).total_cmp(&key(one)).then(other.ceiling.total_cmp(&one.ceiling)));

    let huntable = || ranked.iter().copied().filter(|it| it.exp_hour().is_some());
    let best = huntable().find(|it| !is_lethal(survey, it)).or_else(|| huntable().next());
    let picked = survey.inputs.get(&MAP).and_then(|map| survey.rated.iter().find(|it| it.map.id == map.id));
    let columns = ["Map", "EXP per hour", "Time for a level", "Limited by", "Attacks to kill", "Worst hit"];
    let rows = ranked.iter().map(|it| row(survey, it, picked.or(best).is_some_and(|shown| shown.map.id == it.map.id)));
    let table = Table::new("Maps by EXP per hour", &columns, rows.collect()).ranking().searchable();
    let list = Section::new("Maps", vec![table.into(), Block::note(NOTE)]).at(Place::Answer);

    let Some(shown) = picked.or(best) else {
        let verdict = match survey.fight.period() {
            Some(_) => "This attack clears no map.",
            None => "Your best map is unknown until this skill is timed.",
        };
        return Report { verdict: verdict.to_owned(), sections: vec![list], ..Report::default() };
    };
    let detail = monsters_of(survey, shown);
    let aside = match (picked, best) {
        (Some(picked), Some(best)) if picked.map.id != best.map.id => {
            format!(" Your best map is {}, at {}.", fields::name(best.map), exp_text(key(best)))
        }
        (None, _) if key(ranked[0]) > key(shown) => " On the maps that give more, one hit can kill you.".to_owned(),
        _ => String::new(),
    };
    Report {
        verdict: verdict(survey, shown, picked.is_some()),
        sentence: format!("{}{aside}", limit(shown)).trim().to_owned(),
        figures: figures::ALL.iter().map(|figure| figure.entry(shown)).collect(),
        needs: Vec::new(),
        notices: warnings(survey, shown),
        sections: if picked.is_some() { vec![detail.at(Place::Answer), list] } else { vec![list, detail] },
    }
}

fn is_lethal(survey: &Survey, rated: &Rated) -> bool {
    survey.hp.zip(survey.worst_hit(rated)).is_some_and(|(hp, (_, taken))| hp < taken.safe_hp())
}

fn exp_text(exp: f64) -> String {
    format::number(three_digits(exp))
}

fn verdict(survey: &Survey, rated: &Rated, is_picked: bool) -> String {
    let (name, exp) = (fields::name(rated.map), exp_text(rated.exp_hour().unwrap_or(rated.ceiling)));
    match rated.earnings {
        Err(_) if survey.fight.period().is_none() => format!("{name} gives at most {exp} EXP an hour."),
        Err(monster) => format!("You cannot clear {name}: this attack never kills {}.", monster.name),
        Ok(_) if is_picked => format!("{name} gives you {exp} EXP an hour."),
        Ok(_) => format!("Train at {name}, for {exp} EXP an hour."),
    }
}

fn limit(rated: &Rated) -> String {
    match rated.earnings {
        Err(_) => String::new(),
        Ok(_) if rated.supply.mix.is_empty() => "No ordinary monster respawns there.".to_owned(),
        Ok(earnings) if earnings.waits_for_spawns => {
            "The spawns limit you, so more damage earns no more there.".to_owned()
        }
        Ok(earnings) => {
            let share = format::percent(earnings.kills_per_hour / rated.supply.kills_per_hour);
            format!("Your pace limits you: you kill {share} of what the map can spawn.")
        }
    }
}

fn warnings(survey: &Survey, rated: &Rated) -> Vec<Notice> {
    let (map, character) = (rated.map, &survey.fight.character);
    let mut bosses: Vec<String> =
        map.monsters(character.version).filter(|it| it.boss).map(|it| it.name.into()).collect();
    bosses.dedup();
    let has_deadly = |monster: &&Monster| monster.moves().iter().any(|it| it.deadly);
    let warnings = [
        (u32::from(map.min_level) > character.level).then(|| format!("You need level {} to enter.", map.min_level)),
        survey.worst_hit(rated).filter(|_| is_lethal(survey, rated)).map(|(monster, taken)| {
            format!("One hit of {} can kill you: you need {} HP.", monster.name, format::whole(taken.safe_hp().into()))
        }),
        rated
            .supply
            .mix
            .iter()
            .map(|(it, _)| *it)
            .find(has_deadly)
            .map(|it| format!("{} can leave you 1 HP.", it.name)),
        (!bosses.is_empty()).then(|| format!("Bosses are not counted, and this map has {}.", format::listed(&bosses))),
        (map.hp_drain > 0).then(|| format!("Cold or water there keeps taking {} HP from you.", map.hp_drain)),
    ];
    warnings.into_iter().flatten().map(Notice::warning).collect()
}

fn row(survey: &Survey, rated: &Rated, is_shown: bool) -> Vec<Cell> {
    let (map, mix) = (rated.map, &rated.supply.mix);
    let names: Vec<&str> = mix.iter().map(|(monster, _)| monster.name).collect();
    let nicknames: Vec<&str> = mix.iter().map(|(monster, _)| monster.nicknames).collect();
    let keywords = format!("{} {} {} {} {}", map.street, map.region, map.id, names.join(" "), nicknames.join(" "));
    let heading = Cell { keywords, ..Cell::text(fields::name(map)) }
        .detail(format!("{} · {}", map.region, names[..names.len().min(3)].join(", ")))
        .current(is_shown);
    let limit = match rated.earnings {
        Ok(earnings) => Cell::text(if earnings.waits_for_spawns { "Spawns" } else { "Your pace" }),
        Err(_) if survey.fight.period().is_none() => Cell::text("Unknown"),
        Err(monster) => Cell::text(format!("Cannot kill {}", monster.name)),
    };
    let attacks = mix.iter().map(|(monster, share)| Some(share * survey.foes[&monster.id].pace?.attacks)).sum();
    vec![
        heading.sets(&[MAP.to(map.id.to_string())]),
        // Beside the deciding column, where a phone shows it.
        estimate(rated.exp_hour()).detail(if is_lethal(survey, rated) { "deadly for you" } else { "" }),
        rated.level_seconds().map_or_else(|| Cell::text("—"), |time| Cell::shown(time, format::duration(time.round()))),
        limit.detail(format!("{} at most", format::compact(three_digits(rated.ceiling)))),
        estimate(attacks),
        worst_cell(survey.worst_hit(rated).map(|(_, taken)| taken), survey.hp),
    ]
}

fn monsters_of(survey: &Survey, rated: &Rated) -> Section {
    let row = |&(it, share): &(&Monster, f64)| {
        let foe = &survey.foes[&it.id];
        let link = Link::of(&damage::PAGE, survey.inputs.with(&monster::MONSTER, it.id.to_string()));
        let detail = format!("Lv {} · {} HP", it.level, format::compact(it.hp.into()));
        vec![
            Cell::text(it.name).detail(detail).action(Action::open(&link)),
            estimate(foe.pace.map(|pace| pace.attacks)),
            Cell::shown(share, format::percent(share)),
            Cell::whole((survey.hunt.party.exp_of(0, it) * survey.exp_rate) as i64),
            worst_cell(foe.worst.as_ref(), survey.hp),
        ]
    };
    let columns = ["Monster", "Attacks to kill", "Share of spawns", "Your EXP", "Worst hit"];
    let table = Table::new("", &columns, rated.supply.mix.iter().map(row).collect());
    let waves = format!(
        "{}, {}. It spawns up to {} every {} seconds.",
        rated.map.street,
        rated.map.region,
        format::count((rated.supply.per_wave * 10.0).round() / 10.0, "monster"),
        survey.inputs.get(&fields::RESPAWN).wave_seconds(),
    );
    Section::new(&fields::name(rated.map), vec![table.into(), Block::Note(waves)])
}

fn estimate(value: Option<f64>) -> Cell {
    value.map_or_else(|| Cell::text("—"), |value| Cell::shown(value, format::number(three_digits(value))))
}
