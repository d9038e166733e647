//! Which monsters are listed, and in what order.

use endroll_formulas::Named;
use endroll_formulas::maple::MonsterGroup;
use endroll_formulas::maple::training::MonsterFilter;
use endroll_model::choices;
use endroll_model::field::{Choice, Field, Inputs, Role, choices_of};

/// Whether to rank by EXP per second, and not per attack.
pub static BY_SECOND: Field<bool> = of_list(
    Field::lookup("list.rank", "Rank by EXP", choices!(rank_choices), |id| id == PER_SECOND).default_id(PER_SECOND),
);
pub static GROUP: Field<Vec<MonsterGroup>> =
    of_list(Field::lookup("list.group", "Group", choices!(group_choices), groups).default_id("world"))
        .help("Regional is Masteria, Zipangu and the like, with some events. Your own monsters are in every group.");
/// Whether a listed monster must be a boss, or must not. `None` for either.
pub static BOSSES: Field<Option<bool>> = of_list(
    Field::lookup("list.bosses", "Bosses", choices!(boss_choices), |id| {
        (id != WITH_BOSSES).then_some(id == ONLY_BOSSES)
    })
    .default_id("without"),
);
pub static SPAWNING: Field<bool> = of_list(Field::switch("list.spawning", "Only monsters on ordinary maps"))
    .help("Leaves out those that appear only in quests, events and boss rooms.");
pub static MIN_LEVEL: Field<Option<u32>> = of_list(Field::whole("list.min_level", "Monsters from level", 0, 999));
pub static MAX_LEVEL: Field<Option<u32>> = of_list(Field::whole("list.max_level", "Up to level", 0, 999));

const PER_SECOND: &str = "second";
const OPEN_WORLD: &str = "open";
const WITH_BOSSES: &str = "with";
const ONLY_BOSSES: &str = "only";

const fn of_list<T>(field: Field<T>) -> Field<T> {
    field.of_question().role(Role::View)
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

pub(super) fn filter(inputs: &Inputs) -> MonsterFilter {
    let mut filter = MonsterFilter::default();
    filter.levels = inputs.get(&MIN_LEVEL).unwrap_or(0)..=inputs.get(&MAX_LEVEL).unwrap_or(u32::MAX);
    (filter.groups, filter.boss, filter.only_spawning) =
        (inputs.get(&GROUP), inputs.get(&BOSSES), inputs.get(&SPAWNING));
    filter
}
