//! The chance that a monster's attack does not land.

use crate::explain::{Explained, Rule, Steps, Trust};
use crate::maple::character::MOST_ACCURACY;
use crate::maple::data::sources::CLIENT;
use crate::maple::{Class, Defender, Monster, MonsterAttack, Passive};

static AVOID: Rule = Rule::new("Avoidability", &CLIENT, Trust::GameCode)
    .note("You lose a point for every two levels that the monster is above you.");
static PHYSICAL: Rule = Rule::new("Percent dodged", &CLIENT, Trust::GameCode)
    .note("Avoidability over 4.5 times its accuracy, held between 2% and 80%, or 5% and 95% for a thief.");
static MAGIC: Rule = Rule::new("Percent dodged", &CLIENT, Trust::GameCode)
    .note("A spell misses when a roll from a tenth of your avoidability to all of it reaches the monster's accuracy.");
static SHADOW_SHIFTER: Rule = Rule::new("Shadow Shifter", &CLIENT, Trust::GameCode);
static GUARDIAN: Rule = Rule::new("Guardian", &CLIENT, Trust::GameCode).note("It needs a shield.");

impl Defender {
    /// The chance, from 0 to 1, with steps in percent.
    pub(crate) fn dodge(&self, monster: &Monster, attack: MonsterAttack) -> Explained<f64> {
        let (character, mut steps) = (&self.character, Steps::default());
        let (total, lost) = (self.total_avoid(), monster.level.saturating_sub(character.level) / 2);
        let avoid = steps.value(&AVOID, "{} − {}", &[total.into(), lost.into()], total.saturating_sub(lost).into());
        let accuracy = f64::from(monster.accuracy.clamp(0, MOST_ACCURACY as i32));
        // Against no accuracy at all, any avoidability is enough.
        let percent_of = |part: f64, whole: f64| if accuracy == 0.0 { 100.0 } else { 100.0 * part / whole };

        let mut percent = if attack == MonsterAttack::Magic {
            let percent = percent_of(10.0 * (avoid - accuracy), 9.0 * avoid).clamp(0.0, 100.0);
            steps.value(&MAGIC, "{} to {} against {}", &[avoid / 10.0, avoid, accuracy], percent)
        } else {
            let (least, most) = if character.job.class() == Class::Thief { (5.0, 95.0) } else { (2.0, 80.0) };
            let percent = percent_of(avoid, 4.5 * accuracy).clamp(least, most);
            steps.value(&PHYSICAL, "100 × {} ÷ (4.5 × {})", &[avoid, accuracy], percent)
        };
        for (rule, passive, out_of) in
            [(&SHADOW_SHIFTER, Passive::ShadowShifter, 100.0), (&GUARDIAN, Passive::Guardian, 1000.0)]
        {
            if let Some(numbers) = character.active(passive) {
                let share = f64::from(numbers.chance) / out_of;
                percent = steps.value(rule, "+ {}% of the rest", &[100.0 * share], percent + share * (100.0 - percent));
            }
        }
        Explained { value: percent / 100.0, steps }
    }
}
