use endroll_formulas::gemstone::warding::Sphere;
use endroll_formulas::odds::Dist;
use endroll_model::figure::Unit;
use endroll_model::format::{self, whole_range};
use endroll_model::report::{Block, Chart, Notice, Report, Section};

use super::{Spell, fields};
use crate::gemstone::roll;
use crate::gemstone::target;

pub(super) fn report(spell: &Spell) -> Report {
    let margins = spell.outcome.margin.as_ref().map(|margin| margins(spell, margin));
    let sections = [Some(your_roll(spell)), margins, Some(breakdown(spell))];
    let notices =
        [roll::beyond_the_die(&spell.inputs, spell.roll), cs_origin(spell), creature_td(spell), creature_cva(spell)];
    Report {
        sentence: sentence(spell),
        notices: notices.into_iter().flatten().collect(),
        sections: sections.into_iter().flatten().collect(),
        ..Report::default()
    }
}

fn sentence(Spell { outcome, .. }: &Spell) -> String {
    let margin =
        outcome.margin.as_ref().map(|margin| format!(", by a margin of {}", whole_range(margin.min(), margin.max())));
    format!(
        "With CS {} against TD {} and CvA {}, the spell {}{}.",
        format::whole(outcome.cast.cs.0.into()),
        format::whole(outcome.cast.td.0.into()),
        format::signed(outcome.cast.cva.0.into()),
        roll::how_often("lands", outcome.endrolls),
        margin.unwrap_or_default(),
    )
}

fn your_roll(Spell { outcome, roll, .. }: &Spell) -> Section {
    let result = match outcome.endrolls.with_roll(*roll) - 100 {
        margin @ 1.. => format!("The spell lands, by a margin of {}.", format::whole(margin)),
        _ => "Warded off: the endroll must be above 100.".to_owned(),
    };
    Section::new("Your roll", vec![Block::GameText(outcome.game_line(*roll)), Block::Text(result)])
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
    let blocks = [
        roll::total(inputs, &fields::CS, &fields::built_cs(inputs)),
        roll::total(inputs, &fields::TD, &fields::built_td(inputs)),
        vec![Block::steps(&outcome.steps)],
    ];
    Section::new("Breakdown", blocks.concat())
}

fn cs_origin(Spell { inputs, .. }: &Spell) -> Option<Notice> {
    if inputs.typed(&fields::CS).is_some() {
        return Some(Notice::info("CS is taken as you saw it, with your ranks, stats and spells already in it."));
    }
    (fields::sphere(inputs) == Sphere::Mental)
        .then(|| Notice::warning("No source names the stat behind mental CS. Add its bonus under “Spells and other”."))
}

fn creature_td(Spell { inputs, .. }: &Spell) -> Option<Notice> {
    let creature = target::creature(inputs).filter(|_| inputs.typed(&fields::TD).is_none())?;
    Some(Notice::warning(format!(
        "The players' observations here have no TD for the {}, so it is estimated from level, as a character's is. \
         Type the TD from your log if you can.",
        creature.name
    )))
}

fn creature_cva(Spell { inputs, .. }: &Spell) -> Option<Notice> {
    let is_typed = inputs.typed(&fields::CVA).or(inputs.typed(&fields::TARGET_ASG)).is_some();
    let creature = target::creature(inputs).filter(|_| !is_typed)?;
    Some(match creature.armor {
        None => Notice::warning("Nobody has written down its armor, so CvA is that of normal clothing."),
        Some(_) if creature.natural_armor => {
            Notice::warning("Its armor is its hide, which may not have the CvA of worn armor.")
        }
        Some(_) => Notice::info("Its armor is from players' observations, not from the game's code."),
    })
}
