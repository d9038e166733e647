//! MapleStory before Big Bang.

mod character;
mod element;
mod job;
mod monster;
mod packed;
mod passive;
mod skill;
mod weapon;

pub use character::{Bonuses, Character};
pub use element::{Element, Reaction};
pub use job::{Class, Job};
pub use monster::{Monster, MonsterGroup};
pub use passive::{Passive, Passives};
pub use skill::{Skill, SkillKind, SkillLevel, Version};
pub use weapon::{Multipliers, Scaling, Weapon};
