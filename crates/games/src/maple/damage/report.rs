use endroll_formulas::Named;
use endroll_formulas::explain::Trust;
use endroll_formulas::maple::{Fight, Outcome, SkillKind};
use endroll_formulas::odds::{Dist, Kill};
use endroll_model::format::{self, mid_sentence};
use endroll_model::report::{Block, Cell, Chart, Report, Section};

use super::{Strike, WITHIN, has_hp, notices, targets};
use crate::kill::KILL;
use crate::maple::monster;

const LINE: &str = "Damage of a line";
const ATTACK: &str = "Damage of a whole attack";
const TO_KILL: &str = "Attacks to kill";

pub(super) fn quick(strike: &Strike) -> Report {
    let (fight, notices) = (&strike.fight, notices::notices(strike));
    let outcome = match &strike.outcome {
        Ok(outcome) => outcome,
        Err(why) => return Report { verdict: why.to_string(), notices, ..Report::default() },
    };
    let sections = [
        targets::meso_numbers(fight, outcome),
        lingering(fight, outcome).filter(|_| has_hp(&strike.inputs)),
        Some(breakdown(fight, outcome)),
        outcome
            .critical_steps
            .as_ref()
            .map(|steps| Section::new("Breakdown of a critical", vec![Block::steps(steps)]).folded()),
    ];
    let sections = sections.into_iter().flatten().collect();
    Report {
        verdict: verdict(strike, outcome),
        sentence: sentence(strike, outcome),
        notices,
        sections,
        ..Report::default()
    }
}

pub(super) fn slow(strike: &Strike, outcome: &Outcome) -> Report {
    let means = strike.means(outcome);
    let (sentence, kill) = match () {
        () if !has_hp(&strike.inputs) => (String::new(), None),
        () if outcome.leaves_one_hp => (last_point(strike, means.attack), None),
        () => {
            let kill = strike.kill(outcome);
            let chart = || Section::new(TO_KILL, KILL.blocks(kill, Some((&WITHIN, strike.within()))));
            (
                format!("{}{}", KILL.sentence(kill), poison(&strike.fight, outcome)),
                (!matches!(kill, Kill::Never(_))).then(chart),
            )
        }
    };
    let chart = |title, label, dist, mean| {
        Section::new(title, vec![Chart::distribution(label, &[("Chance", &dist)]).marked(mean, "Mean").into()])
    };
    let varies = |dist: &Dist| dist.min() < dist.max();
    let is_one_line =
        outcome.lines == 1 && strike.fight.partner_percent().is_none() && strike.fight.final_attack().is_none();
    let whole_attack = || {
        outcome.attack_dist().filter(varies).map(|dist| chart(ATTACK, "Damage, misses included", dist, means.attack))
    };
    let sections = [
        kill,
        outcome.line_dist().filter(varies).map(|dist| chart(LINE, "Damage of a line that lands", dist, means.line)),
        targets::each_target(&strike.fight, means.attack),
        match outcome.accuracy.chance {
            _ if !is_one_line => whole_attack(),
            1.0 => None,
            _ => whole_attack().map(Section::folded),
        },
    ];
    Report { sentence, sections: sections.into_iter().flatten().collect(), ..Report::default() }
}

/// Without the weapon that ends some names, as in "Iron Arrow: Crossbow".
fn attack_name(fight: &Fight) -> &'static str {
    fight.skill.and_then(|learned| learned.skill.name.split(':').next()).unwrap_or("A plain attack")
}

/// A line reduced to 0 shows as MISS in the game.
pub(super) fn damage_range((low, high): (i64, i64)) -> String {
    match (low, high) {
        (_, 0) => "MISS".to_owned(),
        (0, _) => format!("MISS to {}", format::whole(high)),
        _ => format::whole_range(low, high),
    }
}

pub(super) fn damage_cell(range: (i64, i64)) -> Cell {
    Cell::shown(range.0.midpoint(range.1) as f64, damage_range(range))
}

/// From the ends of the range alone, so that it stands on the keystroke.
fn verdict(strike @ Strike { inputs, fight, .. }: &Strike, outcome: &Outcome) -> String {
    let (attack, target) = (attack_name(fight), monster::name(inputs));
    let (chance, highest) = (outcome.accuracy.chance, outcome.attack_range().1.unsigned_abs());
    if chance == 0.0 {
        return format!("{attack} always misses {target}.");
    }
    let Some(most) = outcome.most_attacks().filter(|_| has_hp(inputs) && !fight.kind().is_over_time()) else {
        return format!("{attack} deals {}.", damage_range(outcome.line_range()));
    };
    let fewest = u64::from(fight.monster.hp).div_ceil(highest);
    let direct_seconds = strike.period().map_or(f64::INFINITY, |period| period * fewest.midpoint(most) as f64);
    let poison = fight.lingering(outcome).and_then(|poison| poison.seconds_to_one_hp);
    if let Some(seconds) = poison.filter(|&seconds| (seconds as f64) < direct_seconds) {
        return format!("{attack}'s poison takes {target} to 1 HP in {seconds} s.");
    }
    let noun = if fight.kind().is_magic() { "cast" } else { "attack" };
    let attacks = match most - fewest {
        0 => format::count(most as f64, noun),
        // Neither end of a long fight is likely.
        10.. => return format!("{attack} deals {} to {target}.", damage_range(outcome.attack_range())),
        _ => format!("{}–{}", format::whole(fewest as i64), format::count(most as f64, noun)),
    };
    match chance {
        1.0 if most == fewest => format!("{attack} always kills {target} in {attacks}."),
        1.0 => format!("{attack} kills {target} in {attacks}."),
        _ => format!(
            "{attack} kills {target} in {attacks} that land, but misses {} of the time.",
            format::chance(1.0 - chance)
        ),
    }
}

