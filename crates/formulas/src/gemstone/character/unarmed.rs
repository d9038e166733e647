//! The unarmed attack factor (UAF) and multiplier modifier (MM) of an adventurer.

use super::{Adventurer, Skill, Stat};
use crate::explain::{Explained, Rule, Tally, Trust};
use crate::gemstone::sources::WIKI_UAF;
use crate::gemstone::unarmed::{Fighter, Held, RanksPerLevel, Strike, multiplier};
use crate::gemstone::{Boost, Foe, Need};

static BRAWLING: Rule = Rule::new("Brawling ranks", &WIKI_UAF, Trust::Documented);
static MANEUVERS: Rule = Rule::new("Combat Maneuvers ranks", &WIKI_UAF, Trust::Documented);
static STRENGTH: Rule = Rule::new("Strength bonus", &WIKI_UAF, Trust::Documented);
static AGILITY: Rule = Rule::new("Agility bonus", &WIKI_UAF, Trust::Documented);
static GLOVES: Rule = Rule::new("Glove enchant", &WIKI_UAF, Trust::Documented);
static BOOTS: Rule = Rule::new("Boot enchant", &WIKI_UAF, Trust::Documented);
static WEAPONS: Rule =
    Rule::new("UCS weapon enchant", &WIKI_UAF, Trust::Documented).note("Half the average of those held.");
static OTHER: Rule = Rule::typed("Other bonuses");

impl Adventurer {
    /// UAF with one attack, never below 0. A given UAF is that of the main attack, and moves with gear for the others.
    pub fn uaf(&self, strike: Strike) -> Result<i64, Need> {
        let unexplained = match self.given.uaf {
            Some(given) => i64::from(given) - self.built_uaf(self.unarmed.strike).value,
            None => self.known_ranks(Skill::Brawling).map(|_| 0).ok_or(Need::Uaf)?,
        };
        Ok((self.built_uaf(strike).value + unexplained).max(0))
    }

    /// UAF from training, gear and spells. Each half drops its fraction, and stance plays no part.
    pub fn built_uaf(&self, strike: Strike) -> Explained<i64> {
        let brawling = i64::from(self.ranks(Skill::Brawling));
        let mut uaf = Tally::start(&BRAWLING, "2 × {}", &[brawling], 2 * brawling);
        add_half(&mut uaf, &MANEUVERS, self.ranks(Skill::Maneuvers).into());
        add_half(&mut uaf, &STRENGTH, self.bonus(Stat::Strength));
        add_half(&mut uaf, &AGILITY, self.bonus(Stat::Agility));
        if strike.uses_hands() {
            uaf.add(&GLOVES, self.gear.glove_enchant.into());
            add_half(&mut uaf, &WEAPONS, self.average_ucs_weapon_enchant());
        } else {
            uaf.add(&BOOTS, self.gear.boot_enchant.into());
        }
        self.add_spells(&mut uaf, Boost::Uaf);
        uaf.add(&OTHER, self.other.uaf.into());
        uaf.finish()
    }

    /// MM with one attack. A given MM is that of the main attack, and moves with gear and training for the others.
    pub fn mm(&self, strike: Strike, foe: &Foe) -> i64 {
        let built = |strike| self.built_mm(strike, foe).value;
        built(strike) + self.given.mm.map_or(0, |given| i64::from(given) - built(self.unarmed.strike))
    }

    /// An estimate of MM from stance, gear and training, the light, and what is given of the foe's defenses.
    pub fn built_mm(&self, strike: Strike, foe: &Foe) -> Explained<i64> {
        multiplier(&self.fighter(strike, foe), strike, self.unarmed.rules)
    }

    /// Everything about them and the foe that moves the MM of one attack.
    pub fn fighter(&self, strike: Strike, foe: &Foe) -> Fighter {
        Fighter {
            stance: self.stance,
            hands: self.gear.hands,
            weapon_training: self.weapon_training(),
            shield_training: self.shield_training(),
            armor: self.gear.armor,
            lighting: foe.conditions.lighting,
            specialization_ranks: self.unarmed.specialization(strike),
            defender_modifier: foe.mm_modifier,
        }
    }

    /// The ranks a level in the skill of their weapon, which lessen what holding it costs in MM.
    pub fn weapon_training(&self) -> RanksPerLevel {
        self.given.weapon_training.unwrap_or_else(|| self.per_level(self.weapon_ranks().unwrap_or(0)))
    }

    /// The ranks a level in Shield Use, which lessen what holding a shield costs in MM.
    pub fn shield_training(&self) -> RanksPerLevel {
        self.given.shield_training.unwrap_or_else(|| self.per_level(self.ranks(Skill::ShieldUse)))
    }

    fn per_level(&self, ranks: u16) -> RanksPerLevel {
        RanksPerLevel::new(self.level.map_or(0.0, |level| f64::from(ranks) / f64::from(level.max(1))))
    }

    fn average_ucs_weapon_enchant(&self) -> i64 {
        let (right, left) = (i64::from(self.gear.right_enchant), i64::from(self.gear.left_enchant));
        match self.gear.hands.both() {
            [Held::Brawling(_), Held::Brawling(_)] => (right + left) / 2,
            [Held::Brawling(_), _] => right,
            [_, Held::Brawling(_)] => left,
            _ => 0,
        }
    }
}

fn add_half(uaf: &mut Tally, rule: &'static Rule, amount: i64) {
    uaf.add_worked(rule, "{+} ÷ 2", &[amount], amount / 2);
}
