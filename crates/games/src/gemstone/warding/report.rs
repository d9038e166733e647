use endroll_formulas::Named;
use endroll_formulas::gemstone::warding::Sphere;
use endroll_formulas::odds::Dist;
use endroll_model::figure::Unit;
use endroll_model::format::{self, whole_range};
use endroll_model::report::{Block, Chart, Notice, Place, Report, Section};

use super::{PAGE, Spell, fields, figures};
use crate::gemstone::roll;
use crate::gemstone::target;

pub(super) fn report(spell: &Spell) -> Report {
    let margins = spell.outcome.margin.as_ref().map(|margin| margins(spell, margin));
    let ends = fields::DEFENSE.both_ends(&PAGE, &spell.inputs, &[&figures::HIT_CHANCE, &figures::MARGIN_MEAN]);
    let sections = [Some(your_roll(spell)), ends, margins, Some(breakdown(spell))];
    let notices = [
        roll::beyond_the_die(&spell.inputs, spell.roll),
        cs_origin(spell),
        fields::DEFENSE.notice(&spell.inputs),
        borrowed_td(spell),
        creature_cva(spell),
        fumble(spell),
    ];
    Report {
        verdict: format!("Your spell {}.", roll::how_often("lands", spell.outcome.endrolls)),
        sentence: sentence(spell),
        notices: notices.into_iter().flatten().collect(),
        sections: sections.into_iter().flatten().collect(),
        ..Report::default()
    }
}

fn sentence(Spell { outcome, .. }: &Spell) -> String {
    let result = outcome.margin.as_ref().map_or_else(
        || "no endroll is above 100".to_owned(),
        |margin| format!("the margin is {}", whole_range(margin.min(), margin.max())),
    );
    format!(
        "With CS {} against TD {} and CvA {}, {result}.",
        format::whole(outcome.cast.cs.0.into()),
        format::whole(outcome.cast.td.0.into()),
        format::signed(outcome.cast.cva.0.into()),
    )
}

fn your_roll(Spell { outcome, roll, .. }: &Spell) -> Section {
    let result = match outcome.endrolls.with_roll(*roll) - 100 {
        _ if outcome.endrolls.fumbles(*roll) => {
            "A fumble: the game prints “d100 == 1 FUMBLE!” in place of this line.".to_owned()
        }
        margin @ 1.. => format!("The spell lands, by a margin of {}.", format::whole(margin)),
        _ => "Warded off: the endroll must be above 100.".to_owned(),
    };
    Section::new("Your roll", vec![Block::GameText(outcome.game_line(*roll)), Block::Text(result)]).at(Place::Answer)
}

fn margins(Spell { outcome, .. }: &Spell, margin: &Dist) -> Section {
    let lands = outcome.endrolls.hit_chance();
    let points: Vec<(f64, f64)> =
        margin.iter().map(|(least, _)| (least as f64, lands * margin.chance_at_least(least))).collect();
    let chart = Chart::line("Margin", "Chance of at least this", Unit::Chance, &points);
    let note = "The margin is the endroll less 100. Many spells do more with a wider one.";
    Section::new("Margin of a cast", vec![chart.into(), Block::note(note)])
}

fn breakdown(Spell { inputs, outcome, .. }: &Spell) -> Section {
    let td = match fields::DEFENSE.seen(inputs).filter(|_| inputs.typed(&fields::TD).is_none()) {
        Some(seen) => vec![Block::Text(format!(
            "TD is {}, from the {} that players have seen.",
            format::whole(outcome.cast.td.0.into()),
            target::range(seen)
        ))],
        None => roll::total(inputs, &fields::TD, &fields::built_td(inputs)),
    };
    let blocks = [roll::total(inputs, &fields::CS, &fields::built_cs(inputs)), td, vec![Block::steps(&outcome.steps)]];
    Section::new("Breakdown", blocks.concat())
}

fn cs_origin(Spell { inputs, .. }: &Spell) -> Option<Notice> {
    if inputs.typed(&fields::CS).is_some() {
        return Some(Notice::info("The CS that you typed already includes your ranks, stats and spells."));
    }
    (fields::sphere(inputs) == Sphere::Mental).then(|| {
        Notice::warning(
            "Nobody has published which stat adds to mental CS. Add its bonus under “Spells and other bonuses”.",
        )
    })
}

fn borrowed_td(Spell { inputs, .. }: &Spell) -> Option<Notice> {
    let creature = target::creature(inputs).filter(|_| inputs.typed(&fields::TD).is_none())?;
    let (wanted, used) = (fields::circle(inputs), fields::td_circle(inputs, creature)?);
    if fields::borrowed_circle(inputs).is_some() {
        let (wanted, used) = (wanted.name(), used.name());
        return Some(Notice::warning(format!(
            "Its TD against {wanted} spells is unknown, so that against {used} is borrowed."
        )));
    }
    let has_sisters = inputs.get(&fields::CIRCLE).is_none() && used.sphere().circles().len() > 1;
    has_sisters.then(|| {
        Notice::info(format!("This is its TD against {} spells. Pick your spell's circle for its own.", used.name()))
    })
}

fn fumble(Spell { outcome, .. }: &Spell) -> Option<Notice> {
    (outcome.endrolls.min() > 100)
        .then(|| Notice::info("A roll of 1 counts as a fumble. That is inferred from logs, and documented nowhere."))
}

fn creature_cva(Spell { inputs, .. }: &Spell) -> Option<Notice> {
    let is_typed = inputs.typed(&fields::CVA).or(inputs.typed(&fields::TARGET_ASG)).is_some();
    let creature = target::creature(inputs).filter(|_| !is_typed)?;
    Some(if creature.natural_armor {
        Notice::warning("Its armor is its hide, which may not have the CvA of worn armor.")
    } else {
        Notice::info("Its armor is from players' observations, not from the game's code.")
    })
}
