//! Survival on the keystroke, and the time to clear from the worker.

use endroll_formulas::maple;
use endroll_formulas::maple::Stage;
use endroll_model::format::{self, three_digits};
use endroll_model::link::Link;
use endroll_model::report::{Action, Block, Cell, Notice, Report, Section, Table};

use super::BossFight;
use super::fields::{COUNT, DPS, NAME, PARTY, UPTIME};
use crate::maple::defence::attacks::{self, Hit};
use crate::maple::defence::fields::{ATTACK, HP, both_hps};
use crate::maple::{damage, defence, monster, training};

/// No character has more.
const MOST_HP: u32 = 30_000;

pub(super) fn quick(it: &BossFight) -> Report {
    let heading = |hit: &Hit| {
        let part = it.parts().find(|part| part.monster().id == hit.monster_id).map_or("", |part| part.name);
        let mut picks = vec![monster::MONSTER.to(hit.monster_id.to_string()), monster::BUFFED.to(true)];
        picks.extend(hit.used.number.map(|number| ATTACK.to(number.to_string())));
        let link = Link::of(&defence::PAGE, it.inputs.with_all(&picks));
        Cell::text(format!("{part}: {}", format::mid_sentence(&hit.name()))).action(Action::open(&link))
    };
    let table = attacks::table(&it.defender, it.inputs.get(&HP), it.hits(), heading).ranking();
    let note =
        "The hardest come first, with the boss's own attack buff up. Touches are last, since you can keep clear.";
    let sections = vec![Section::new("Each of its attacks", vec![table.into(), Block::note(note)])];
    Report { verdict: verdict(it), notices: notices(it), sections, ..Report::default() }
}

fn verdict(it: &BossFight) -> String {
    let name = it.boss.name;
    let Some(needed) = it.safe_hp() else { return format!("The damage that {name} deals is unknown.") };
    let amount = format::whole(needed.into());
    let for_berserk = it.defender.full_hp_for_berserk(needed).unwrap_or(0);
    match it.inputs.get(&HP).zip(both_hps(&it.inputs)) {
        None => format!("{amount} HP survives every attack of {name}."),
        Some((hp, _)) if (needed..for_berserk).contains(&hp) => {
            format!("You survive every attack of {name} at full HP, but not in Berserk.")
        }
        Some((hp, _)) if hp >= needed && Some(hp) < it.safe_hp_touching() => {
            format!("You survive every attack of {name}, but not its touch.")
        }
        Some((hp, _)) if hp >= needed => format!("You survive every attack of {name}."),
        Some((_, [_, raised])) if raised >= needed => {
            format!("You survive {name} only with Hyper Body: you need {amount} HP.")
        }
        Some(_) => format!("{name} can kill you in one hit: you need {amount} HP."),
    }
}

fn notices(it: &BossFight) -> Vec<Notice> {
    let hp = it.inputs.get(&HP);
    let lacks = |needed: &u32| hp.is_some_and(|hp| hp < *needed);
    let touch = it.safe_hp_touching().filter(|&touch| Some(touch) > it.safe_hp() && (hp.is_none() || lacks(&touch)));
    let berserk = it.safe_hp().and_then(|hp| it.defender.full_hp_for_berserk(hp));
    let dangers = [
        touch.map(|needed| format!("Touching it hurts more: that needs {} HP.", format::whole(needed.into()))),
        berserk.filter(|needed| lacks(needed) || *needed > MOST_HP).map(|needed| {
            let beyond = if needed > MOST_HP { ", which is more than the game allows" } else { "" };
            format!(
                "At Berserk's low HP, one hit can kill you. That needs {} HP{beyond}.",
                format::whole(needed.into())
            )
        }),
        it.hits().iter().any(|hit| hit.used.deadly).then(|| attacks::DEADLY.to_owned()),
    ];
    let blank_members = PARTY.iter().filter(|row| it.inputs.has_row(row) && it.inputs.row(row).get(&DPS).is_none());
    let blank_members =
        blank_members.map(|row| format!("{} is left out until you give their damage per second.", row.name));
    let warnings = dangers.into_iter().flatten().chain(blank_members).map(Notice::warning);
    warnings.chain(training::attack_notices(&it.inputs)).chain([Notice::info(attacks::UNLISTED)]).collect()
}

