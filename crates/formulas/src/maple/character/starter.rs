//! Guesses for what a player has not said: the AP, weapon and skills that the guides of the time advised.

use super::gear::{Bonus, Item, Outfit, Piece, SkillPoints, Slot, Source, Stat, Stats, Wearer, least_base_stats};
use crate::Named;
use crate::maple::{Character, Class, Job, LearnedSkill, Passive, Scaling, Skill, SkillKind, Total, Weapon};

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

/// The passives that a job keeps on, in the order that they get points. Final Attack is left out, as many players leave it.
#[rustfmt::skip]
const TRAINED: [Passive; 23] = {
    use Passive::*;
    [
        WeaponMastery, Expert, Beholder, Critical, StunMastery, Combo, AdvancedCombo, AdvancedCharge, Berserk,
        Amplification, ElementalBoost, ShadowPartner, Booster, SpellBooster, Amazon, NimbleBody,
        Achilles, PowerGuard, MagicGuard, Invincible, Resistance, MesoGuard, ShadowShifter,
    ]
};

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

    /// Its usual attack on one monster with `weapon`.
    pub fn main_attack(self, weapon: Weapon) -> Option<&'static Skill> {
        let mut attacks = MAIN_ATTACKS.iter().rev().filter_map(|&id| Skill::with_id(id));
        attacks.find(|skill| self.learns(skill) && skill.works_with(weapon))
    }

    /// Whether it has a use for this type of weapon. Any job can go without one, and a beginner can swing any.
    pub fn fights_with(self, weapon: Weapon) -> bool {
        weapon == Weapon::None || self.class() == Class::Beginner || self.main_attack(weapon).is_some()
    }

    /// The first charge that it learns for `weapon`.
    pub fn first_charge(self, weapon: Weapon) -> Option<&'static Skill> {
        self.skills().find(|skill| skill.kind == SkillKind::Charge && skill.works_with(weapon))
    }
}

impl Character {
    /// A character as the guides of the time built one, with its passives, an ordinary weapon and no armor.
    pub fn starter(job: Job, level: u32) -> Self {
        let mut character = Self::new(job, level);
        character.guess_stats_and_weapon();
        let mut attack = job.main_attack(character.weapon_type()).map(|skill| LearnedSkill { skill, level: u8::MAX });
        character.guess_passives(attack.as_mut_slice(), &[]);
        character
    }

    /// Fills in the type of weapon, each stat, the weapon and its ammunition, where they are not given.
    ///
    /// It changes nothing that is given, so it makes no difference in which order those were set.
    pub fn guess_stats_and_weapon(&mut self) {
        if self.weapon.is_none() && self.outfit.item(Slot::Weapon).is_none() {
            // Ordinary wands end before level 70.
            let is_magician = self.job.class() == Class::Magician;
            self.weapon = Some(if is_magician { Weapon::Staff } else { self.job.usual_weapon() });
        }
        let usual = self.usual_base_stats();
        for &stat in Stat::ALL {
            if self.typed[Total::from(stat)].is_none() {
                self.ap[stat] = self.ap[stat].or(Some(usual[stat]));
            }
        }
        // Stats beyond the usual bring no better weapon, so that trying one more point tries nothing else.
        let own = self.loadout().wearer.stats;
        let wearer = Wearer {
            gender: self.gender,
            ..Wearer::new(self.job, self.level, Stats::from_fn(|it| own[it].min(usual[it])))
        };
        for (slot, item) in usual_arms(&wearer, self.weapon_type()) {
            if self.outfit.item(slot).is_none() {
                self.outfit.pieces.extend(item.map(|item| Piece { is_guess: true, ..item.into() }));
            }
        }
    }

    /// Spends the level's SP: on `attacks`, which are lowered to what it can buy, on the passives that are `given`,
    /// and then on each passive that the job keeps on.
    pub fn guess_passives(&mut self, attacks: &mut [LearnedSkill], given: &[Passive]) {
        let (job, weapon) = (self.job, self.weapon_type());
        let own = |passive| job.passive(passive, weapon).filter(|skill| skill.works_with(weapon));
        let mut points = SkillPoints::new(job, self.level);
        for attack in attacks.iter_mut().filter(|attack| job.learns(attack.skill)) {
            attack.level = points.learn(attack.skill, attack.level).max(1);
        }
        // A buff that a party can cast may be somebody else's.
        for &passive in given.iter().filter(|passive| !passive.is_shared()) {
            if let Some(skill) = own(passive) {
                points.learn(skill, self.passives[passive]);
            }
        }
        for passive in TRAINED.into_iter().filter(|passive| !given.contains(passive)) {
            self.passives[passive] = own(passive).map_or(0, |skill| points.learn(skill, skill.top_level));
        }
    }

