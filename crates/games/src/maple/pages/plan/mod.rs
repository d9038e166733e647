//! `#/maple/plan`: where to put AP, what to wear next, and which skill to use and to raise.

mod ap;
pub mod fields;
mod figures;
mod skills;
mod upgrades;

use std::cell::{OnceCell, RefCell};
use std::iter::once_with;
use std::rc::Rc;

use endroll_formulas::Named;
use endroll_formulas::maple::plan::{self, ApPlan, ApSearch, Goal, Measure, NoPlan};
use endroll_formulas::maple::{Character, Fight};
use endroll_model::field::{Changes, Inputs, Needs, Totals};
use endroll_model::job::{self, Context, Job};
use endroll_model::layout::Part::{Fields, Figure, Fold, In, Search, Wide};
use endroll_model::layout::{Group, Layout};
use endroll_model::page::{Example, List, Page, PageKind};
use endroll_model::report::{Action, Cell, Notice, Report};
use endroll_model::{format, specs};

use crate::maple::character::{self, attack, changes_to, character, gear};
use crate::maple::{GAME, target};

pub static PAGE: Page = Page {
    short_title: "Plan",
    question: "Where do I put my AP, and what do I buy next?",
    summary: "The best split of your AP, the upgrades that gain most and where to get them, and your next skill point.",
    examples: &[
        Example {
            name: "Fighter with 25 AP to spend",
            keys: "job=110&level=50&ap.str=175&ap.dex=62&equip.weapon=1402003&weapon_mastery=20&booster=20\
                   &skill=1001004&monster=5130104",
        },
        Example {
            name: "Hermit with no DEX",
            keys: "job=411&level=100&ap.dex=25&ap.luk=492&equip.weapon=1472055&equip.ammo=2070006&equip.hat=1002357\
                   &weapon_mastery=20&critical=30&shadow_partner=30&booster=20&nimble_body=20&skill=4001344\
                   &monster=8141000",
        },
        Example {
            name: "Ice mage from scratch",
            keys: "job=221&level=90&equip.weapon=1382008&amplification=27&skill=2211002&monster=6130208",
        },
    ],
    layout: Layout::beside(&[
        target::GROUP,
        Group {
            title: "Your AP",
            parts: &[
                Fields(character::ap::BASE),
                Figure("Aim for the best", figures::GOALS),
                Fold("Hits allowed, for the chance to kill", &[Fields(specs![target::WITHIN])]),
            ],
        },
        Group {
            title: "Upgrades",
            parts: &[
                Fold(
                    "Which items to offer",
                    &[
                        Wide(&fields::SOURCES.spec),
                        Fields(specs![fields::LEVELS_AHEAD, fields::RARE]),
                        Search(&fields::HIDDEN.spec),
                    ],
                ),
                Fold("Try an item with its own stats", &[In(&fields::OFFER, gear::PICKER)]),
            ],
        },
        attack::GROUP,
    ]),
    ..Page::new(
        "maple/plan",
        &GAME,
        "AP and gear planner",
        PageKind::List(List { report, job, figures: &figures::ALL }),
    )
};

/// One character's plan. The lists wait for the AP, since they are for the character with its free points spent.
struct Planning {
    inputs: Inputs,
    character: Character,
    goal: Goal,
    search: RefCell<Result<ApSearch, NoPlan>>,
    ap: OnceCell<Result<ApPlan, NoPlan>>,
}

impl Planning {
    fn new(context: &Context) -> Self {
        let (inputs, character) = (context.inputs.clone(), character(&context.inputs));
        let mut goal = Goal::new(fight(&inputs)).with_within(inputs.get(&target::WITHIN));
        // The first choice stands for the usual goal, which is another where there is no time to kill.
        let asked = context.figure.and_then(|figure| Measure::from_id(figure.name));
        goal.measure = asked.filter(|&measure| measure != Measure::SecondsToKill).unwrap_or(goal.measure);
        Self { search: ApSearch::new(&character, &goal).into(), ap: OnceCell::new(), inputs, character, goal }
    }

