use super::{Hands, Held, RanksPerLevel, RuleSet, Strike, TrainedPenalty};
use crate::explain::{Explained, Rule, Tally, Trust};
use crate::gemstone::sources::{WIKI_2012, WIKI_2016, WIKI_TRAINING};
use crate::gemstone::{Armor, Lighting, Stance};

const BETWEEN_COLUMNS: &str = "The table has 0x, 1x and 2x only, so this is a straight line between two of them.";

static STANCE: Rule = Rule::new("Stance", &WIKI_2016, Trust::Documented);
static ITEM_2012: Rule = Rule::new("Held item", &WIKI_2012, Trust::Documented);
static ITEM_CURRENT: Rule = Rule::new("Held item", &WIKI_2016, Trust::Documented);
static WEAPON: Rule = Rule::new("Held weapon", &WIKI_2012, Trust::Documented);
static WEAPON_BETWEEN: Rule = Rule::new("Held weapon", &WIKI_2012, Trust::Estimate).note(BETWEEN_COLUMNS);
static SHIELD: Rule = Rule::new("Held shield", &WIKI_2012, Trust::Documented);
static SHIELD_BETWEEN: Rule = Rule::new("Held shield", &WIKI_2012, Trust::Estimate).note(BETWEEN_COLUMNS);
static BRAWLING: Rule = Rule::new("UCS weapons", &WIKI_2012, Trust::Documented);
static BRAWLING_MIXED: Rule = Rule::new("UCS weapons", &WIKI_2012, Trust::Estimate)
    .note("The table has matching pairs only, so this adds the two single penalties.");
static ARMOR: Rule =
    Rule::new("Armor", &WIKI_2012, Trust::Documented).note("A quarter of the action penalty, toward zero.");
static LIGHTING: Rule = Rule::new("Lighting", &WIKI_2012, Trust::Documented);
static SPECIALIZATION: Rule = Rule::new("Specialization", &WIKI_TRAINING, Trust::Documented);
static DEFENDER: Rule = Rule::typed("Defender's evade, block and parry");

impl Lighting {
    /// What it does to MM. It leaves UDF alone.
    pub fn mm(self) -> i64 {
        match self {
            Self::Normal => 0,
            Self::Bright => 5,
            Self::Dark | Self::Foggy => -5,
            Self::DarkAndFoggy => -10,
        }
    }
}

/// The MM that a stance starts from. The wiki gives it from 2016 on; it serves both rule sets.
pub fn stance_mm(stance: Stance) -> i64 {
    match stance {
        Stance::Offensive => 100,
        Stance::Advance => 80,
        Stance::Forward => 60,
        Stance::Neutral => 40,
        Stance::Guarded => 20,
        Stance::Defensive => 0,
    }
}

/// Everything that is known to move MM.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct Fighter {
    /// The attacker's stance.
    pub stance: Stance,
    /// What the attacker holds.
    pub hands: Hands,
    /// Training in the skill of a held weapon.
    pub weapon_training: RanksPerLevel,
    /// Training in Shield Use.
    pub shield_training: RanksPerLevel,
    /// What the attacker wears.
    pub armor: Armor,
    /// The light in the room.
    pub lighting: Lighting,
    /// Ranks of Specialization (Mastery, in 2012) in the strike at hand. There is none for jab.
    pub specialization_ranks: u8,
    /// Points for the defender's evade, block and parry, for which no formula is known.
    pub defender_modifier: i32,
}

builders!(Fighter {
    with_stance(stance: Stance);
    with_hands(hands: Hands);
    with_weapon_training(weapon_training: RanksPerLevel);
    with_shield_training(shield_training: RanksPerLevel);
    with_armor(armor: Armor);
    with_lighting(lighting: Lighting);
    with_specialization_ranks(specialization_ranks: u8);
    with_defender_modifier(defender_modifier: i32);
});

/// Estimates MM. The game adds a random part, so this is never exactly the number in a log.
pub fn multiplier(fighter: &Fighter, strike: Strike, rules: RuleSet) -> Explained<i64> {
    let start = stance_mm(fighter.stance);
    let mut mm = Tally::start(&STANCE, "{}", &[start], start);
    add_held_items(&mut mm, fighter, rules);
    add_brawling_weapons(&mut mm, fighter.hands, strike);
    mm.add(&ARMOR, fighter.armor.mm_penalty());
    mm.add(&LIGHTING, fighter.lighting.mm());
    if strike != Strike::Jab {
        mm.add(&SPECIALIZATION, rules.specialization_mm(fighter.specialization_ranks));
    }
    mm.add(&DEFENDER, fighter.defender_modifier.into());
    mm.finish()
}

fn add_held_items(mm: &mut Tally, fighter: &Fighter, rules: RuleSet) {
    if let Some(hand) = fighter.hands.weapon_hand() {
        add_trained(mm, hand.penalty(), fighter.weapon_training, &WEAPON, &WEAPON_BETWEEN);
    }
    let item = if rules == RuleSet::Wiki2012 { &ITEM_2012 } else { &ITEM_CURRENT };
    for held in fighter.hands.both() {
        match held {
            Held::Item => mm.add(item, rules.held_item_mm()),
            Held::Shield(shield) => {
                add_trained(mm, shield.penalty(), fighter.shield_training, &SHIELD, &SHIELD_BETWEEN);
            }
            Held::Empty | Held::Weapon | Held::Brawling(_) => {}
        }
    }
}

fn add_trained(
    mm: &mut Tally,
    penalty: TrainedPenalty,
    training: RanksPerLevel,
    listed: &'static Rule,
    between: &'static Rule,
) {
    mm.add(if training.column().is_some() { listed } else { between }, penalty.at(training));
}

fn add_brawling_weapons(mm: &mut Tally, hands: Hands, strike: Strike) {
    let mixed = hands.brawling_weapons(strike).count() == 2 && hands.right != hands.left;
    let rule = if mixed { &BRAWLING_MIXED } else { &BRAWLING };
    mm.add(rule, hands.ucs_mm(strike));
}
