use endroll_formulas::Named;
use endroll_formulas::explain::Trust;
use endroll_formulas::maple::{DISCONNECT_REPORTS, Fight, Outcome, SkillKind};
use endroll_formulas::odds::{Dist, Kill};
use endroll_model::format::{self, mid_sentence};
use endroll_model::report::{Block, Cell, Chart, Notice, Place, Report, Section};

use super::{DamageDealt, NoFigures, targets};
use crate::kill::KILL;
use crate::maple::character::attack;
use crate::maple::target::{self, WITHIN};

const LINE: &str = "Damage of a line";
const ATTACK: &str = "Damage of a whole attack";

pub(super) fn quick(dealt: &DamageDealt) -> Report {
    let (fight, notices) = (&dealt.fight, attack::notices_for(&dealt.inputs, &dealt.fight));
    let outcome = match &dealt.outcome {
        Ok(outcome) => outcome,
        Err(NoFigures::Needs(needs)) => return Report { notices, ..Report::asking(needs.clone()) },
        Err(NoFigures::NoDamage(why)) => return Report { verdict: why.to_string(), notices, ..Report::default() },
    };
    let notices = notices.into_iter().chain(disconnects(fight, outcome)).collect();
    let sections = [
        targets::meso_numbers(fight, outcome),
        lingering(fight, outcome).filter(|_| dealt.has_hp()),
        Some(breakdown(fight, outcome)),
        outcome
            .critical_steps
            .as_ref()
            .map(|steps| Section::new("critical", "Breakdown of a critical", vec![Block::steps(steps)]).folded()),
    ];
    let sections = sections.into_iter().flatten().collect();
    Report {
        verdict: verdict(dealt, outcome),
        sentence: sentence(dealt, outcome),
        notices,
        sections,
        ..Report::default()
    }
}