    /// The same character at a higher `level`, as `job`. Its new AP follow the guides, and typed totals move.
    #[must_use]
    pub fn grown_to(&self, job: Job, level: u32) -> Self {
        let weapon = self.weapon_type();
        let usual = |job, level| {
            let fresh = Self { weapon: Some(weapon), ..Self::new(job, level) };
            fresh.usual_base_stats()
        };
        let grown = self.changed(|it| (it.job, it.level, it.ap_total) = (job, level, None));
        grown.with_ap_moved(usual(job, level) - usual(self.job, self.level))
    }

    /// The base stats that are given, and the guides' for the rest. The main stat takes what is left.
    fn usual_base_stats(&self) -> Stats {
        let (main, least) = (self.job.main_stat(self.weapon_type()), least_base_stats(self.job));
        let mut base = Stats::from_fn(|stat| self.ap[stat].unwrap_or(least[stat]));
        let spare = |base: Stats| (self.ability_points() - base.sum()).max(0);
        let (second, wanted) = second_stat(self.job, self.level, self.weapon_type());
        let gear_needs =
            self.outfit.pieces.iter().filter(|piece| !piece.is_guess).copied().collect::<Outfit>().least_stat(second);
        let wanted = wanted.max(gear_needs.unwrap_or(0));
        if self.ap[second].is_none() {
            base[second] += (wanted - base[second]).clamp(0, spare(base));
        }
        if self.ap[main].is_none() {
            base[main] += spare(base);
        }
        base
    }
}

/// The newest ordinary weapon of this type that `wearer` can hold, and the best ammunition that shops sell.
fn usual_arms(wearer: &Wearer, weapon: Weapon) -> [(Slot, Option<&'static Item>); 2] {
    let usable = |slot: Slot| {
        let of_type = Item::all().iter().filter(move |item| item.slot == slot && item.weapon == weapon);
        of_type.filter(|&item| Outfit::from_iter([item.into()]).lacks(wearer)[0].is_empty())
    };
    // Prizes and event weapons ask for no stats, and were added later, with higher ids.
    let is_ordinary = |item: &&Item| match item.origin.source {
        Source::Shop => true,
        Source::Event | Source::Unknown => false,
        _ => !item.is_common() && item.needs.sum() > 0,
    };
    let held = usable(Slot::Weapon).filter(is_ordinary).min_by_key(|it| (it.is_common(), std::cmp::Reverse(it.level)));
    let sold = usable(Slot::Ammo).filter(|item| item.origin.source == Source::Shop);
    [(Slot::Weapon, held), (Slot::Ammo, sold.min_by_key(|item| -item.bonuses[Bonus::Attack]))]
}

/// The second stat follows the level up to a cap.
///
/// The rules are from RockSlasher's Spearman guide, StrategyWiki's magician and bowman builds, and MapleWiki's
/// Gunslinger guide. For thieves and Brawlers no guide of the time was found, so theirs follow weapons' requirements.
fn second_stat(job: Job, level: u32, weapon: Weapon) -> (Stat, i32) {
    let (main, at) = (job.main_stat(weapon), level.min(255) as i32);
    match (job.class(), main) {
        (Class::Magician, _) => (Stat::Luk, (at + 3).min(123)),
        (_, Stat::Dex) if weapon == Weapon::Bow => (Stat::Str, (at + 5).min(125)),
        (_, Stat::Dex) => (Stat::Str, at.min(120)),
        (Class::Thief, _) => (Stat::Dex, (2 * at).min(at + 40).min(160)),
        (Class::Pirate, _) => (Stat::Dex, at.min(120)),
        _ => (Stat::Dex, (2 * at).min(at + 30).min(80)),
    }
}
