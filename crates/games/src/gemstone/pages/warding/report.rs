use endroll_formulas::Named;
use endroll_formulas::gemstone::Defense;
use endroll_formulas::gemstone::warding::{Circle, Outcome};
use endroll_formulas::odds::Dist;
use endroll_model::field::Inputs;
use endroll_model::figure::{Answer, Unit};
use endroll_model::format;
use endroll_model::report::{Block, Chart, Notice, Place, Report, Section};

use super::{CVA, PAGE, Spell, figures};
use crate::gemstone::character::{CIRCLE, CS, TD, added_td, circle};
use crate::gemstone::pages::common::cases::armor_request;
use crate::gemstone::pages::common::listed_defense::ListedDefense;
use crate::gemstone::pages::common::roll::{self, ROLL};
use crate::gemstone::target::{self, CREATURE, TARGET_ASG, TARGET_LEVEL};

pub(super) fn report(spell @ Spell { inputs, cast, .. }: &Spell) -> Report {
    if let Some(Answer::Needs(needs)) = cast.cause() {
        return Report::asking(needs.clone());
    }
    let listed = listed_circle(inputs).and_then(|circle| ListedDefense::of(inputs, &TD, Defense::Td(circle)));
    let (listed, exact) = (listed.map(|listed| listed.plus(added_td(inputs))), cast.only());
    let sections = [
        exact.map(|outcome| your_roll(inputs, outcome)),
        listed.as_ref().and_then(|it| it.both_ends(&PAGE, inputs, &[&figures::HIT_CHANCE, &figures::MARGIN_MEAN])),
        exact.and_then(|outcome| Some(margins(outcome, outcome.margin.as_ref()?))),
        Some(breakdown(spell)),
    ];
    let notices = [
        roll::beyond_the_die(inputs),
        borrowed_td(inputs),
        listed.and_then(|listed| listed.notice(inputs)),
        hide(spell),
        exact.and_then(fumble),
    ];
    let hint = " The CvA from your log would do as well.";
    Report {
        verdict: format!("Your spell {}.", roll::how_often("lands", &figures::HIT_CHANCE.read(spell))),
        needs: exact.is_none().then(|| armor_request(inputs, &TARGET_ASG, hint)).into_iter().collect(),
        notices: notices.into_iter().flatten().collect(),
        sections: sections.into_iter().flatten().collect(),
        ..Report::default()
    }
}

/// The circle that the creature's TD is read from. A typed level asks for TD to be built up instead.
fn listed_circle(inputs: &Inputs) -> Option<Circle> {
    inputs.get(&CREATURE)?.nearest_td_circle(circle(inputs)).filter(|_| inputs.typed(&TARGET_LEVEL).is_none())
}

fn your_roll(inputs: &Inputs, outcome: &Outcome) -> Section {
    let roll = inputs.get(&ROLL);
    let result = match outcome.margin_on(roll) {
        _ if outcome.endrolls.fumbles(roll) => {
            "A fumble: the game prints “d100 == 1 FUMBLE!” in place of this line.".to_owned()
        }
        Some(margin) => format!("The spell lands, by a margin of {}.", format::whole(margin)),
        None => "Warded off: the endroll must be above 100.".to_owned(),
    };
    let strip = roll::strip(inputs, &ROLL, outcome.endrolls, |roll| {
        let margin = outcome.margin_on(roll).unwrap_or(0);
        (margin as f64, format!("lands by {}", format::whole(margin)))
    });
    let blocks = vec![strip.into(), Block::GameText(outcome.game_line(roll)), Block::Text(result)];
    Section::new("roll", "Your roll", blocks).at(Place::Answer)
}

fn margins(outcome: &Outcome, margin: &Dist) -> Section {
    let lands = outcome.endrolls.hit_chance();
    let points: Vec<(f64, f64)> =
        margin.iter().map(|(least, _)| (least as f64, lands * margin.chance_at_least(least))).collect();
    let chart = Chart::line("Margin", "Chance of at least this", Unit::Chance, &points);
    let note =
        "The margin is the endroll less 100. Many spells do more with a wider one, by amounts that are unpublished.";
    Section::new("margin", "Margin of a cast", vec![chart.into(), Block::note(note)]).folded()
}

fn breakdown(Spell { inputs, adventurer, cast, .. }: &Spell) -> Section {
    let mut blocks = roll::total(inputs, &CS, &adventurer.built_casting_strength());
    if listed_circle(inputs).is_none() {
        blocks.extend(roll::total(inputs, &TD, &target::built_td(inputs, adventurer.circle.sphere())));
    }
    blocks.extend(cast.only().map(|outcome| Block::steps(&outcome.steps)));
    Section::new("breakdown", "Breakdown", blocks).folded()
}

fn borrowed_td(inputs: &Inputs) -> Option<Notice> {
    let (wanted, used) = (circle(inputs), listed_circle(inputs).filter(|_| inputs.typed(&TD).is_none())?);
    if wanted != used {
        return Some(Notice::warning(format!(
            "This is an estimate: its TD against {wanted} spells is unknown, so that against {used} is borrowed."
        )));
    }
    let has_sisters = inputs.get(&CIRCLE).is_none() && used.sphere().circles().len() > 1;
    has_sisters.then(|| {
        Notice::info(format!("This is its TD against {} spells. Pick your spell's circle for its own.", used.name()))
    })
}

fn hide(Spell { inputs, foe, .. }: &Spell) -> Option<Notice> {
    let text = "Its armor is its hide, which wards no better than clothing in the logs that show one.";
    (foe.natural_armor && inputs.typed(&CVA).is_none()).then(|| Notice::info(text))
}

fn fumble(outcome: &Outcome) -> Option<Notice> {
    let text = "A roll of 1 counts as a fumble. That is inferred from logs, and documented nowhere.";
    (outcome.endrolls.lowest_hitting_roll() == Some(2)).then(|| Notice::info(text))
}