fn sentence(Strike { inputs, fight, .. }: &Strike, outcome: &Outcome) -> String {
    let (character, target) = (&fight.character, monster::name(inputs));
    let attack = if fight.skill.is_some() { attack_name(fight) } else { "plain attack" };
    let opening = format!("A level {} {}'s {attack}", character.level, character.job.name());
    let each = match fight.kind() {
        kind if kind.is_over_time() => " a tick".to_owned(),
        SkillKind::MesoExplosion => " a pile".to_owned(),
        _ if outcome.lines > 1 => format!(" on each of {} lines", outcome.lines),
        _ => String::new(),
    };
    let critical = outcome.critical.zip(outcome.critical_range()).map_or_else(String::new, |(critical, range)| {
        format!(" ({} on a critical, {} of the time)", damage_range(range), format::chance(critical.chance))
    });
    let hits = match outcome.accuracy.chance {
        0.0 => return format!("{opening} cannot hit {target}."),
        1.0 if outcome.line_range().0 == 0 => "has the accuracy to hit".to_owned(),
        1.0 => "never misses".to_owned(),
        chance => format!("hits {} of the time", format::chance(chance)),
    };
    let place = if fight.position > 1 { format!(" as target {}", fight.position) } else { String::new() };
    format!("{opening} deals {}{each}{critical} to {target}{place}, and {hits}.", damage_range(outcome.line_range()))
}

fn last_point(Strike { fight, .. }: &Strike, mean_tick: f64) -> String {
    let ticks = (f64::from(fight.monster.hp - 1) / mean_tick).ceil();
    if fight.kind().is_over_time() && ticks.is_finite() {
        format!("It stops at 1 HP, after about {}.", format::count(ticks, "tick"))
    } else {
        "It stops at 1 HP, so it never kills.".to_owned()
    }
}

/// The kill odds count direct hits alone, and poison is often quicker.
fn poison(fight: &Fight, outcome: &Outcome) -> String {
    let Some((lasts, needs)) = fight.lingering(outcome).and_then(|it| Some((it.seconds, it.seconds_to_one_hp?))) else {
        return String::new();
    };
    let renewed = if needs > lasts { format!(", if you renew it every {lasts} s") } else { String::new() };
    format!(" That leaves out the poison, which alone takes it to 1 HP in {needs} s{renewed}.")
}

fn lingering(fight: &Fight, outcome: &Outcome) -> Option<Section> {
    let lingering = fight.lingering(outcome)?;
    let text = match lingering.each_second {
        (_, 0) => "It does nothing to this monster.".to_owned(),
        range => format!(
            "After {}% of hits, {} each second for {} s.",
            lingering.chance,
            format::whole_range(range.0, range.1),
            lingering.seconds,
        ),
    };
    let estimate = if lingering.rule.trust == Trust::Estimate { " This is a players' estimate." } else { "" };
    let note = format!("{}{estimate} Damage and attacks to kill leave it out.", lingering.rule.note);
    Some(Section::new(lingering.rule.name, vec![Block::Text(text), Block::Note(note)]))
}

fn breakdown(fight: &Fight, outcome: &Outcome) -> Section {
    let copy = fight.partner_percent().map(|percent| {
        Block::Text(format!(
            "Shadow Partner follows each line with a copy for {}% of it. The copy shares the critical and has its own hit roll.",
            format::number(percent),
        ))
    });
    let follow_up = fight.final_attack().and_then(|(chance, fight)| {
        let range = endroll_formulas::maple::resolve(&fight).ok()?.line_range();
        Some(Block::Text(format!(
            "Final Attack follows {}% of attacks, for {}.",
            format::number(chance),
            damage_range(range)
        )))
    });
    let period = fight.period().map_or_else(
        || "Nobody has timed this skill. Type the time for one attack under “Your server's numbers” to get damage per second.".to_owned(),
        |period| {
            let trust = mid_sentence(period.rule.trust.name());
            format!("One attack takes {} ms ({trust}). {}", format::whole(period.milliseconds.into()), period.rule.note)
        },
    );
    let blocks = [
        Some(Block::text("The lowest and highest damage of a line, after each step:")),
        Some(Block::steps(&outcome.steps)),
        copy,
        follow_up,
        Some(Block::text("The chance that a line lands, in percent, held between 0 and 100:")),
        Some(Block::steps(&outcome.accuracy.steps)),
        Some(Block::Note(period)),
    ];
    Section::new("Breakdown", blocks.into_iter().flatten().collect())
}
