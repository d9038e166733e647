//! Combo Attack, Advanced Combo Attack and the finishers.

use super::rule_set::ComboRule;
use crate::maple::{Passive, RuleSet, StatWindow};

/// What the client adds for a finisher with 2 to 5 orbs at Combo level 1. It grows fivefold by level 30.
const FINISHER_STEPS: [u32; 4] = [6, 16, 30, 46];
/// What the client adds for a finisher with 6 to 10 orbs.
const ADVANCED_FINISHER: [u32; 5] = [250, 270, 290, 305, 320];
/// What the compilation multiplies a finisher by, for 1 to 5 orbs.
const FORUM_FINISHER: [f64; 5] = [1.0, 1.2, 1.54, 2.0, 2.5];

impl StatWindow {
    /// The most Combo orbs that it can hold.
    pub fn most_orbs(&self) -> u32 {
        self.numbers(Passive::Combo).x.max(self.numbers(Passive::AdvancedCombo).x) as u32
    }

    /// The percent that Combo multiplies an attack by. `finisher` is for Panic and Coma.
    ///
    /// ```
    /// use endroll_formulas::maple::{StatWindow, Job, Passive, RuleSet};
    ///
    /// let mut crusader = StatWindow::new(Job::Crusader, 70);
    /// crusader.passives[Passive::Combo] = 1;
    /// assert_eq!(crusader.combo_percent(RuleSet::Draft, 3, false), 110.0);
    /// assert_eq!(crusader.combo_percent(RuleSet::Client, 3, false), 100.0);
    /// ```
    pub fn combo_percent(&self, rules: RuleSet, orbs: u32, finisher: bool) -> f64 {
        let orbs = orbs.min(self.most_orbs());
        if orbs == 0 {
            return 100.0;
        }
        let listed = self.active(Passive::AdvancedCombo).unwrap_or(self.numbers(Passive::Combo)).damage as u32;
        let top = self.version_of(Passive::Combo).map_or(1, |skill| skill.top_level);
        // Advanced Combo Attack needs Combo Attack at its top level, so it stands in for a level left at 0.
        let level = u32::from(Some(self.passives[Passive::Combo]).filter(|&level| level > 0).unwrap_or(top).min(top));

        let rule = rules.rules().combo;
        let added = match (rule, finisher, orbs) {
            (_, _, 1) => 0,
            (ComboRule::Client, true, 2..=5) => {
                let step = FINISHER_STEPS[orbs as usize - 2];
                step + 4 * step * (level - 1) / 29
            }
            (ComboRule::Client, true, _) => ADVANCED_FINISHER[orbs as usize - 6],
            (_, _, 6..) => 4 * orbs,
            (ComboRule::Client, ..) => 5 * (orbs - 1) * (level - 1) / 29,
            (ComboRule::Guide, ..) => (orbs - 1) * level / 6,
            // The thread's piecewise formula comes to this at every level of both skills.
            (ComboRule::Draft, ..) => 5 * (orbs - 1),
        };
        let factor = if finisher && rule != ComboRule::Client { FORUM_FINISHER[orbs.min(5) as usize - 1] } else { 1.0 };
        f64::from(listed + added) * factor
    }
}
