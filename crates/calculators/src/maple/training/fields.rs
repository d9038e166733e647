//! Which monsters are listed, and in what order.

use endroll_formulas::Named;
use endroll_formulas::maple::{Monster, MonsterGroup};

use crate::field::{Choice, Feeds, Field, Role, choices_of};
use crate::inputs::Inputs;

pub static RANK: Field = filter(Field::choice("list.rank", "Rank by EXP", rank_choices, "second"));
pub static GROUP: Field = filter(Field::choice("list.group", "Group", group_choices, "world"))
    .help("Regional is Masteria, Zipangu and the like, with some events. Your own monsters are in every group.");
pub static BOSSES: Field = filter(Field::choice("list.bosses", "Bosses", boss_choices, "without"));
pub static MIN_LEVEL: Field = filter(Field::whole("list.min_level", "From level", 0, 999).default(""));
pub static MAX_LEVEL: Field = filter(Field::whole("list.max_level", "To level", 0, 999).default(""));
pub static EXP_RATE: Field =
    filter(Field::decimal("exp_rate", "EXP rate", 0.01, 100_000.0, 2)).help("Your server's.").unit("x").default("1");

pub static ALL: &[&Field] = &[&RANK, &EXP_RATE, &MIN_LEVEL, &MAX_LEVEL, &GROUP, &BOSSES];

const fn filter(field: Field) -> Field {
    field.role(Role::View).feeds(Feeds::Only(&[]))
}

fn rank_choices() -> Vec<Choice> {
    vec![Choice::new("second", "Per second"), Choice::new("attack", "Per attack")]
}

fn group_choices() -> Vec<Choice> {
    [vec![Choice::new("open", "World, regional")], choices_of::<MonsterGroup>(), vec![Choice::new("all", "All")]]
        .concat()
}

fn boss_choices() -> Vec<Choice> {
    vec![Choice::new("without", "Left out"), Choice::new("with", "Included"), Choice::new("only", "Only bosses")]
}

pub(super) fn ranks_by_second(inputs: &Inputs) -> bool {
    inputs.word(&RANK) == "second"
}

pub(super) struct Filter {
    levels: std::ops::RangeInclusive<f64>,
    groups: Vec<MonsterGroup>,
    /// `None` for either.
    boss: Option<bool>,
}

impl Filter {
    pub(super) fn new(inputs: &Inputs) -> Self {
        Self {
            levels: inputs.number(&MIN_LEVEL)..=inputs.optional(&MAX_LEVEL).unwrap_or(f64::MAX),
            groups: match inputs.word(&GROUP).as_str() {
                "all" => MonsterGroup::ALL.to_vec(),
                "open" => vec![MonsterGroup::World, MonsterGroup::Regional],
                _ => vec![inputs.pick(&GROUP)],
            },
            boss: match inputs.word(&BOSSES).as_str() {
                "with" => None,
                wanted => Some(wanted == "only"),
            },
        }
    }

    pub(super) fn admits(&self, monster: &Monster, is_own: bool) -> bool {
        self.levels.contains(&monster.level.into())
            && self.boss.is_none_or(|boss| boss == monster.boss)
            && (is_own || self.groups.contains(&monster.group()))
            && (is_own || self.groups.contains(&MonsterGroup::Special) || !is_out_of_line(monster))
    }
}

/// From level 30, a monster's EXP is usually about 5% of its HP. The few far above that would head most lists.
fn is_out_of_line(monster: &Monster) -> bool {
    let percent = if monster.level < 30 { 100 } else { 11 };
    !monster.boss && 100 * u64::from(monster.exp) >= percent * u64::from(monster.hp)
}
