//! Weapons and bolt spells: attack strength (AS) against defensive strength (DS).
//!
//! Every chance is for an attack that gets a roll. The target may evade, block or parry before that, by unknown odds.
//!
//! ```
//! use endroll_formulas::gemstone::weapon::{self, As, Attack, Ds, Weapon};
//! use endroll_formulas::gemstone::Armor;
//!
//! let studded_leather = Armor::by_asg(11).expect("AsG 11 exists");
//! let attack = Attack::new(As(180), Ds(54)).with_weapon(Weapon::by_name("broadsword")?);
//! let outcome = weapon::resolve(&attack.with_target_armor(studded_leather));
//! assert_eq!(outcome.game_line(12), "AS: +180 vs DS: +54 with AvD: +32 + d100 roll: +12 = +170");
//! assert_eq!(outcome.roll(12).map(|hit| hit.raw_damage.max()), Some(18));
//! # Ok::<(), endroll_formulas::NotFound>(())
//! ```

mod conditions;
mod criticals;

pub use super::data::bolt::Bolt;
pub use super::data::weapon::{Agreement, WEAPONS, Weapon, WeaponKind};
pub use super::fight::weapon::{Flares, Round, Swing, WeaponFight};
pub use conditions::{Conditions, defensive_strength};
pub use criticals::{DamageType, Hit, SURE_PADDING, Wound, critical};

use super::sources::{LICH, WIKI_AS, WIKI_BOLT};
use super::{Aim, Armor, Endrolls, raw_damage};
use crate::explain::{Rule, Steps, Tally, Trust};
use crate::gemstone::roll::endroll::TO_BEAT;
use crate::gemstone::roll::line::RollLine;
use crate::odds::Dist;
use criticals::Blow;

static LEAD: Rule = Rule::new("AS less DS", &WIKI_AS, Trust::Logs);
static AVD: Rule = Rule::new("AvD", &LICH, Trust::Documented).note("The weapon's figure against this armor.");
static TYPED_AVD: Rule = Rule::typed("AvD");
static BONUS: Rule = Rule::typed("Bonus to the roll");
static ENDROLL: Rule = Rule::new("Endroll", &WIKI_AS, Trust::Logs).note("Above 100 is a hit.");
static DF: Rule = Rule::new("Damage factor", &LICH, Trust::Documented).note("The weapon's figure against this armor.");
static LORE: Rule =
    Rule::new("Lore", &WIKI_BOLT, Trust::Documented).note("Each rank adds less after 50, and again after 100.");
static TYPED_DF: Rule = Rule::typed("Damage factor");

/// Attack strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct As(pub i32);

/// Defensive strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Ds(pub i32);

/// One swing, shot or bolt at one target.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Attack {
    /// The attacker's AS, with stance already in it.
    pub attack_strength: As,
    /// The target's DS.
    pub defensive_strength: Ds,
    /// What gives AvD, the damage factor and the damage types.
    pub weapon: Option<&'static Weapon>,
    /// Attack versus defense, in place of the weapon's. With neither, it is 0.
    pub avd: Option<i32>,
    /// A damage factor in place of the weapon's. With neither, damage is unknown.
    pub df: Option<u16>,
    /// Ranks in a bolt's lore, which raise the weapon's damage factor.
    pub lore_ranks: u16,
    /// One damage type in place of the weapon's mix.
    pub damage_type: Option<DamageType>,
    /// The sides of the die.
    pub die: u8,
    /// An extra term of the roll, such as True Strike's.
    pub bonus: i32,
    /// Points of critical weighting.
    pub weighting: u16,
    /// What the target wears.
    pub target_armor: Armor,
    /// The points of critical padding that count. See [`SURE_PADDING`].
    pub padding: u16,
    /// Whether the target is spared stuns and fatal criticals. Character Planner is the one source.
    pub non_corporeal: bool,
    /// Whether the target is spared fatal criticals alone, as a golem is.
    pub crit_immune: bool,
    /// The percent of the damage that the target resists.
    pub resistance: u8,
    /// Where the blow lands.
    pub aim: Aim,
}

