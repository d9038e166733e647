//! Works the plan out a step at a time: the AP first, and then the items and skills with those AP spent.

use endroll_model::field::Inputs;
use endroll_model::job::Job;
use endroll_model::report::Report;

use super::PAGE;
use super::ability::Ability;
use super::skills::Skills;
use super::upgrades::Upgrades;

/// The share of the progress bar that the AP get. How many splits they will take is not known beforehand.
const AP_SHARE: f64 = 0.2;

pub(super) struct Planning {
    inputs: Inputs,
    ability: Ability,
    /// Once the AP are done.
    lists: Option<Lists>,
}

struct Lists {
    upgrades: Upgrades,
    skills: Skills,
    steps: usize,
}

impl Lists {
    fn left(&self) -> usize {
        self.upgrades.left() + self.skills.left()
    }
}

impl Planning {
    pub(super) fn new(inputs: &Inputs) -> Self {
        Self { inputs: inputs.clone(), ability: Ability::new(inputs), lists: None }
    }

    fn start_lists(&self) -> Lists {
        let spending = self.ability.spending();
        let skills = Skills::new(&PAGE.varied(&self.inputs, &spending));
        let upgrades = Upgrades::new(&self.inputs, spending);
        Lists { steps: upgrades.left() + skills.left(), upgrades, skills }
    }
}

impl Job for Planning {
    fn advance(&mut self) -> Option<f64> {
        let Some(lists) = &mut self.lists else {
            if !self.ability.advance() {
                self.lists = Some(self.start_lists());
            }
            return Some(AP_SHARE / 2.0);
        };
        let did_some = lists.upgrades.advance() || lists.skills.advance();
        did_some.then(|| 1.0 - (1.0 - AP_SHARE) * lists.left() as f64 / lists.steps as f64)
    }

    /// The AP show as soon as they are known. Half a ranking would mislead.
    fn report(&self) -> Option<Report> {
        let lists = self.lists.as_ref()?;
        let mut report = self.ability.report();
        if lists.left() == 0 && self.ability.barred_weapon().is_none() {
            report.sentence = format!("{} {}", report.sentence, lists.upgrades.sentence()).trim().to_owned();
            report.sections.extend(lists.upgrades.sections().into_iter().chain(lists.skills.section()));
            report.sections.sort_by_key(|section| section.place);
        }
        Some(report)
    }
}
