//! Each attack that the job has, against the one monster.

use endroll_formulas::maple::{Skill, SkillKind};
use endroll_model::field::{Changes, Inputs};
use endroll_model::figure::FigureSpec;
use endroll_model::format;
use endroll_model::report::{Block, Cell, Section, Table};

use super::PAGE;
use crate::maple::attack::{self, SKILL, SKILL_LEVEL};
use crate::maple::character::{JOB, WEAPON};
use crate::maple::damage::{self, figures};
use crate::maple::skill_points::highest_level;

const COLUMNS: [&str; 6] = ["Skill", "DPS", "Mean per attack", "Attacks to kill", "Hit chance", "Monsters hit"];
const NOTE: &str = "Against one monster, with misses. The skill that you picked is at its own level, and each other is \
    at the highest that your SP could buy. Cooldowns and MP are not counted.";

pub(super) struct Skills {
    inputs: Inputs,
    left: Vec<&'static Skill>,
    rows: Vec<Vec<Cell>>,
}

impl Skills {
    pub(super) fn new(inputs: &Inputs) -> Self {
        let weapon = inputs.get(&WEAPON);
        let is_attack = |skill: &&Skill| {
            skill.kind.deals_damage() && skill.kind != SkillKind::FinalAttack && skill.works_with(weapon)
        };
        Self { inputs: inputs.clone(), left: inputs.get(&JOB).skills().filter(is_attack).collect(), rows: Vec::new() }
    }

    pub(super) fn left(&self) -> usize {
        self.left.len()
    }

    /// Tries one skill. Gives whether there was any left.
    pub(super) fn advance(&mut self) -> bool {
        let Some(skill) = self.left.pop() else { return false };
        self.rows.push(self.row(skill));
        true
    }

    fn row(&self, skill: &'static Skill) -> Vec<Cell> {
        let is_picked = attack::skill(&self.inputs).is_some_and(|picked| picked.id == skill.id);
        let changes: Changes = match is_picked {
            true => Vec::new(),
            false => vec![SKILL.to(skill.id.to_string()), SKILL_LEVEL.to(highest_level(&self.inputs, skill))],
        };
        let inputs = PAGE.varied(&self.inputs, &PAGE.with_side_effects(&self.inputs, &changes));
        let evaluation = damage::PAGE.evaluate(&inputs);
        let cell = |figure: &FigureSpec| Cell::answer(&evaluation.figure(figure), figure.unit);
        let name = Cell::text(skill.name).detail(format!("Level {}", inputs.get(&SKILL_LEVEL)));
        // The proven range is within 1%, so three digits are all that it can show.
        let attacks = evaluation.bracket(&figures::ATTACKS_MEAN).map(|(low, high)| low.midpoint(high));
        vec![
            if is_picked { name.current(true) } else { name.sets(&changes) },
            cell(&figures::DPS),
            cell(&figures::ATTACK_MEAN),
            attacks.map_or_else(|| Cell::text("—"), |attacks| Cell::shown(attacks, three_digits(attacks))),
            cell(&figures::HIT_CHANCE),
            Cell::whole(attack::fight(&inputs).most_targets().into()),
        ]
    }

    pub(super) fn section(&self) -> Option<Section> {
        let table = Table::new("Your attacks, by DPS", &COLUMNS, self.rows.clone()).ranking().sorted_by(1, true);
        (!self.rows.is_empty())
            .then(|| Section::new("All your skills", vec![table.into(), Block::note(NOTE)]).id("skills"))
    }
}

fn three_digits(value: f64) -> String {
    let unit = 10f64.powi(value.max(1.0).log10().floor() as i32 - 2);
    format::number((value / unit).round() * unit)
}
