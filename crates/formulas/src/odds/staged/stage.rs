use crate::odds::Attack;

/// A stretch of a target's HP over which the attack stays the same.
#[derive(Clone, Debug)]
pub(crate) struct Stage {
    pub(crate) hp: usize,
    pub(crate) lands: f64,
    pub(crate) fails: f64,
    /// Each damage that an unhurt target survives, lowest first, with its chance.
    pub(crate) damage: Vec<(usize, f64)>,
    pub(crate) kills_outright: bool,
}

impl Stage {
    pub(crate) fn new(hp: u32, attack: &Attack, full_hp: i64) -> Self {
        let total = attack.total();
        let damage = total.iter().filter(|(damage, _)| (1..full_hp).contains(damage));
        let damage = damage.map(|(damage, chance)| (damage as usize, chance)).collect();
        Self {
            hp: hp as usize,
            lands: attack.lands,
            fails: attack.fails,
            damage,
            kills_outright: total.max() >= full_hp,
        }
    }
}

/// The stage for each amount of HP lost.
pub(crate) fn by_hp_lost(stages: &[Stage]) -> Vec<&Stage> {
    stages.iter().flat_map(|stage| std::iter::repeat_n(stage, stage.hp)).collect()
}