pub(super) fn slow(it: &BossFight) -> Report {
    let has_party = it.others_dps() > 0.0;
    let why_not = match it.fight.period() {
        Some(_) => "Your attack cannot kill every part",
        None => "Nobody has timed your skill",
    };
    let sentence = match it.clear_seconds() {
        None => format!("{why_not}, so there is no time to clear."),
        Some(seconds) => format!(
            "{} it in {}, attacking {}% of the time.",
            if has_party { "Your party clears" } else { "Alone, you clear" },
            format::duration(seconds.round()),
            it.inputs.get(&UPTIME),
        ),
    };
    let left_out = (has_party && it.own_dps().is_none()).then(|| format!("{why_not}, so your own damage is left out."));
    let sections = has_party.then(|| party(it)).into_iter().chain([stages(it)]).collect();
    Report {
        sentence,
        notices: left_out.into_iter().chain(outmatched(it)).map(Notice::warning).collect(),
        sections,
        ..Report::default()
    }
}

/// What most often makes a boss take days: it is far above the player's level.
fn outmatched(it: &BossFight) -> Option<String> {
    it.parts().find_map(|part| {
        let mut fight = it.fight.clone();
        fight.monster = part.monster().clone();
        let outcome = maple::resolve(&fight).ok()?;
        if outcome.line_range().0 <= 1 {
            return Some("The boss's level and defense cut your weaker hits to 1 damage.".to_owned());
        }
        let chance = outcome.accuracy.chance;
        (chance < 0.5).then(|| format!("You hit {} only {} of the time.", fight.monster.name, format::chance(chance)))
    })
}

fn party(it: &BossFight) -> Section {
    let others = PARTY.iter().filter_map(|row| {
        let member = it.inputs.row(row);
        let name = Some(member.get(&NAME)).filter(|name| !name.is_empty()).unwrap_or_else(|| row.name.to_owned());
        Some((name, member.get(&COUNT), f64::from(member.get(&DPS)?)))
    });
    let row = |(name, count, dps): (String, u8, f64)| {
        let share = f64::from(count) * dps / it.party_dps();
        let players = if count > 1 { format::count(count.into(), "player") } else { String::new() };
        vec![Cell::text(name).detail(players), Cell::shown(share, format::percent(share)), Cell::number(dps.round())]
    };
    let rows = it.own_dps().map(|dps| ("You".to_owned(), 1, dps)).into_iter().chain(others).map(row).collect();
    Section::new(
        "Your party",
        vec![Table::new("", &["Member", "Share of the damage", "Damage per second"], rows).into()],
    )
}

fn stages(it: &BossFight) -> Section {
    let uptime = f64::from(it.inputs.get(&UPTIME)) / 100.0;
    let row = |stage: &Stage| {
        let (first, hp) = (stage.parts[0], stage.hp as f64);
        let names: Vec<String> = stage.parts.iter().map(|part| part.name.to_owned()).collect();
        let link = Link::of(&damage::PAGE, it.inputs.with(&monster::MONSTER, first.monster().id.to_string()));
        let heading = Cell::text(format::listed(&names)).detail(format!("Phase {}", first.phase));
        let [time, dps] = match stage.seconds {
            Some(seconds) => [
                Cell::shown(seconds / uptime, format::duration((seconds / uptime).round())),
                Cell::shown(hp / seconds, format::number(three_digits(hp / seconds))),
            ],
            None => [Cell::text(it.why_no_time()), Cell::text("—")],
        };
        vec![heading.action(Action::open(&link)), time, Cell::shown(hp, format::compact(hp)), dps]
    };
    let columns = ["Parts", "Your time alone", "HP", "Your damage per second"];
    let note = "A skill that hits several monsters may hit the parts of one row at once: set “Monsters hit”. Which \
                parts stand close enough is an estimate. The boss's healing and defense buffs are not counted.";
    Section::new(
        "Each part",
        vec![Table::new("", &columns, it.stages().iter().map(row).collect()).into(), Block::note(note)],
    )
}
