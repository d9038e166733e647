use super::Attack;
use crate::explain::{Rule, Steps, Trust};
use crate::gemstone::ArmorGroup;
use crate::gemstone::sources::WIKI_DF;

static DAMAGE_FACTOR: Rule = Rule::new("Damage factor", &WIKI_DF, Trust::Logs)
    .note("The attack's own against this armor, plus that of any UCS weapons. Kicks get nothing from weapons.");

named! {
    /// The four unarmed attacks.
    #[non_exhaustive]
    pub enum Strike {
        Jab = "jab", "Jab";
        Punch = "punch", "Punch";
        Grapple = "grapple", "Grapple";
        Kick = "kick", "Kick";
    }
}

impl Strike {
    /// The bare-handed damage factor against this armor.
    pub fn df(self, armor: ArmorGroup) -> i64 {
        let by_armor = match self {
            // One wiki page has 35 against plate; logs fit both.
            Self::Jab => [100, 75, 60, 50, 40],
            Self::Punch => [275, 250, 200, 170, 140],
            Self::Grapple => [250, 200, 160, 120, 100],
            Self::Kick => [400, 350, 300, 250, 200],
        };
        by_armor[armor as usize]
    }

    /// Whether UCS weapons bear on it, for better and for worse.
    pub(in crate::gemstone) fn uses_hands(self) -> bool {
        self != Self::Kick
    }
}

pub(super) fn damage_factor(attack: &Attack, steps: &mut Steps) -> i64 {
    let own = attack.strike.df(attack.target_armor);
    let bonus = attack.hands.ucs_df_bonus(attack.strike);
    let shown = |df: i64| df as f64 / 1000.0;
    let working = if bonus == 0 { "{}" } else { "{} + {}" };
    steps.value(&DAMAGE_FACTOR, working, &[shown(own), shown(bonus)], shown(own + bonus));
    own + bonus
}
