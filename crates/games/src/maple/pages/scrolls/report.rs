//! What to do next, in words and buttons.

use endroll_formulas::maple::plan::LEAST_GAIN;
use endroll_formulas::maple::scrolls::{Action, Effect, Project, Scroll, State, Step};
use endroll_model::field::Changes;
use endroll_model::format;
use endroll_model::report::{Block, Cell, Notice, Place, Report, Section};

use super::fields::{self, IN_HAND, ITEM, short_name};
use super::{Scrolling, tables};

pub(super) fn of(scrolling: &Scrolling) -> Report {
    let (policy, scrolls) = match scrolling.advice() {
        Ok(advice) => advice,
        Err(why) => {
            return Report {
                sections: Vec::from_iter(tables::fixed_list(scrolling)),
                ..Report::saying(why.to_string())
            };
        }
    };
    let plan = scrolling.cheapest().and_then(|plan| plan.as_ref().ok());
    let sections = [
        buttons(scrolling, policy.next(), &scrolls),
        tables::fixed_list(scrolling),
        tables::steps(scrolling, policy, &scrolls, plan.is_some()),
        plan.map(|plan| tables::shopping(plan, &scrolls)),
        tables::one_kind(scrolling),
    ];
    Report {
        verdict: verdict(scrolling, policy.next(), &scrolls),
        sentence: sentence(scrolling, policy.next()),
        notices: notices(scrolling),
        sections: sections.into_iter().flatten().collect(),
        ..Report::default()
    }
}

/// "a dark 30%, with a White Scroll". It names the gain where another scroll has the same odds.
pub(super) fn used(scrolls: &[Scroll], place: usize, white: bool) -> String {
    let name = short_name(&scrolls[place]);
    let is_shared = scrolls.iter().filter(|other| short_name(other) == name).count() > 1;
    let name = if is_shared { format::mid_sentence(&fields::label(&scrolls[place])) } else { name };
    if white { format!("{name} with a White Scroll") } else { name }
}

/// "108 ATK and 10 STR".
pub(super) fn stats_text(project: &Project, stats: &[i32]) -> String {
    format::listed(
        &project.goal.iter().zip(stats).map(|(aim, value)| format!("{value} {}", aim.bonus)).collect::<Vec<_>>(),
    )
}

fn verdict(scrolling: &Scrolling, step: &Step, scrolls: &[Scroll]) -> String {
    match step.action {
        Action::Done if scrolling.is_begun() => "Done: this one meets your goal.".to_owned(),
        Action::Done => "A clean one meets your goal already.".to_owned(),
        Action::GiveUp => "Give up on this one, and start again.".to_owned(),
        Action::Use { scroll, white } if scrolling.is_begun() => {
            format!("Use the {} next.", used(scrolls, scroll, white))
        }
        Action::Use { scroll, white } => format!("Start with the {}.", used(scrolls, scroll, white)),
    }
}

fn sentence(scrolling: &Scrolling, step: &Step) -> String {
    let (project, state) = (&scrolling.project, &step.state);
    let goal = stats_text(project, &project.goal.iter().map(|aim| aim.least).collect::<Vec<_>>());
    let held = match scrolling.is_begun() {
        true => format!(
            "It has {}, with {} left. ",
            stats_text(project, &state.stats),
            format::count(state.open.into(), "slot")
        ),
        false => String::new(),
    };
    let can_still = scrolling.likeliest().as_ref().is_ok_and(|policy| policy.next().chance > 0.0);
    let way = match (step.action, scrolling.cheapest()) {
        (Action::Done, _) => String::new(),
        (Action::GiveUp, _) if can_still => format!("It could still reach {goal}, but a new one is cheaper."),
        (Action::GiveUp, _) => format!("Its open slots cannot reach {goal}."),
        (_, Some(Ok(_))) => {
            format!("That is the cheapest way to {goal}. Its chance with this item is {}.", format::chance(step.chance))
        }
        _ => format!("That gives one item its best chance of {goal}."),
    };
    format!("{held}{way}").trim().to_owned()
}