    fn ap(&self) -> &Result<ApPlan, NoPlan> {
        self.ap.get_or_init(|| self.search.borrow().clone()?.finish())
    }

    /// The character with its free AP spent.
    fn spent(&self) -> &Character {
        self.ap().as_ref().map_or(&self.character, |plan| &plan.best().character)
    }

    /// Whether the AP give the verdict. Nobody should buy AP Resets to mend a guess, so then the best upgrade does.
    fn ap_come_first(&self) -> bool {
        !character::ap::are_guessed(&self.inputs) && !matches!(self.ap(), Err(NoPlan::UnnamedGear(_)))
    }

    /// Advice for a hand that cannot hold its weapon would mislead.
    fn has_lists(&self) -> bool {
        !matches!(self.ap(), Err(NoPlan::CannotHold(_)))
    }

    /// Makes these changes to the attack, and the character on show into `character`.
    fn becoming(&self, character: &Character, to_attack: Changes) -> Action {
        // The attack goes first, since the SP that it takes can shift a guessed passive.
        let to_character = changes_to(&PAGE.apply(&self.inputs, &to_attack, Totals::Keep), character);
        Action::apply(&[to_attack, to_character].concat(), Totals::Keep)
    }
}

/// The attack, on the player's monster or else on an ordinary one of their level.
fn fight(inputs: &Inputs) -> Fight {
    let mut fight = target::fight(inputs);
    if !target::is_given(inputs) {
        fight.monster = target::server(inputs).monster(fight.typical_monster()).clone();
    }
    fight
}

fn monster_name(inputs: &Inputs) -> String {
    if target::is_given(inputs) { target::name(inputs) } else { fight(inputs).monster.name.to_owned() }
}

fn report(inputs: &Inputs) -> Result<Report, Needs> {
    attack::require_attack(inputs)?;
    // With no stats given, all the points are free, and the gear is on once they are spent.
    let mut notices = attack::notices(&inputs.with_all(&changes_to(inputs, &character(inputs).with_stats_for_gear())));
    let is_ap_unknown = inputs.get(&character::JOB).is_cygnus() && inputs.typed(&character::ap::TOTAL).is_none();
    let text = "Cygnus Knights get extra AP, and no source says how many. Type your base stats or your total AP to count them.";
    notices.extend(is_ap_unknown.then(|| Notice::warning(text)));
    Ok(Report { notices, ..Report::default() })
}

fn job(context: &Context) -> Box<dyn Job> {
    let planning = Rc::new(Planning::new(context));
    let share = || planning.clone();

    let steps = planning.search.borrow().as_ref().map_or(0, ExactSizeIterator::len);
    let (it, shown) = (share(), share());
    let splits = (0..steps).map(move |_| it.search.borrow_mut().as_mut().ok()?.next());
    let ap = job::collect(splits, move |_| ap::report(&shown));

    let (it, shown) = (share(), share());
    let items =
        once_with(move || it.has_lists().then(|| plan::upgrades(it.spent(), &it.goal, &fields::wanted(&it.inputs))));
    let upgrades = job::collect(items.flatten().flatten(), move |tried| upgrades::report(&shown, tried));

    let (it, shown) = (share(), share());
    let attacks = once_with(move || it.has_lists().then(|| plan::attacks(&it.goal.fight_of(it.spent()))));
    let skills = job::collect(attacks.flatten().flatten(), move |rows| skills::report(&shown, rows));

    job::in_turn(vec![ap, upgrades, skills])
}

fn gain_cell(gain: Option<f64>) -> Cell {
    match gain {
        None => Cell::text("—"),
        Some(gain) if gain.abs() < plan::LEAST_GAIN => Cell::shown(0.0, "0%"),
        Some(gain) => Cell::shown(100.0 * gain, format::signed_percent(gain)),
    }
}
