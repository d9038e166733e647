//! A plausible character of any job and level, to start from.

use super::{Item, Outfit, Slot, Source, Stat, Stats, Wearer, ability_points, least_base_stats};
use crate::maple::{Class, Job, Scaling, Skill, Weapon};

/// Each line's attacks on one monster, with the later ones preferred. The choice is this crate's.
#[rustfmt::skip]
const MAIN_ATTACKS: [u32; 40] = [
    1001004, 1121008, 1221009, 1311001, 1311002,
    2001005, 2101004, 2111006, 2121006, 2201004, 2211003, 2221006, 2311004, 2321007,
    3001005, 3111006, 3121004, 3211006,
    4001334, 4001344, 4121007, 4201005,
    5001001, 5001003, 5101003, 5121007, 5210000, 5221007,
    11001002, 11111004, 12001003, 12101002, 13001003, 13111001, 14001004, 14111005, 15001001, 15111004,
    21000002, 21100001,
];

/// A character built as the guides of the time advised, with an ordinary weapon and no armor.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Starter {
    /// Base stats, with every point spent.
    pub base: Stats,
    /// The newest ordinary weapon that it can hold, and the best ammunition that shops sell.
    pub outfit: Outfit,
    /// Its usual attack on one monster.
    pub attack: Option<&'static Skill>,
}

impl Job {
    /// The stat that its damage grows with most, when it holds `weapon`.
    pub fn main_stat(self, weapon: Weapon) -> Stat {
        match weapon.multipliers(self).scaling {
            _ if self.class() == Class::Magician => Stat::Int,
            Scaling::Strength => Stat::Str,
            Scaling::Dexterity => Stat::Dex,
            Scaling::Luck => Stat::Luk,
        }
    }
}

impl Starter {
    /// For one who fights with this type of `weapon`.
    pub fn new(job: Job, level: u32, weapon: Weapon) -> Self {
        let base = base_stats(job, level, weapon);
        let wearer = Wearer::new(job, level, base);
        let usable = |slot: Slot| {
            let of_type = Item::all().iter().filter(move |item| item.slot == slot && item.weapon == weapon);
            of_type.filter(|&item| Outfit::from_iter([item.into()]).lacks(&wearer)[0].is_empty())
        };
        // Prizes and event weapons ask for no stats, and were added later, with higher ids.
        let is_ordinary = |item: &&Item| item.source == Source::Shop || !item.is_common() && item.needs.sum() > 0;
        let weapons = usable(Slot::Weapon).filter(|item| item.source != Source::Rare).filter(is_ordinary);
        let held = weapons.min_by_key(|item| (item.is_common(), std::cmp::Reverse(item.level)));
        let sold = usable(Slot::Ammo).filter(|item| item.source == Source::Shop);
        let ammo = sold.min_by_key(|item| -item.bonuses[super::Bonus::Attack]);
        let mut attacks = MAIN_ATTACKS.iter().rev().filter_map(|&id| Skill::with_id(id));
        Self {
            base,
            outfit: held.into_iter().chain(ammo).map(Into::into).collect(),
            attack: attacks.find(|skill| job.learns(skill) && skill.works_with(weapon)),
        }
    }
}

/// The second stat follows the level up to a cap, and the rest goes to the main one.
///
/// The rules are from RockSlasher's Spearman guide, StrategyWiki's magician and bowman builds, and MapleWiki's
/// Gunslinger guide. For thieves and Brawlers no guide of the time was found, so theirs follow weapons' requirements.
fn base_stats(job: Job, level: u32, weapon: Weapon) -> Stats {
    let (main, at) = (job.main_stat(weapon), level.min(255) as i32);
    let (second, wanted) = match (job.class(), main) {
        (Class::Magician, _) => (Stat::Luk, (at + 3).min(123)),
        (_, Stat::Dex) if weapon == Weapon::Bow => (Stat::Str, (at + 5).min(125)),
        (_, Stat::Dex) => (Stat::Str, at.min(120)),
        (Class::Thief, _) => (Stat::Dex, (2 * at).min(at + 40).min(160)),
        (Class::Pirate, _) => (Stat::Dex, at.min(120)),
        _ => (Stat::Dex, (2 * at).min(at + 30).min(80)),
    };
    let mut base = least_base_stats(job);
    let spare = |base: Stats| (ability_points(job, level) - base.sum()).max(0);
    base[second] += (wanted - base[second]).clamp(0, spare(base));
    base[main] += spare(base);
    base
}