/// What can come of the next scroll, for the player to click as they go.
fn buttons(scrolling: &Scrolling, step: &Step, scrolls: &[Scroll]) -> Option<Section> {
    let holding = |label: &str, state: &State| Cell::text(label).sets(&fields::holding(&scrolling.inputs, state));
    let fresh = |label| Cell::text(label).sets(&IN_HAND.iter().map(|field| field.cleared()).collect::<Changes>());
    let (mut buttons, mut note) = (Vec::new(), None);
    if let Action::Use { scroll, white } = step.action {
        let (scroll, project) = (&scrolls[scroll], &scrolling.project);
        let mut passes: Vec<State> =
            project.after_pass(&step.state, scroll).into_iter().map(|(state, _)| state).collect();
        passes.dedup();
        match &passes[..] {
            [only] => buttons.push(holding("Passed", only)),
            _ if project.goal.len() == 1 => {
                buttons.extend(
                    passes
                        .iter()
                        .map(|state| holding(&format!("Passed: {}", stats_text(project, &state.stats)), state)),
                );
            }
            _ => {
                buttons.push(holding("Passed", &State { stats: step.state.stats.clone(), ..passes[0].clone() }));
                note = Some(Block::note("After a pass, type its new stats under “The item in hand”."));
            }
        }
        // A failure that keeps the slot changes nothing, so the advice stands.
        if white || scroll.effect == Effect::CleanSlate {
            note = note.or(Some(Block::note("If it fails, do the same again.")));
        } else if scroll.fail_chance() > 0.0 {
            buttons.push(holding("Failed", &step.state.after_failure(scroll, white)));
        }
        buttons.extend((scroll.destroy_chance() > 0.0 && scrolling.is_begun()).then(|| fresh("Destroyed")));
    }
    buttons.extend(scrolling.is_begun().then(|| fresh("Start a new one")));
    let blocks = (!buttons.is_empty()).then(|| [Block::Buttons(buttons)].into_iter().chain(note).collect())?;
    Some(Section::new("next", "How did it go?", blocks).at(Place::Answer))
}

pub(super) fn illegal_choices(scrolling: &Scrolling) -> Vec<Notice> {
    let Some(item) = scrolling.inputs.get(&ITEM) else { return Vec::new() };
    let unfit = scrolling.offers.iter().filter(|offer| !offer.scroll.fits(item));
    unfit.map(|offer| Notice::illegal(format!("{} cannot be used on {}.", offer.scroll.name, item.name))).collect()
}

fn notices(scrolling: &Scrolling) -> Vec<Notice> {
    let unpriced = scrolling.offers.iter().filter(|offer| offer.price.is_none());
    let unpriced: Vec<String> = unpriced.map(|offer| format!("the {}", short_name(&offer.scroll))).collect();
    let of_prices = match scrolling.cheapest() {
        Some(Err(why)) => {
            Some(Notice::warning(format!("There is no cheapest way with the scrolls that have a price. {why}")))
        }
        Some(Ok(_)) if !unpriced.is_empty() => Some(Notice::info(format!(
            "The cheapest way leaves out {}, for want of a price.",
            format::listed(&unpriced)
        ))),
        _ => None,
    };
    let of_gain = scrolling.inputs.get(&ITEM).map(|item| match scrolling.gain() {
        Some(gain) if gain.share.abs() <= LEAST_GAIN => "The finished item would not change your damage.".to_owned(),
        Some(gain) => format!(
            "Damage gained is against {}, with the finished item in place of what your sheet names in its slot.",
            gain.against
        ),
        None => format!(
            "There is no damage gained to show: you cannot wear {}, or your sheet does not name what it replaces.",
            item.name
        ),
    });
    let best_chance = Notice::info("The best chance with one item uses no White Scrolls or Clean Slates.");
    of_prices.into_iter().chain(of_gain.map(Notice::info)).chain([best_chance]).collect()
}
