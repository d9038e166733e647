//! What a character is built from: ability points, skill points, equipment and potions.
//!
//! ```
//! use endroll_formulas::maple::Job;
//! use endroll_formulas::maple::gear::{Item, Lack, Outfit, Stat, Stats, Wearer};
//!
//! let [helmet, craven] = ["Zakum Helmet", "Red Craven"].map(Item::find);
//! let outfit: Outfit = [helmet, craven].into_iter().flatten().map(Into::into).collect();
//!
//! // The claw needs 140 DEX, and the helmet gives 15.
//! let hermit = Wearer::new(Job::Hermit, 100, Stats([4, 120, 4, 397]));
//! assert_eq!(outfit.lacks(&hermit), [vec![], vec![Lack::Stat(Stat::Dex, 5)]]);
//! ```

mod ability;
mod item;
mod outfit;
mod skill_points;
mod stats;

pub use ability::{AP_A_LEVEL, Potency, ability_points, least_base_stats};
pub use item::{Gender, Item, Origin, Potion, Slot, Source};
pub use outfit::{Lack, Outfit, Piece, RINGS, Wearer};
pub use skill_points::{SP_A_LEVEL, SkillPoints};
pub use stats::{Bonus, ItemBonuses, Stat, Stats};
