//! A washing plan, laid out by level.

use super::wash::Course;
use super::{MOST_HP, WashPlan};

/// Levels in which the fresh points go to the same places. Every count is for the whole stretch.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stretch {
    /// The first level and the last.
    pub levels: (u32, u32),
    /// Fresh points into INT.
    pub into_int: u32,
    /// Fresh points into MP.
    pub into_mp: u32,
    /// Fresh points into HP.
    pub into_hp: u32,
    /// Resets from MP to HP. Make them first, while a point still stands in HP or MP.
    pub mp_to_hp: u32,
    /// Resets from MP to the main stat.
    pub mp_to_stat: u32,
    /// Resets from INT to the main stat.
    pub int_to_stat: u32,
    /// Mean base HP at its end.
    pub hp: f64,
    /// Mean base MP at its end.
    pub mp: f64,
}

impl Stretch {
    /// The AP Resets that it takes, without a [first point](WashPlan::needs_first_point).
    pub fn resets(&self) -> u32 {
        self.mp_to_hp + self.mp_to_stat + self.int_to_stat
    }

    fn kind(&self) -> [bool; 5] {
        [self.into_int, self.into_mp, self.into_hp, self.mp_to_hp, self.int_to_stat].map(|count| count > 0)
    }

    fn extend(&mut self, next: &Self) {
        (self.levels.1, self.hp, self.mp) = (next.levels.1, next.hp, next.mp);
        self.into_int += next.into_int;
        self.into_mp += next.into_mp;
        self.into_hp += next.into_hp;
        self.mp_to_hp += next.mp_to_hp;
        self.mp_to_stat += next.mp_to_stat;
        self.int_to_stat += next.int_to_stat;
    }
}

/// MP is moved to HP before the last level only above this, which leaves room for any one level's gain.
const MP_TO_MOVE_FROM: f64 = MOST_HP as f64 - 2000.0;

impl Course<'_> {
    /// Fresh points go into HP as late as they can, when there is most MP to pay for them. A reset that the least MP
    /// does not yet allow waits for a later level.
    pub(super) fn schedule(&self, plan: &WashPlan) -> Vec<Stretch> {
        let (growth, rules, goal) = (self.growth, self.growth.rules, self.goal);
        let mut through_mp = self.free_points();
        let mut into_hp = through_mp.split_off(plan.fresh_mp as usize);
        into_hp.sort_by_key(|point| std::cmp::Reverse(point.level));
        into_hp.truncate(plan.fresh_hp as usize);
        // Where the last level brings no point of its own to HP or MP, one stays there for the moves to come.
        let ends_with_points = through_mp.iter().chain(&into_hp).any(|point| point.level == goal.level);

        let lost = f64::from(rules.mp_lost);
        let (mut hp, mut mp) = (f64::from(growth.start.hp), f64::from(growth.start.mp));
        let (mut int, mut owed, mut to_move) = (growth.start.int as i32, 0, plan.moved);
        let mut stretches: Vec<Stretch> = Vec::new();
        for level in growth.start.level..=goal.level {
            if level > growth.start.level {
                hp += growth.hp_gain(level);
                mp += growth.mp_gain(level, self.int_after(level - 1));
            }
            let into_int = if growth.is_magician() { 0 } else { (self.int_during(level) - int).max(0) };
            int += into_int;
            let into_mp = through_mp.iter().filter(|point| point.level == level);
            let into_hp = into_hp.iter().filter(|point| point.level == level).count() as u32;
            mp += into_mp.clone().map(|point| point.mp).sum::<f64>();
            let into_mp = into_mp.count() as u32;
            owed += into_mp + into_hp;

            let is_last = level == goal.level;
            let mp_to_hp = if is_last { to_move } else { to_move.min(((mp - MP_TO_MOVE_FROM) / lost).ceil() as u32) };
            to_move -= mp_to_hp;
            mp -= f64::from(mp_to_hp) * lost;
            let is_holding = to_move > 0 && !ends_with_points;
            let allowed = ((mp - rules.least_mp(level)) / lost) as u32;
            let mp_to_stat = if is_last { owed } else { owed.saturating_sub(is_holding.into()).min(allowed) };
            owed -= mp_to_stat;
            mp -= f64::from(mp_to_stat) * lost;
            hp += f64::from(into_hp) * growth.fresh_hp().mean() + f64::from(mp_to_hp) * f64::from(rules.reset_hp);

            let step = Stretch {
                levels: (level, level),
                into_int: into_int as u32,
                into_mp,
                into_hp,
                mp_to_hp,
                mp_to_stat,
                int_to_stat: if level == goal.int_back_at { plan.int_back } else { 0 },
                hp: hp.min(MOST_HP.into()),
                mp: mp.min(MOST_HP.into()),
            };
            match stretches.last_mut() {
                Some(last) if last.kind() == step.kind() && !is_last => last.extend(&step),
                _ => stretches.push(step),
            }
        }
        stretches
    }
}
