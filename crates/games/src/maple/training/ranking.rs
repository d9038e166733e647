//! Works through the list one monster at a time, with proven brackets in place of exact kill odds.

use endroll_formulas::Named;
use endroll_formulas::maple::{self, Defender, Fight, Monster, MonsterGroup};
use endroll_model::field::{Changes, Inputs};
use endroll_model::format::{self, mid_sentence};
use endroll_model::job::Job;
use endroll_model::link::Link;
use endroll_model::report::{Action, Block, Cell, Place, Report, Section, Table};

use super::LIST;
use super::fields::{self, Filter};
use crate::maple::{attack, damage, defence, monster};

const COLUMNS: [&str; 7] =
    ["Monster", "EXP per second", "EXP per attack", "Attacks to kill", "Hit chance", "Damage taken", "Level"];
const PER_SECOND: usize = 1;
const PER_ATTACK: usize = 2;
const LEVEL: usize = 6;

const NOTE: &str = "Attacks to kill is a mean, with misses. Figures are within 1%: open a monster for exact ones. \
    Damage taken is from its strongest attack, with no buff. \
    A few monsters whose EXP is far out of line with their HP, such as Silver Slime, are only in the group All.";

struct Candidate {
    monster: Monster,
    name: String,
    /// What picks it on the damage page.
    picks: Changes,
    is_own: bool,
}

pub(super) struct Ranking {
    fight: Fight,
    defender: Defender,
    hp: Option<u32>,
    exp_rate: f64,
    /// Seconds from one attack to the next.
    period: Option<f64>,
    ranked_by: usize,
    /// The character, with no monster yet.
    inputs: Inputs,
    candidates: Vec<Candidate>,
    /// One for each candidate that is done.
    rows: Vec<Vec<Cell>>,
}

impl Ranking {
    pub(super) fn new(inputs: &Inputs, own_monsters: &[Inputs]) -> Self {
        let (fight, filter) = (attack::fight(inputs), Filter::new(inputs));
        let listed = Monster::all().iter().map(|monster| Candidate {
            monster: monster.clone(),
            name: monster.name.to_owned(),
            picks: vec![monster::MONSTER.to(monster.id.to_string())],
            is_own: false,
        });
        let candidates = own_monsters.iter().map(own_monster).chain(listed);
        let period = fight.period().map(|period| f64::from(period.milliseconds) / 1000.0);
        Self {
            defender: defence::fields::defender(inputs),
            hp: inputs.get(&defence::fields::HP),
            exp_rate: inputs.get(&fields::EXP_RATE),
            ranked_by: if period.is_some() && inputs.get(&fields::BY_SECOND) { PER_SECOND } else { PER_ATTACK },
            inputs: inputs.clone(),
            candidates: candidates.filter(|it| filter.admits(&it.monster, it.is_own)).collect(),
            rows: Vec::new(),
            fight,
            period,
        }
    }

    /// `self.fight` must be against this candidate.
    fn row(&self, candidate: &Candidate) -> Vec<Cell> {
        let monster = &candidate.monster;
        let exp = f64::from(monster.exp) * self.exp_rate;
        let outcome = maple::resolve(&self.fight);
        let attacks = match &outcome {
            Ok(outcome) => outcome.mean_attacks_bracket().ok_or("Cannot kill"),
            Err(why) if why.is_unknown() => Err("Unknown"),
            Err(_) => Err("No damage"),
        };
        let exp_per = |each: Option<f64>| match attacks.ok().zip(each) {
            Some(((fewest, most), each)) => bracket(exp / (most * each), exp / (fewest * each)),
            None => Cell::text("—"),
        };
        let link = Link::of(&damage::PAGE, self.inputs.with_all(&candidate.picks));
        let name = Cell { keywords: format!("{} {}", monster.nicknames, monster.id), ..Cell::text(&candidate.name) }
            .action(Action::open(&link));
        vec![
            name.detail(detail(candidate, exp)),
            exp_per(self.period),
            exp_per(Some(1.0)),
            attacks.map_or_else(Cell::text, |(fewest, most)| bracket(fewest, most)),
            outcome.map_or_else(|_| Cell::text("—"), |outcome| Cell::chance(outcome.accuracy.chance)),
            self.damage_taken(monster),
            Cell::whole(monster.level.into()),
        ]
    }

    /// Sorts by the most that a hit takes.
    fn damage_taken(&self, monster: &Monster) -> Cell {
        defence::attacks::worst_cell(self.defender.strongest_hit_by(monster).as_ref(), self.hp)
    }

    fn verdict(&self, table: &Table) -> String {
        let skill = self.fight.skill.map_or("a plain attack", |learned| learned.skill.name);
        match table.rows.first() {
            None => "No monster passes these filters.".to_owned(),
            Some(best) if best[self.ranked_by].value.is_none() => format!("None of these monsters falls to {skill}."),
            Some(best) => format!(
                "{} (level {}) gives the most: {} {}.",
                best[0].text, best[LEVEL].text, best[self.ranked_by].text, COLUMNS[self.ranked_by]
            ),
        }
    }
}

impl Job for Ranking {
    fn advance(&mut self) -> Option<f64> {
        let candidate = self.candidates.get(self.rows.len())?;
        self.fight.monster = candidate.monster.clone();
        self.rows.push(self.row(candidate));
        Some(self.rows.len() as f64 / self.candidates.len() as f64)
    }

    /// Half a ranking would mislead, so there is none until every row is done.
    fn report(&self) -> Option<Report> {
        if self.rows.len() < self.candidates.len() {
            return None;
        }
        let caption = format!("Monsters by {}", COLUMNS[self.ranked_by]);
        let table = Table::new(&caption, &COLUMNS, self.rows.clone()).ranking().searchable();
        let mut table = table.sorted_by(self.ranked_by, true);
        let verdict = self.verdict(&table);
        // What the list is ranked by comes second, where a phone shows it.
        table.columns.swap(1, self.ranked_by);
        table.rows.iter_mut().for_each(|row| row.swap(1, self.ranked_by));
        let sections = vec![Section::new(LIST, vec![table.into(), Block::note(NOTE)]).at(Place::Answer)];
        Some(Report { verdict, sections, ..Report::default() })
    }
}

fn own_monster(inputs: &Inputs) -> Candidate {
    let picks = monster::NUMBERS.iter().filter_map(|&field| Some(field.to(inputs.typed(field)?.clone()))).collect();
    Candidate { monster: monster::monster(inputs), name: monster::name(inputs), picks, is_own: true }
}

fn detail(Candidate { monster, is_own, .. }: &Candidate, exp: f64) -> String {
    let place = match monster.group() {
        _ if *is_own && monster.undead => " · yours · undead".to_owned(),
        _ if *is_own => " · yours".to_owned(),
        MonsterGroup::World => String::new(),
        group => format!(" · {}", mid_sentence(group.name())),
    };
    format!(
        "Lv {} · {} HP · {} EXP{}{place}",
        monster.level,
        format::compact(monster.hp.into()),
        format::compact(exp),
        monster::marks(monster),
    )
}

/// A figure that is proven to lie between `low` and `high`. It sorts by their middle.
fn bracket(low: f64, high: f64) -> Cell {
    let middle = low.midpoint(high);
    let text = if high <= low * (1.0 + 1e-8) {
        format::number(middle)
    } else if high <= low * 1.02 {
        format::number(format::three_digits(middle))
    } else {
        // Only a raised cap leaves a bracket this wide.
        return Cell::range(low, high);
    };
    Cell::shown(middle, text)
}