pub(super) fn slow(dealt: &DamageDealt, outcome: &Outcome) -> Report {
    let means = dealt.means(outcome);
    let (sentence, kill) = match () {
        () if !dealt.has_hp() => (String::new(), None),
        () if dealt.quicker_poison(outcome).is_some() => (renewing(&dealt.fight, outcome), None),
        () if outcome.leaves_one_hp => (last_point(dealt, means.attack), None),
        () => {
            let kill = dealt.kill(outcome);
            let chart = || Section::new("kill", "Hits to kill", KILL.blocks(kill, Some((&WITHIN, dealt.within()))));
            match kill {
                Kill::Takes(_) => (String::new(), Some(chart().at(Place::Answer))),
                Kill::TooLong { .. } => (KILL.sentence(kill), Some(chart())),
                Kill::Never(_) => (KILL.sentence(kill), None),
            }
        }
    };
    let chart = |id, title, label, dist, mean| {
        Section::new(id, title, vec![Chart::distribution(label, &[("Chance", &dist)]).marked(mean, "Average").into()])
    };
    let varies = |dist: &Dist| dist.min() < dist.max();
    let is_one_line =
        outcome.lines == 1 && dealt.fight.partner_percent().is_none() && dealt.fight.final_attack().is_none();
    let whole_attack = || {
        outcome
            .attack_dist()
            .filter(varies)
            .map(|dist| chart("attack", ATTACK, "Damage, misses included", dist, means.attack))
    };
    let sections = [
        kill,
        outcome
            .line_dist()
            .filter(varies)
            .map(|dist| chart("line", LINE, "Damage of a line that lands", dist, means.line)),
        targets::each_target(&dealt.fight, means.attack),
        if is_one_line && outcome.accuracy.chance == 1.0 { None } else { whole_attack().map(Section::folded) },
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
fn verdict(dealt @ DamageDealt { inputs, fight, .. }: &DamageDealt, outcome: &Outcome) -> String {
    let (attack, target) = (attack_name(fight), target::name(inputs));
    let (chance, highest) = (outcome.accuracy.chance, outcome.attack_range().1.unsigned_abs());
    if chance == 0.0 {
        return format!("{attack} always misses {target}.");
    }
    let Some(most) = outcome.most_attacks().filter(|_| dealt.has_hp() && !fight.kind().is_over_time()) else {
        let on =
            if target::is_given(inputs) { format!(" to {target}") } else { " before a monster's defense".to_owned() };
        return format!("{attack} deals {}{on}.", damage_range(outcome.line_range()));
    };
    let fewest = u64::from(fight.monster.hp).div_ceil(highest);
    if let Some(seconds) = dealt.quicker_poison(outcome) {
        return format!("{attack}'s poison takes {target} to 1 HP in {seconds} s.");
    }
    let noun = if fight.kind().is_magic() { "cast" } else { "hit" };
    let attacks = match most - fewest {
        0 => format::count(most as f64, noun),
        // Neither end of a long fight is likely.
        10.. => return format!("{attack} deals {} to {target}.", damage_range(outcome.attack_range())),
        _ => format!("{}–{}", format::whole(fewest as i64), format::count(most as f64, noun)),
    };
    match chance {
        1.0 if most == fewest => format!("{attack} always kills {target} in {attacks}."),
        1.0 => format!("{attack} kills {target} in {attacks}."),
        _ => format!("{attack} kills {target} in {attacks}, but misses {} of the time.", format::chance(1.0 - chance)),
    }
}

/// What the verdict and the headlines leave out.
fn sentence(DamageDealt { fight, .. }: &DamageDealt, outcome: &Outcome) -> String {
    let lines = match fight.kind() {
        kind if kind.is_over_time() => Some("That is for each tick.".to_owned()),
        SkillKind::MesoExplosion => Some("A line is one pile.".to_owned()),
        _ => (outcome.lines > 1).then(|| format!("An attack has {} lines.", outcome.lines)),
    };
    let critical = outcome.critical.zip(outcome.critical_range()).map(|(critical, range)| {
        format!("{} of lines are criticals, for {}.", format::chance(critical.chance), damage_range(range))
    });
    let place = (fight.position > 1).then(|| format!("The figures are for monster {} in line.", fight.position));
    let needed = outcome.accuracy.never_misses_from;
    let accuracy =
        (outcome.accuracy.chance < 1.0 && outcome.accuracy.rating < needed).then(|| match fight.kind().is_magic() {
            true => {
                format!("It never misses once INT/10 + LUK/10 is {needed}, and yours is {}.", outcome.accuracy.rating)
            }
            false => format!("It never misses from {needed} accuracy, and you have {}.", outcome.accuracy.rating),
        });
    [lines, critical, place, accuracy].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn last_point(DamageDealt { fight, .. }: &DamageDealt, mean_tick: f64) -> String {
    let ticks = (f64::from(fight.monster.hp - 1) / mean_tick).ceil();
    if fight.kind().is_over_time() && ticks.is_finite() {
        format!("It stops at 1 HP, after about {}.", format::count(ticks, "tick"))
    } else {
        "It stops at 1 HP, so it never kills.".to_owned()
    }
}

fn renewing(fight: &Fight, outcome: &Outcome) -> String {
    let wears_off = fight.lingering(outcome).filter(|it| it.seconds_to_one_hp > Some(it.seconds));
    wears_off.map(|poison| format!("Renew it every {} s.", poison.seconds)).unwrap_or_default()
}

fn disconnects(fight: &Fight, outcome: &Outcome) -> Option<Notice> {
    let highest = fight.shown_numbers(outcome).first()?.range.1;
    let passed = DISCONNECT_REPORTS.iter().filter(|&&limit| highest >= limit);
    let passed: Vec<String> = passed.map(|&limit| format::compact(limit as f64)).collect();
    (!passed.is_empty()).then(|| {
        Notice::warning(format!(
            "One number can reach {}. Players have reported disconnects past {}. That is hearsay, and changes no figure.",
            format::whole(highest),
            format::listed(&passed),
        ))
    })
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
    Some(Section::new("poison", lingering.rule.name, vec![Block::Text(text), Block::Note(note)]))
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
        || "Nobody has timed this skill. Type the time for one attack on your sheet to get DPS.".to_owned(),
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
    Section::new("breakdown", "Breakdown", blocks.into_iter().flatten().collect()).folded()
}
