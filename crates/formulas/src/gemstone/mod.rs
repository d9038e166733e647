//! GemStone IV. Every attack ends in an *endroll*, and hits when that is above 100.
//!
//! [`unarmed`], [`weapon`] and [`warding`] work out one attack from the numbers that a log prints. An [`Adventurer`] has
//! those numbers from training, gear and spells, and fights a [`Foe`]. [`advice`] searches over weapons and creatures.
//!
//! A damage factor (DF) is in thousandths throughout: 275 is the wiki's .275.
//!
//! ```
//! use endroll_formulas::gemstone::unarmed::{self, Attack, Mm, Uaf, Udf};
//!
//! let udf = Udf::new(246).expect("UDF is above 0");
//! let outcome = unarmed::resolve(&Attack::new(Uaf(418), udf, Mm(89)));
//! assert_eq!(outcome.roll(20).endroll, 171);
//! assert_eq!(outcome.game_line(20), "UAF: 418 vs UDF: 246 = 1.699 * MM: 89 + d100: 20 = 171");
//! ```

pub mod advice;
mod character;
mod data;
mod fight;
pub mod log;
mod roll;
mod sources;
pub mod unarmed;
pub mod warding;
pub mod weapon;

pub use character::{
    Adventurer, Against, AimOdds, Conflict, DefenseParts, Gear, Given, Lore, OtherBonuses, Skill, Stance, Stat,
    UnarmedStyle, WeaponStyle, skill_bonus,
};
pub use data::area::{AREAS, Area, Town};
pub use data::armor::{ARMORS, Armor, ArmorGroup};
pub use data::creature::{CREATURES, Creature, Defense, Observed};
pub use data::creature_attack::{AttackKind, CreatureAttack};
pub use data::spell::{Boost, SPELLS, Spell};
pub use fight::{Blow, Danger, Foe, KillTime, Need, NoFight, Risk, Span, Ward};
pub use roll::critical::{Aim, BodyPart, Critical};
pub use roll::endroll::{Endrolls, raw_damage};
pub use roll::lighting::Lighting;
pub use roll::resistance::{UNDEAD_RESISTANCE, after_resistance};
