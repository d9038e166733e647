//! The `with_*` methods of the inputs.

use super::unarmed::{Hands, PromptChances, RanksPerLevel, RuleSet, Strike, Tier};
use super::warding::StatBonuses;
use super::weapon::{DamageType, Weapon};
use super::{Armor, ArmorGroup, BodyPart, Lighting, Stance, unarmed, warding, weapon};

builders!(unarmed::Attack {
    with_strike(strike: Strike);
    with_hands(hands: Hands);
    with_tier(tier: Tier);
    with_target_armor(target_armor: ArmorGroup);
    with_body_part(body_part: BodyPart);
    with_unaimed(unaimed: bool);
});

builders!(unarmed::Fight {
    with_crit_immune(crit_immune: bool);
    with_prompts(prompts: PromptChances);
    with_rules(rules: RuleSet);
});

builders!(unarmed::Fighter {
    with_stance(stance: Stance);
    with_hands(hands: Hands);
    with_weapon_training(weapon_training: RanksPerLevel);
    with_shield_training(shield_training: RanksPerLevel);
    with_armor(armor: Armor);
    with_lighting(lighting: Lighting);
    with_specialization_ranks(specialization_ranks: u8);
    with_defender_modifier(defender_modifier: i32);
});

builders!(unarmed::Training {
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

builders!(weapon::Attack {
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
    with_body_part(body_part: BodyPart);
    with_unaimed(unaimed: bool);
});

builders!(weapon::Training {
    with_weapon_ranks(weapon_ranks: u16);
    with_strength_bonus(strength_bonus: i32);
    with_maneuver_ranks(maneuver_ranks: u16);
    with_enchant(enchant: i32);
    with_other_bonus(other_bonus: i32);
    with_stance(stance: Stance);
});

builders!(weapon::Conditions {
    with_lighting(lighting: Lighting);
    with_stunned(stunned: bool);
    with_prone(prone: bool);
    with_bound(bound: bool);
});

builders!(warding::Cast {
    with_die(die: u8);
    with_bonus(bonus: i32);
});

builders!(warding::StatBonuses {
    with_aura(aura: i32);
    with_wisdom(wisdom: i32);
    with_discipline(discipline: i32);
});

builders!(warding::Caster {
    with_level(level: u16);
    with_circle_ranks(circle_ranks: u16);
    with_other_circle_ranks(other_circle_ranks: [u16; 3]);
    with_stats(stats: StatBonuses);
    with_other_bonus(other_bonus: i32);
});

builders!(warding::Defender {
    with_level(level: u16);
    with_stats(stats: StatBonuses);
    with_elemental_spells(elemental_spells: i32);
    with_spiritual_spells(spiritual_spells: i32);
    with_other_bonus(other_bonus: i32);
});
