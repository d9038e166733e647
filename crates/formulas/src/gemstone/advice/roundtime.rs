use crate::gemstone::{Adventurer, Skill, Stat};

/// Beyond these, no rule gives another second.
const MOST_BONUS: u16 = 150;
const MOST_ARMOR_RANKS: u16 = 150;

/// One way to take a second off an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextSecond {
    /// So much more bonus from Agility and Dexterity together.
    Quickness(u16),
    /// So many more ranks of Armor Use.
    ArmorUse(u16),
    /// So much more bonus from Strength, to draw a bow or to swing a second weapon.
    Strength(u16),
}

/// Each way to a shorter roundtime, with the least that it takes. There is none at the weapon's minimum.
pub fn next_seconds(adventurer: &Adventurer) -> Vec<NextSecond> {
    let Ok(now) = adventurer.roundtime() else { return Vec::new() };
    let least = |most: u16, raise: &dyn Fn(&mut Adventurer, u16)| {
        (1..=most).find(|&more| adventurer.what_if(|it| raise(it, more)).roundtime().is_ok_and(|then| then < now))
    };
    let of_stat = |stat| least(MOST_BONUS, &|it, more| *it.bonuses.entry(stat).or_default() += i32::from(more));
    let of_armor = least(MOST_ARMOR_RANKS, &|it, more| {
        it.skills.insert(Skill::ArmorUse, it.ranks(Skill::ArmorUse).saturating_add(more));
    });
    let ways = [
        of_stat(Stat::Agility).map(NextSecond::Quickness),
        of_armor.map(NextSecond::ArmorUse),
        of_stat(Stat::Strength).map(NextSecond::Strength),
    ];
    ways.into_iter().flatten().collect()
}
