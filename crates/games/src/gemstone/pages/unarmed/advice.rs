//! The best attack order, and how far the time to kill could be off.

use endroll_formulas::Named;
use endroll_formulas::gemstone::unarmed::{Order, Plan, PromptChances, Strike, Tier, UnarmedFight};
use endroll_formulas::odds::chain::Course;
use endroll_model::field::Inputs;
use endroll_model::format::{self, mid_sentence};
use endroll_model::report::{Block, Cell, Report, Section, Table};

use super::Unarmed;
use crate::gemstone::character::{ATTACK, NO_HIT, PLAN, prompts};
use crate::gemstone::pages::common::timing::{exact_cell, rough};

/// A smaller saving, in seconds, is not worth changing a habit for.
const WORTH_SAVING: f64 = 0.05;

pub(super) struct Advice {
    fight: UnarmedFight,
    /// Quickest first, and never empty.
    orders: Vec<(Order, Course)>,
    /// The player's own plan.
    own: Option<Course>,
}

impl Advice {
    pub(super) fn new(fight: UnarmedFight, plan: Plan) -> Option<Self> {
        Some(Self { fight, orders: fight.orders().ok()?, own: fight.course(plan).ok() })
    }

    /// The mean time in the best order.
    pub(super) fn seconds(&self) -> f64 {
        self.orders[0].1.seconds_mean
    }

    pub(super) fn seconds_saved(&self) -> Option<f64> {
        Some((self.own?.seconds_mean - self.seconds()).max(0.0))
    }
}

/// The mean time with the likeliest and the least likely openings that the logs allow. A typed chance stays.
pub(super) fn time_range(inputs: &Inputs, fight: UnarmedFight) -> Option<(f64, f64)> {
    let time = |end: PromptChances| {
        Some(fight.with_prompts(prompts(inputs, end)).course(inputs.get(&PLAN)).ok()?.seconds_mean)
    };
    let (one, other) = (time(PromptChances::HIGHEST)?, time(PromptChances::LOWEST)?);
    Some((one.min(other), one.max(other)))
}

pub(super) fn report(unarmed: &Unarmed) -> Report {
    let Some(advice) = unarmed.advice() else { return Report::default() };
    let range = unarmed.time_range().filter(|(low, high)| rough(*low) != rough(*high));
    let sentence = range.map(|(low, high)| {
        format!("The odds of an opening are little known, so the average could be {} to {}.", rough(low), rough(high))
    });
    Report {
        sentence: sentence.unwrap_or_default(),
        sections: vec![best_order(advice), plans(&unarmed.inputs, advice), assumptions()],
        ..Report::default()
    }
}

fn best_order(advice: &Advice) -> Section {
    let tiers = &Tier::ALL[advice.fight.attack.tier as usize..];
    let saving = match advice.seconds_saved() {
        Some(saved) if saved >= WORTH_SAVING => format!(", {} less than your plan", rough(saved)),
        Some(_) => ". Your plan is as quick".to_owned(),
        None => String::new(),
    };
    let mut blocks: Vec<Block> = tiers.iter().map(|&tier| Block::Text(line(advice.orders[0].0, tier))).collect();
    blocks.push(Block::Text(format!("That kills in {}{saving}.", exact_cell(advice.seconds()).text)));
    if let Ok(best) = advice.fight.course(Plan::Best) {
        let best = exact_cell(best.seconds_mean).text;
        blocks.push(Block::Note(format!("Perfect play, which knows the health left before each blow, takes {best}.")));
    }
    Section::new("order", "Best attack order", blocks)
}

/// "While decent: jab, and take every opening."
fn line(order: Order, tier: Tier) -> String {
    let name = |strike: Strike| mid_sentence(strike.name());
    let usual = name(order.attack(tier, None));
    if tier == Tier::Excellent {
        return format!("Once excellent: {usual}.");
    }
    let skipped = Strike::ALL.iter().copied().filter(|&named| order.attack(tier, Some(named)) != named);
    let openings = match &skipped.map(name).collect::<Vec<_>>()[..] {
        [] => "take every opening".to_owned(),
        [_, _, _] => "pass up openings for other attacks".to_owned(),
        skipped => format!("take every opening but {}", format::listed(skipped)),
    };
    format!("While {}: {usual}, and {openings}.", mid_sentence(tier.name()))
}

fn plans(inputs: &Inputs, advice: &Advice) -> Section {
    let row = |&strike: &Strike| {
        let cell = |plan: Plan, order: Order| match advice.orders.iter().find(|(listed, _)| *listed == order) {
            Some((_, course)) => exact_cell(course.seconds_mean)
                .current((inputs.get(&ATTACK), inputs.get(&PLAN)) == (strike, plan))
                .sets(&[ATTACK.to(strike.id()), PLAN.to(plan.id())]),
            None => Cell::text(NO_HIT),
        };
        vec![
            Cell::text(strike.name()),
            cell(Plan::Follow, Order::following(strike)),
            cell(Plan::Repeat, Order::repeating(strike)),
        ]
    };
    let columns = ["Main attack", Plan::Follow.name(), Plan::Repeat.name()];
    let table = Table::new("", &columns, Strike::ALL.iter().map(row).collect());
    Section::new("plans", "Time to kill by main attack", vec![table.into()])
}

fn assumptions() -> Section {
    let lines = [
        "Every blow is unaimed, since no formula for aiming one is known. Each costs its roundtime, and gets its roll: nothing is evaded, blocked or parried. UDF and MM stay as they are.",
        "A hit below excellent positioning may give an opening for one of the four attacks, each as likely as the next.",
        "A hit with that attack strikes one tier higher, and the tier stays there. Any hit uses the opening up, and a miss keeps it.",
        "Each of a tier's five critical ranks is as likely as the next. In the game, higher endrolls seem to give higher ranks.",
        "The fight ends at no health, or on a fatal critical. Stuns, bleeding, flares and mstrike are left out.",
    ];
    Section::new("assumptions", "What the time to kill assumes", lines.map(Block::text).into()).folded()
}
