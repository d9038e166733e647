//! Which monsters are listed, and in what order.

use std::collections::BTreeSet;

use endroll_formulas::Named;
use endroll_formulas::maple::{Monster, MonsterGroup};
use endroll_model::field::{Choice, Feeds, Field, FieldSpec, Inputs, Role, choices_of};
use endroll_model::specs;

use crate::maple::character::VERSION;
use crate::maple::monster;

/// Whether to rank by EXP per second, and not per attack.
pub static BY_SECOND: Field<bool> =
    filter(Field::lookup("list.rank", "Rank by EXP", rank_choices, |id| id == PER_SECOND).default_id(PER_SECOND));
pub static GROUP: Field<Vec<MonsterGroup>> =
    filter(Field::lookup("list.group", "Group", group_choices, groups).default_id("world"))
        .help("Regional is Masteria, Zipangu and the like, with some events. Your own monsters are in every group.");
/// Whether a listed monster must be a boss, or must not. `None` for either.
pub static BOSSES: Field<Option<bool>> = filter(
    Field::lookup("list.bosses", "Bosses", boss_choices, |id| (id != WITH_BOSSES).then_some(id == ONLY_BOSSES))
        .default_id("without"),
);
pub static SPAWNING: Field<bool> = filter(Field::switch("list.spawning", "Only monsters on hunting grounds"))
    .help("Leaves out those that appear only in quests, events and boss rooms.");
pub static MIN_LEVEL: Field<Option<u32>> = filter(Field::whole("list.min_level", "From level", 0, 999));
pub static MAX_LEVEL: Field<Option<u32>> = filter(Field::whole("list.max_level", "To level", 0, 999));
pub static EXP_RATE: Field<f64> =
    filter(Field::decimal("exp_rate", "EXP rate", 0.01, 100_000.0, 2)).help("Your server's.").unit("x").default(1.0);

pub static ALL: &[&FieldSpec] = specs![BY_SECOND, EXP_RATE, MIN_LEVEL, MAX_LEVEL, GROUP, BOSSES, SPAWNING];

const PER_SECOND: &str = "second";
const OPEN_WORLD: &str = "open";
const WITH_BOSSES: &str = "with";
const ONLY_BOSSES: &str = "only";

const fn filter<T>(field: Field<T>) -> Field<T> {
    field.role(Role::View).feeds(Feeds::Only(&[]))
}

fn rank_choices() -> Vec<Choice> {
    vec![Choice::new(PER_SECOND, "Per second"), Choice::new("attack", "Per attack")]
}

fn group_choices() -> Vec<Choice> {
    [vec![Choice::new(OPEN_WORLD, "World, regional")], choices_of::<MonsterGroup>(), vec![Choice::new("all", "All")]]
        .concat()
}

fn groups(id: &str) -> Vec<MonsterGroup> {
    match MonsterGroup::from_id(id) {
        Some(group) => vec![group],
        None if id == OPEN_WORLD => vec![MonsterGroup::World, MonsterGroup::Regional],
        None => MonsterGroup::ALL.to_vec(),
    }
}

fn boss_choices() -> Vec<Choice> {
    vec![
        Choice::new("without", "Left out"),
        Choice::new(WITH_BOSSES, "Included"),
        Choice::new(ONLY_BOSSES, "Only bosses"),
    ]
}

pub(super) struct Filter {
    levels: std::ops::RangeInclusive<u32>,
    groups: Vec<MonsterGroup>,
    /// `None` for either.
    boss: Option<bool>,
    /// The ids to keep, if not all.
    spawning: Option<BTreeSet<u32>>,
}

impl Filter {
    pub(super) fn new(inputs: &Inputs) -> Self {
        Self {
            levels: inputs.get(&MIN_LEVEL).unwrap_or(0)..=inputs.get(&MAX_LEVEL).unwrap_or(u32::MAX),
            groups: inputs.get(&GROUP),
            boss: inputs.get(&BOSSES),
            spawning: inputs.get(&SPAWNING).then(|| monster::spawning_ids(inputs.get(&VERSION))),
        }
    }

    pub(super) fn admits(&self, monster: &Monster, is_own: bool) -> bool {
        self.levels.contains(&monster.level)
            && self.boss.is_none_or(|boss| boss == monster.boss)
            && (is_own || self.spawning.as_ref().is_none_or(|ids| ids.contains(&monster.id)))
            && (is_own || self.groups.contains(&monster.group()))
            && (is_own || self.groups.contains(&MonsterGroup::Special) || !is_out_of_line(monster))
    }
}

/// From level 30, a monster's EXP is usually about 5% of its HP. The few far above that would head most lists.
fn is_out_of_line(monster: &Monster) -> bool {
    let percent = if monster.level < 30 { 100 } else { 11 };
    !monster.boss && 100 * u64::from(monster.exp) >= percent * u64::from(monster.hp)
}
