//! Skills that take a share of a hit once it is a whole number.
//!
//! No source gives their order. Each takes its share of what the ones before it leave, rounded down.

use crate::explain::{Rule, Steps, Trust};
use crate::maple::character::MOST_ACCURACY;
use crate::maple::data::sources::CLIENT;
use crate::maple::{Defender, Monster, MonsterAttack, Move, Passive};

static RESISTANCE: Rule = Rule::new("Resistance", &CLIENT, Trust::GameCode);
static POWER_GUARD: Rule = Rule::new("Power Guard", &CLIENT, Trust::GameCode).note(
    "This share of a touch goes back to the monster, up to a tenth of its HP. It is halved for a boss, and fails if \
     your accuracy is too low for the monster.",
);
static ACHILLES: Rule = Rule::new("Achilles", &CLIENT, Trust::GameCode);
static MESO_GUARD: Rule =
    Rule::new("Meso Guard", &CLIENT, Trust::GameCode).note("Mesos pay for half, for as long as you have them.");
static MAGIC_GUARD: Rule =
    Rule::new("Magic Guard", &CLIENT, Trust::GameCode).note("MP pays for this share, for as long as you have it.");

/// Where the damage of one hit goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Split {
    /// The HP lost. It is at least 1.
    pub hp: i64,
    /// The MP that Magic Guard pays.
    pub mp: i64,
    /// The mesos that Meso Guard pays.
    pub mesos: i64,
    /// The damage that Power Guard sends back.
    pub returned: i64,
}

/// The numbers of each skill that acts on one attack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Guards {
    resisted_percent: Option<i64>,
    returned_percent: Option<i64>,
    most_returned: i64,
    /// 2 for a boss.
    return_divisor: i64,
    achilles_leaves_thousandths: Option<i64>,
    mesos_per_hundred: Option<i64>,
    mp_percent: Option<i64>,
}

impl Guards {
    pub(crate) fn new(defender: &Defender, monster: &Monster, used: &Move) -> Self {
        let (character, attack) = (&defender.character, used.kind);
        let x = |passive| character.active(passive).map(|numbers| i64::from(numbers.x));
        let reaches = || {
            let gap = u64::from(monster.level.saturating_sub(character.level));
            100 * u64::from(character.total_accuracy())
                >= u64::from(monster.avoid.min(MOST_ACCURACY)) * (255 + 10 * gap)
        };
        let return_divisor = if monster.boss { 2 } else { 1 };
        let most_taken = if monster.fixed_damage > 0 { monster.fixed_damage } else { u32::MAX };
        Self {
            resisted_percent: x(Passive::Resistance)
                .filter(|_| attack == MonsterAttack::Magic && defender.resists(used.element)),
            returned_percent: x(Passive::PowerGuard).filter(|_| attack == MonsterAttack::Touch),
            most_returned: if reaches() {
                i64::from(monster.hp / 10 / return_divisor).min(most_taken.into())
            } else {
                0
            },
            return_divisor: return_divisor.into(),
            achilles_leaves_thousandths: x(Passive::Achilles),
            mesos_per_hundred: x(Passive::MesoGuard),
            mp_percent: x(Passive::MagicGuard),
        }
    }

    /// Takes the lowest and the highest damage through each skill.
    pub(crate) fn split(&self, ends: [i64; 2], steps: &mut Steps) -> [Split; 2] {
        let mut splits = ends.map(|hp| Split { hp, ..Split::default() });
        let mut apply = |rule, working, terms: &[f64], change: &dyn Fn(&mut Split)| {
            splits.iter_mut().for_each(change);
            steps.range(rule, working, terms, (splits[0].hp as f64, splits[1].hp as f64));
        };
        if let Some(percent) = self.resisted_percent {
            apply(&RESISTANCE, "− {}%", &[percent as f64], &|hit| hit.hp = (hit.hp * (100 - percent) / 100).max(1));
        }
        if let Some(percent) = self.returned_percent {
            let terms = [percent as f64 / self.return_divisor as f64, self.most_returned as f64];
            apply(&POWER_GUARD, "− {}%, at most {}", &terms, &|hit| {
                hit.returned = (hit.hp * percent / 100 / self.return_divisor).min(self.most_returned);
                hit.hp -= hit.returned;
            });
        }
        if let Some(saved) = self.achilles_leaves_thousandths.map(|left| 1000 - left) {
            apply(&ACHILLES, "− {}%", &[saved as f64 / 10.0], &|hit| hit.hp -= hit.hp * saved / 1000);
        }
        if let Some(price) = self.mesos_per_hundred {
            apply(&MESO_GUARD, "− 50%", &[], &|hit| {
                hit.mesos = hit.hp / 2 * price / 100;
                hit.hp -= hit.hp / 2;
            });
        }
        if let Some(percent) = self.mp_percent {
            apply(&MAGIC_GUARD, "− {}%", &[percent as f64], &|hit| {
                hit.mp = hit.hp * percent / 100;
                hit.hp -= hit.mp;
            });
        }
        splits
    }
}