builders!(Attack {
    with_weapon(weapon: &'static Weapon);
    with_avd(avd: i32);
    with_df(df: u16);
    with_damage_type(damage_type: DamageType);
    with_die(die: u8);
    with_bonus(bonus: i32);
    with_weighting(weighting: u16);
    with_target_armor(target_armor: Armor);
    with_padding(padding: u16);
    with_non_corporeal(non_corporeal: bool);
    with_crit_immune(crit_immune: bool);
    with_lore_ranks(lore_ranks: u16);
    with_resistance(resistance: u8);
    with_aim(aim: Aim);
});

impl Attack {
    /// An unaimed d100 attack with no weapon named, at a target in normal clothing.
    pub fn new(attack_strength: As, defensive_strength: Ds) -> Self {
        Self {
            attack_strength,
            defensive_strength,
            weapon: None,
            avd: None,
            df: None,
            lore_ranks: 0,
            damage_type: None,
            die: 100,
            bonus: 0,
            weighting: 0,
            target_armor: Armor::default(),
            padding: 0,
            non_corporeal: false,
            crit_immune: false,
            resistance: 0,
            aim: Aim::Unaimed,
        }
    }

    /// Its endrolls alone, which are much quicker to work out than its whole [`Outcome`].
    pub fn endrolls(&self) -> Endrolls {
        roll(self).1
    }
}

/// What an [`Attack`] can do, over every roll of the die.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Outcome {
    /// The attack that this is the outcome of.
    pub attack: Attack,
    /// The AvD that went into the roll.
    pub avd: i64,
    /// The endrolls, and with them the chance to hit.
    pub endrolls: Endrolls,
    /// The damage factor, if one is known.
    pub df: Option<i64>,
    /// What a hit does. `None` without a damage factor or a chance to hit.
    pub hit: Option<Hit>,
    /// How it all came about.
    pub steps: Steps,
}

/// Works out an attack with a weapon or a bolt.
pub fn resolve(attack: &Attack) -> Outcome {
    let (avd, endrolls, mut steps) = roll(attack);
    let df = damage_factor(attack, &mut steps);
    let hit = df.and_then(|df| {
        let raw_damage = endrolls.raw_damage(df, &mut steps)?;
        Some(Blow { attack, df }.hit(endrolls.hits(), raw_damage, &mut steps))
    });
    Outcome { attack: *attack, avd, endrolls, df, hit, steps }
}

/// The AvD and the endrolls, with the steps to them.
fn roll(attack: &Attack) -> (i64, Endrolls, Steps) {
    let (offense, defense) = (i64::from(attack.attack_strength.0), i64::from(attack.defensive_strength.0));
    let (avd_rule, avd) = match attack.avd {
        Some(typed) => (&TYPED_AVD, typed.into()),
        None => (&AVD, attack.weapon.map_or(0, |weapon| weapon.avd(attack.target_armor))),
    };
    let mut base = Tally::start(&LEAD, "{} − {}", &[offense, defense], offense - defense);
    base.add(avd_rule, avd);
    base.add(&BONUS, attack.bonus.into());
    let base = base.finish();
    let mut steps = base.steps;
    let endrolls = Endrolls::with_die(base.value, attack.die, &ENDROLL, &mut steps);
    (avd, endrolls, steps)
}

fn damage_factor(attack: &Attack, steps: &mut Steps) -> Option<i64> {
    let (rule, df) = match attack.df {
        Some(typed) => (&TYPED_DF, typed.into()),
        None => (&DF, attack.weapon?.df(attack.target_armor.group)),
    };
    steps.value(rule, "{}", &[df as f64 / 1000.0], df as f64 / 1000.0);
    let bolt = attack.weapon.and_then(|weapon| weapon.bolt).filter(|_| attack.df.is_none());
    let lore = bolt.map_or(0, |bolt| bolt.lore_df(attack.lore_ranks));
    if lore > 0 {
        steps.value(&LORE, "{+}", &[lore as f64 / 1000.0], (df + lore) as f64 / 1000.0);
    }
    Some(df + lore)
}

impl Outcome {
    /// What the hit does when the die shows `roll`.
    ///
    /// `None` on a miss, or without a damage factor.
    pub fn roll(&self, roll: u8) -> Option<Hit> {
        let endroll = self.endrolls.with_roll(roll);
        let df = self.df.filter(|_| endroll > TO_BEAT)?;
        let blow = Blow { attack: &self.attack, df };
        Some(blow.hit(endroll..=endroll, Dist::constant(raw_damage(endroll, df)), &mut Steps::default()))
    }

    /// The roll as the game prints it.
    pub fn game_line(&self, roll: u8) -> String {
        let Attack { attack_strength: As(offense), defensive_strength: Ds(defense), die, bonus, .. } = self.attack;
        let extra = if bonus == 0 { String::new() } else { format!(" + {bonus}") };
        let [attack, defense, die, rolled] = [offense, defense, die.into(), roll.into()].map(i64::from);
        let endroll = self.endrolls.with_roll(roll);
        RollLine { attack, defense, modifier: self.avd, die, roll: rolled, extra: &extra, endroll }.weapon()
    }
}
