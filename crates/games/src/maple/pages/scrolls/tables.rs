//! The whole plan, what it uses up, and the odds of fixed lists.

use endroll_formulas::maple::scrolls::{Action, Cheapest, Effect, Odds, Policy, Scroll, Step};
use endroll_model::format;
use endroll_model::report::{Block, Cell, Column, Section, Table};

use super::Scrolling;
use super::fields::{self, label};
use super::report::{stats_text, used};

/// Chaos can lead to thousands of states. The buttons reach them all.
const MOST_ROWS: usize = 500;

pub(super) fn steps(scrolling: &Scrolling, policy: &Policy, scrolls: &[Scroll], has_prices: bool) -> Option<Section> {
    let has_slates = has_prices && scrolls.iter().any(|scroll| scroll.effect == Effect::CleanSlate);
    let state = |step: &Step| {
        let failed =
            if has_slates && step.state.failed > 0 { format!(", {} failed", step.state.failed) } else { String::new() };
        Cell::text(stats_text(&scrolling.project, &step.state.stats))
            .detail(format!("{} left{failed}", format::count(step.state.open.into(), "slot")))
            .current(step.state == scrolling.in_hand)
            .sets(&fields::holding(&scrolling.inputs, &step.state))
    };
    let action = |step: &Step| match step.action {
        Action::Use { scroll, white } => Cell::text(format::capitalized(&used(scrolls, scroll, white))),
        Action::GiveUp => Cell::text("Give up"),
        Action::Done => Cell::text("Done"),
    };
    let mut columns = vec![
        Column::new("If it has", state),
        Column::new("Use", action),
        Column::new("Chance of the goal", |step: &Step| Cell::chance(step.chance)).deciding(),
    ];
    columns
        .extend(has_prices.then(|| Column::new("Mesos still to spend", |step: &Step| Cell::estimate(step.cost_left))));
    let cut = if policy.steps.len() > MOST_ROWS {
        format!("These are the nearest {MOST_ROWS} states. ")
    } else {
        String::new()
    };
    let note =
        format!("{cut}A stat that is at its goal stands for any more, too. Give up once the goal is out of reach.");
    let table = Table::of(policy.steps.iter().take(MOST_ROWS), &columns).ranking();
    (policy.steps.len() > 1).then(|| Section::new("plan", "The whole plan", vec![table.into(), Block::Note(note)]))
}

pub(super) fn shopping(plan: &Cheapest, scrolls: &[Scroll]) -> Section {
    let mut rows = vec![("Clean items".to_owned(), plan.items_mean)];
    rows.extend(scrolls.iter().map(label).zip(plan.scrolls_mean.iter().copied()));
    rows.push(("White Scrolls".to_owned(), plan.whites_mean));
    rows.retain(|(_, count)| *count > 0.0);
    let columns = [
        Column::new("What", |(name, _): &(String, f64)| Cell::text(name)),
        Column::new("On average", |(_, count): &(String, f64)| Cell::estimate(*count)),
    ];
    let [half, most] = [0.5, 0.9].map(|share| format::count(plan.items_enough_for(share), "item"));
    let luck = format!("Half of players finish within {half}, and nine in ten within {most}.");
    Section::new("shopping", "What it uses up", vec![Table::of(&rows, &columns).into(), Block::Note(luck)]).folded()
}

pub(super) fn fixed_list(scrolling: &Scrolling) -> Option<Section> {
    let blocks = match scrolling.odds_of_list()? {
        Ok(odds) => vec![results(scrolling, &odds).into()],
        Err(why) => vec![Block::text(why.to_string())],
    };
    Some(Section::new("list", "Each result of your fixed list", blocks))
}

fn results(scrolling: &Scrolling, odds: &Odds) -> Table {
    let mut or_better = 0.0;
    let mut rows: Vec<Vec<Cell>> = Vec::new();
    for (stats, chance) in odds.results.iter().take(MOST_ROWS) {
        or_better = f64::min(or_better + chance, 1.0);
        let result = Cell::text(stats_text(&scrolling.project, stats)).current(scrolling.project.is_met_by(stats));
        rows.push(vec![result, Cell::chance(*chance), Cell::chance(or_better)]);
    }
    rows.extend(
        (odds.destroyed > 0.0).then(|| vec![Cell::text("Destroyed"), Cell::chance(odds.destroyed), Cell::text("—")]),
    );
    Table::new("", &["Result", "Chance", "This row or above"], rows).ranking()
}

pub(super) fn one_kind(scrolling: &Scrolling) -> Option<Section> {
    let project = &scrolling.project;
    // Chaos on several stats has too many results to work out unasked.
    let is_listed =
        |it: &Scroll| matches!(it.effect, Effect::Adds(_)) || it.effect == Effect::Chaos && project.goal.len() == 1;
    let odds_of = |scroll: Scroll| Some((scroll, project.odds(&vec![scroll; project.slots as usize]).ok()?));
    let rows: Vec<(Scroll, Odds)> = scrolling.scrolls().into_iter().filter(is_listed).filter_map(odds_of).collect();
    let columns = [
        Column::new("Scroll", |(scroll, _): &(Scroll, Odds)| Cell::text(label(scroll))),
        Column::new("Chance of the goal", |(_, odds): &(Scroll, Odds)| Cell::chance(odds.goal)),
        Column::new("Destroyed", |(_, odds): &(Scroll, Odds)| Cell::chance(odds.destroyed)),
    ];
    let note = Block::note("For each result of any list, type how many of each under “A fixed list, or other odds”.");
    let blocks = vec![Table::of(&rows, &columns).into(), note];
    (!rows.is_empty()).then(|| Section::new("one_kind", "With one kind in every slot", blocks).folded())
}
