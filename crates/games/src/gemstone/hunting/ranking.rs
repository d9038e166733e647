//! The list, worked out a creature at a time.

use endroll_formulas::Named;
use endroll_formulas::gemstone::{Area, CREATURES, Creature};
use endroll_model::field::Inputs;
use endroll_model::figure::{Answer, Unit};
use endroll_model::format;
use endroll_model::job::Job;
use endroll_model::report::{Action, Block, Cell, Place, Report, Section, Table};

use super::danger;
use super::fields::{self, ABOVE, AREA, BELOW, METHOD, Method, TOWN};
use super::prey::{self, Prey};
use crate::gemstone::character::LEVEL;
use crate::gemstone::{target, timing};

pub(super) struct Ranking {
    hunter: Inputs,
    own_targets: Vec<Inputs>,
    creatures: Vec<&'static Creature>,
    rows: Vec<Ranked>,
}

struct Ranked {
    /// What the list is in order of. `None` where it rests on something unknown.
    merit: Option<f64>,
    verdict: Option<String>,
    cells: Vec<Cell>,
}

impl Ranking {
    pub(super) fn new(hunter: &Inputs, own_targets: &[Inputs]) -> Self {
        let level = hunter.get(&LEVEL);
        let levels = level.saturating_sub(hunter.get(&BELOW).into())..=level + u16::from(hunter.get(&ABOVE));
        let is_anywhere = hunter.get(&TOWN).is_none() && hunter.get(&AREA).is_none();
        let is_listed = |creature: &&Creature| {
            creature.level.is_some_and(|level| levels.contains(&level.into()))
                && (is_anywhere || creature.areas().any(|area| fields::shows(hunter, area)))
        };
        let creatures = CREATURES.iter().filter(is_listed).collect();
        Self { hunter: hunter.clone(), own_targets: own_targets.to_vec(), creatures, rows: Vec::new() }
    }

    fn is_timed(&self) -> bool {
        self.hunter.get(&METHOD) != Method::Spell
    }

    fn rank(&self, creature: &Creature) -> Ranked {
        let defense = prey::defense(self.hunter.get(&METHOD)).field;
        let mut measured = self.own_targets.iter().filter(|own| own.typed(defense).is_some());
        let own = measured.find(|own| target::creature(own) == Some(creature));
        let prey = Prey::new(&self.hunter, creature, own);
        let experience =
            creature.experience(self.hunter.get(&LEVEL)).expect("only creatures of a known level are listed");
        let (seconds, hit_chance) = (prey.seconds.value(), prey.hit_chance.value());
        let merit = if self.is_timed() {
            seconds.map(|seconds| experience as f64 * 60.0 / seconds)
        } else {
            hit_chance.map(|chance| experience as f64 * chance)
        };
        let whose = if own.is_some() { ", your own numbers" } else { "" };
        let name = Cell::text(format::capitalized(creature.name))
            .detail(format!("Level {}{whose}", creature.level.unwrap_or_default()));
        let mut cells = vec![name.action(Action::open(&prey.link))];
        let why_not = |answer: &Answer| Cell::text(answer.text(Unit::Number));
        let (dangers, risk) = danger::assess(&self.hunter, creature);
        let hit_cell = Cell::answer(&prey.hit_chance, Unit::Chance).detail(prey.doubt);
        if self.is_timed() {
            cells.push(merit.map_or_else(
                || why_not(&prey.seconds),
                |merit| Cell::shown(merit, format::whole(merit.round() as i64)),
            ));
            cells.push(seconds.map_or_else(|| Cell::text("—"), timing::cell));
            cells.extend(dangers.into_iter().chain([hit_cell, Cell::whole(experience)]));
        } else {
            cells.extend([hit_cell, Cell::whole(experience)].into_iter().chain(dangers));
        }
        let gain = match seconds {
            Some(seconds) => Some(format!("pays best: {experience} experience in about {}", timing::rough(seconds))),
            None => hit_chance.map(|chance| {
                format!("suits you best: {experience} experience, and {} of your spells land", format::chance(chance))
            }),
        };
        let verdict = gain.map(|gain| format!("The {} {gain}.{}", creature.name, risk.unwrap_or_default()));
        cells.push(place(&creature.areas().filter(|area| fields::shows(&self.hunter, area)).collect::<Vec<_>>()));
        Ranked { merit, verdict, cells }
    }

    fn finished(&self) -> Report {
        let mut rows: Vec<&Ranked> = self.rows.iter().collect();
        rows.sort_by(|one, other| other.merit.unwrap_or(-1.0).total_cmp(&one.merit.unwrap_or(-1.0)));
        let Some(best) = rows.first() else {
            return Report { verdict: "No creature of those levels lives there.".to_owned(), ..Report::default() };
        };
        let verdict = best.verdict.clone().filter(|_| best.merit > Some(0.0));
        let unranked = rows.iter().filter(|row| row.merit.is_none()).count();
        // The danger comes early, where a phone shows it.
        let columns = if self.is_timed() {
            [&["Creature", "Exp a minute", "Time to kill"][..], &danger::COLUMNS, &["You hit", "Exp", "Where"]].concat()
        } else {
            [&["Creature", "Your spell lands", "Exp"][..], &danger::COLUMNS, &["Where"]].concat()
        };
        let table = Table::new("", &columns, rows.iter().map(|row| row.cells.clone()).collect());
        let order = if self.is_timed() {
            "Exp a minute counts only the time spent attacking, and a full mind absorbs less."
        } else {
            "The order is by experience times the chance to land, since what a spell then does is not modeled."
        };
        let note =
            format!("{order} Each danger is that of its worst attack on record. Choose a creature to open the fight.");
        Report {
            verdict: verdict
                .unwrap_or_else(|| "None of these creatures is known to give you experience this way.".to_owned()),
            sentence: match unranked {
                0 => String::new(),
                _ => format!(
                    "Of {}, {unranked} cannot be ranked. Those come last.",
                    format::count(rows.len() as f64, "creature")
                ),
            },
            sections: vec![
                Section::new("Creatures", vec![table.searchable().ranking().into(), Block::Note(note)])
                    .at(Place::Answer),
            ],
            ..Report::default()
        }
    }
}

impl Job for Ranking {
    fn advance(&mut self) -> Option<f64> {
        let creature = self.creatures.get(self.rows.len())?;
        self.rows.push(self.rank(creature));
        Some(self.rows.len() as f64 / self.creatures.len() as f64)
    }

    fn report(&self) -> Option<Report> {
        (self.rows.len() == self.creatures.len()).then(|| self.finished())
    }
}

/// The areas, with their towns in small print.
fn place(areas: &[&Area]) -> Cell {
    let mut towns: Vec<_> = areas.iter().flat_map(|area| area.towns).map(|town| town.name()).collect();
    towns.sort();
    towns.dedup();
    let names: Vec<&str> = areas.iter().map(|area| area.name).collect();
    Cell { keywords: towns.join(" "), ..Cell::text(names.join(", ")).detail(towns.join(", ")) }
}
