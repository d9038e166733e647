//! The `with_*` methods of the inputs.

use super::fight::{Combatant, Fight, Side};
use super::{Ammo, Attack, DamageType, Effect, Fighter, Flag, RuleSet, Set, Status, Usage, Weapon};

builders!(Attack {
    with_rules(rules: RuleSet);
    with_difficulty(difficulty: i8);
    with_distance(distance: u8);
    with_hit_modifier(hit_modifier: i16);
    with_range_penalty(range_penalty: i16);
    with_ammo(ammo: Ammo);
});

builders!(Fighter {
    with_in_party(in_party: bool);
    with_strength(strength: u8);
    with_dexterity(dexterity: u8);
    with_intelligence(intelligence: u8);
    with_combat(combat: u8);
    with_health(health: i16);
    with_status(status: Set<Status>);
    with_armor(armor: u16);
    with_natural_armor(natural_armor: u8);
    with_armor_immune(armor_immune: Set<DamageType>);
    with_immune(immune: Set<DamageType>);
    with_vulnerable(vulnerable: Set<DamageType>);
    with_resists(resists: Set<Effect>);
    with_cannot_die(cannot_die: bool);
});

builders!(Weapon {
    with_damage_type(damage_type: DamageType);
    with_usage(usage: Usage);
    with_range(range: u8);
    with_flags(flags: Set<Flag>);
    with_effects(effects: Set<Effect>);
});

builders!(Ammo {
    with_damage(damage: u8);
    with_damage_type(damage_type: DamageType);
    with_flags(flags: Set<Flag>);
    with_effects(effects: Set<Effect>);
});

builders!(Combatant {
    with_ammo(ammo: Ammo);
    with_swing(swing: u8);
    with_single_use(single_use: bool);
});

builders!(Fight {
    with_difficulty(difficulty: i8);
    with_first(first: Side);
});
