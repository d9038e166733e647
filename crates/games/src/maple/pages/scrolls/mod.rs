//! `#/maple/scrolls`: the odds and the cost of scrolling an item to a goal, and what that gains the character.

pub mod fields;
mod figures;
mod report;
mod tables;

use std::cell::OnceCell;

use endroll_formulas::maple::plan::{FittingRoom, Goal};
use endroll_formulas::maple::scrolls::{Cheapest, Effect, Market, NoPlan, Odds, Policy, Project, Scroll, State};
use endroll_model::calculation::Calculation;
use endroll_model::field::{Inputs, Needs};
use endroll_model::page::{Example, Page, PageKind};
use endroll_model::report::Report;

use self::fields::{CHAOS, ITEM_PRICE, Offer, PRICE, RESALE, ROWS, SCROLL, WHITE_PRICE};
use crate::maple::character::{self, attack};

pub static PAGE: Page = Page {
    question: "Which scroll next, and what will it cost?",
    summary: "The best order of scrolls for a goal, its odds and its cost at your prices, and the damage that it gains you.",
    examples: &[
        Example {
            name: "10 ATK gloves",
            keys: "job=412&level=130&weapon=claw&speed=4&dex=120&luk=640&atk=120&weapon_mastery=20&critical=30\
                   &shadow_partner=30&booster=20&skill=4121007&item=1082002&goal.atk=10&item.price=500000\
                   &scroll.1.price=500000&scroll.2.price=12000000&scroll.3.price=2000000&scroll.4.price=4000000",
        },
        Example {
            name: "A sword, with dark scrolls",
            keys: "job=111&level=90&weapon=sword-2h&str=420&dex=90&equip.weapon=1402004&weapon_mastery=20&skill=1001004\
                   &item=1402004&item.atk=92&item.str=3&goal.atk=108&goal.str=10&item.price=1000000\
                   &scroll.1.price=100000&scroll.2.price=1300000&scroll.3.price=50000&scroll.4.price=35000\
                   &scroll.5.price=70000",
        },
        Example {
            name: "Chaos on a cape",
            keys: "job=312&level=130&weapon=bow&str=125&dex=600&atk=125&weapon_mastery=20&critical=20&skill=3121004\
                   &item=1102041&goal.atk=7&scroll.1=2049100&chaos=counted",
        },
    ],
    layout: fields::LAYOUT,
    ..Page::new("maple/scrolls", &crate::maple::GAME, "Scrolls", PageKind::Calculator(&figures::ALL))
};

pub struct Scrolling {
    inputs: Inputs,
    project: Project,
    offers: Vec<Offer>,
    in_hand: State,
    /// Of the offers that have a price.
    market: Result<Market, Needs>,
    likeliest: OnceCell<Result<Policy, NoPlan>>,
    cheapest: OnceCell<Option<Result<Cheapest, NoPlan>>>,
}

/// What the finished item would do for the character.
struct Gain {
    share: f64,
    against: &'static str,
}

impl Scrolling {
    fn scrolls(&self) -> Vec<Scroll> {
        self.offers.iter().map(|offer| offer.scroll).collect()
    }

    fn likeliest(&self) -> &Result<Policy, NoPlan> {
        self.likeliest.get_or_init(|| self.project.best_chance(&self.scrolls(), &self.in_hand))
    }

    /// `None` until there are prices.
    fn cheapest(&self) -> Option<&Result<Cheapest, NoPlan>> {
        let plan = || Some(self.project.cheapest(self.market.as_ref().ok()?, &self.in_hand));
        self.cheapest.get_or_init(plan).as_ref()
    }

    /// The cheapest way if there is one, and otherwise the likeliest, with the scrolls that it chooses among.
    fn advice(&self) -> Result<(&Policy, Vec<Scroll>), NoPlan> {
        match (self.cheapest(), &self.market) {
            (Some(Ok(plan)), Ok(market)) => {
                Ok((&plan.policy, market.scrolls.iter().map(|(scroll, _)| *scroll).collect()))
            }
            _ => Ok((self.likeliest().as_ref().map_err(|why| *why)?, self.scrolls())),
        }
    }

    /// `None` if the player has typed no fixed list.
    fn odds_of_list(&self) -> Option<Result<Odds, NoPlan>> {
        let list: Vec<Scroll> =
            self.offers.iter().flat_map(|it| std::iter::repeat_n(it.scroll, it.count as usize)).collect();
        (!list.is_empty()).then(|| self.project.odds(&list))
    }

    /// `None` with no item, or one that the character cannot try on.
    fn gain(&self) -> Option<Gain> {
        let finished = self.project.finished(fields::fresh_piece(&self.inputs)?);
        let mut fight = attack::fight(&self.inputs);
        let monster = fight.typical_monster();
        fight.monster = monster.clone();
        let upgrade = FittingRoom::new(&character::character(&self.inputs), &Goal::new(fight)).try_on(finished)?;
        Some(Gain { share: upgrade.gain, against: monster.name })
    }

    fn is_begun(&self) -> bool {
        self.in_hand != self.project.fresh()
    }

    fn has_chaos(&self) -> bool {
        self.offers.iter().any(|offer| offer.scroll.effect == Effect::Chaos)
    }
}

fn market(inputs: &Inputs, offers: &[Offer]) -> Result<Market, Needs> {
    let request = "Type what the item and the scrolls cost you, to find the cheapest way.";
    let mut market = Market::new(inputs.require(&ITEM_PRICE, request)?);
    (market.resale, market.white) = (inputs.get(&RESALE).unwrap_or(0.0), inputs.get(&WHITE_PRICE));
    market.scrolls = offers.iter().filter_map(|offer| Some((offer.scroll, offer.price?))).collect();
    match offers.first() {
        Some(first) if market.scrolls.is_empty() => {
            Err(inputs
                .needs(ROWS[first.place].field(&PRICE), "Type what the scrolls cost you, to find the cheapest way."))
        }
        _ if market.resale > 0.0 && market.resale >= market.item => {
            Err(inputs.needs(&RESALE, NoPlan::ResaleTooHigh.to_string()))
        }
        _ => Ok(market),
    }
}

impl Calculation for Scrolling {
    fn from_inputs(inputs: &Inputs) -> Result<Self, Needs> {
        let (project, offers) = (fields::project(inputs)?, fields::offers(inputs));
        if offers.is_empty() {
            return Err(
                inputs.needs(ROWS[0].field(&SCROLL), "Pick a scroll. No ordinary one is known for this item and goal.")
            );
        }
        let scrolling = Self {
            inputs: inputs.clone(),
            in_hand: fields::in_hand(inputs),
            market: market(inputs, &offers),
            project,
            offers,
            likeliest: OnceCell::new(),
            cheapest: OnceCell::new(),
        };
        if scrolling.has_chaos() {
            inputs.require(&CHAOS, "Choose whose Chaos odds to use. Nobody has published the game's own.")?;
        }
        Ok(scrolling)
    }

    fn report(&self) -> Report {
        Report { notices: report::illegal_choices(self), ..Report::default() }
    }

    fn slow_report(&self) -> Report {
        report::of(self)
    }

    fn is_light(&self) -> bool {
        !self.has_chaos() && self.project.slots <= 7 && self.project.goal.len() <= 2
    }
}
