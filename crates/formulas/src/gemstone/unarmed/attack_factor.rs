use super::{Hands, Held, Strike};
use crate::explain::{Explained, Rule, Tally, Trust};
use crate::gemstone::sources::WIKI_UAF;

static BRAWLING: Rule = Rule::new("Brawling ranks", &WIKI_UAF, Trust::Documented);
static MANEUVERS: Rule = Rule::new("Combat Maneuvers ranks", &WIKI_UAF, Trust::Documented);
static STRENGTH: Rule = Rule::new("Strength bonus", &WIKI_UAF, Trust::Documented);
static AGILITY: Rule = Rule::new("Agility bonus", &WIKI_UAF, Trust::Documented);
static GLOVES: Rule = Rule::new("Glove enchant", &WIKI_UAF, Trust::Documented);
static BOOTS: Rule = Rule::new("Boot enchant", &WIKI_UAF, Trust::Documented);
static WEAPONS: Rule =
    Rule::new("UCS weapon enchant", &WIKI_UAF, Trust::Documented).note("Half the average of those held.");
static OTHER: Rule = Rule::typed("Spells and other bonuses");

/// Everything that goes into UAF. Stance does not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct Training {
    /// Ranks of Brawling.
    pub brawling_ranks: i32,
    /// Ranks of Combat Maneuvers.
    pub maneuver_ranks: i32,
    /// The bonus from Strength, not the stat.
    pub strength_bonus: i32,
    /// The bonus from Agility, not the stat.
    pub agility_bonus: i32,
    /// Counts for jab, punch and grapple.
    pub glove_enchant: i32,
    /// Counts for kick.
    pub boot_enchant: i32,
    /// Counts while the right hand holds a UCS weapon.
    pub right_enchant: i32,
    /// Counts while the left hand holds a UCS weapon.
    pub left_enchant: i32,
    /// Spells, society powers and the like.
    pub other_bonus: i32,
}

builders!(Training {
    with_brawling_ranks(brawling_ranks: i32);
    with_maneuver_ranks(maneuver_ranks: i32);
    with_strength_bonus(strength_bonus: i32);
    with_agility_bonus(agility_bonus: i32);
    with_glove_enchant(glove_enchant: i32);
    with_boot_enchant(boot_enchant: i32);
    with_right_enchant(right_enchant: i32);
    with_left_enchant(left_enchant: i32);
    with_other_bonus(other_bonus: i32);
});

/// Builds UAF from its parts. Each half drops its fraction.
pub fn attack_factor(training: &Training, hands: Hands, strike: Strike) -> Explained<i64> {
    let brawling = i64::from(training.brawling_ranks);
    let mut uaf = Tally::start(&BRAWLING, "2 × {}", &[brawling], 2 * brawling);
    add_half(&mut uaf, &MANEUVERS, training.maneuver_ranks.into());
    add_half(&mut uaf, &STRENGTH, training.strength_bonus.into());
    add_half(&mut uaf, &AGILITY, training.agility_bonus.into());
    if strike.uses_hands() {
        uaf.add(&GLOVES, training.glove_enchant.into());
        add_half(&mut uaf, &WEAPONS, average_weapon_enchant(training, hands));
    } else {
        uaf.add(&BOOTS, training.boot_enchant.into());
    }
    uaf.add(&OTHER, training.other_bonus.into());
    uaf.finish()
}

fn add_half(uaf: &mut Tally, rule: &'static Rule, amount: i64) {
    uaf.add_worked(rule, "{+} ÷ 2", &[amount], amount / 2);
}

fn average_weapon_enchant(training: &Training, hands: Hands) -> i64 {
    let (right, left) = (i64::from(training.right_enchant), i64::from(training.left_enchant));
    match hands.both() {
        [Held::Brawling(_), Held::Brawling(_)] => (right + left) / 2,
        [Held::Brawling(_), _] => right,
        [_, Held::Brawling(_)] => left,
        _ => 0,
    }
}
