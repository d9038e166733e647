//! GemStone IV. Every attack ends in an *endroll*, and hits when that is above 100.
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

mod area;
mod armor;
mod builders;
mod creature;
mod creature_attack;
mod critical;
mod endroll;
mod lighting;
pub mod log;
mod lookup;
mod roll_line;
mod sources;
mod stance;
pub mod unarmed;
pub mod warding;
pub mod weapon;

pub use area::{AREAS, Area, Town};
pub use armor::{ARMORS, Armor, ArmorGroup};
pub use creature::{CREATURES, Creature, Defense, Observed};
pub use creature_attack::{AttackKind, CreatureAttack};
pub use critical::{BodyPart, Critical};
pub use endroll::{Endrolls, raw_damage};
pub use lighting::Lighting;
pub use stance::Stance;
