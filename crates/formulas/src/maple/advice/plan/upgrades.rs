//! Which items are worth trying on.

use super::{FittingRoom, Goal, LEAST_GAIN, Upgrade};
use crate::maple::gear::{Bonus, Item, Piece, Slot, Source};
use crate::maple::{Character, Class, Fight, Passive, Weapon};

/// The items that a player would go and get.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Wanted {
    /// Where they may come from.
    pub sources: Vec<Source>,
    /// How far above the character's level they may be.
    pub levels_ahead: u32,
    /// The ids of items to leave out.
    pub hidden: Vec<u32>,
    /// Items whose own bonuses are known, such as one on sale. They are tried as they are, whatever their source.
    pub on_offer: Vec<Piece>,
}

impl Default for Wanted {
    /// What can be worn now, from the [ordinary](Source::ORDINARY) sources.
    fn default() -> Self {
        Self { sources: Source::ORDINARY.to_vec(), levels_ahead: 0, hidden: Vec::new(), on_offer: Vec::new() }
    }
}

/// Tries on each item that is `wanted`, scrolled like what `character` wears in its slot. It is `None` unless it gains,
/// or is on offer and can be worn.
pub fn upgrades(
    character: &Character,
    goal: &Goal,
    wanted: &Wanted,
) -> impl ExactSizeIterator<Item = Option<Upgrade>> + use<> {
    let mut room = FittingRoom::new(character, goal);
    let is_wanted = |item: &&Item| {
        wanted.sources.contains(&item.origin.source)
            && item.level <= character.level.saturating_add(wanted.levels_ahead)
            && !wanted.hidden.contains(&item.id)
            && wanted.on_offer.iter().all(|piece| piece.item.id != item.id)
            && item.suits(character.job)
            && item.gender.zip(character.gender).is_none_or(|(needed, own)| needed == own)
    };
    let listed = Item::all().iter().filter(is_wanted).map(|item| room.scrolled_alike(item));
    let pieces: Vec<Piece> =
        listed.filter(|it| can_help(character, &goal.fight, it)).chain(wanted.on_offer.clone()).collect();
    let on_offer = wanted.on_offer.clone();
    pieces
        .into_iter()
        .map(move |piece| room.try_on(piece).filter(|it| it.gain > LEAST_GAIN || on_offer.contains(&piece)))
}

/// Another type of weapon must go with the attack, and with the mastery that has been learned.
fn can_help(character: &Character, fight: &Fight, piece: &Piece) -> bool {
    use Bonus::*;
    let (item, job, held) = (piece.item, character.job, character.weapon_type());
    match item.slot {
        Slot::Ammo => item.weapon == held && fight.is_weapon_attack(),
        Slot::Weapon => {
            let held = if held == Weapon::None { job.usual_weapon() } else { held };
            let is_alike = match job.passive(Passive::WeaponMastery, held).filter(|it| it.works_with(held)) {
                Some(mastery) => mastery.works_with(item.weapon),
                None => {
                    item.weapon == held
                        || job.class() == Class::Magician
                        || !item.weapon.is_ranged() && !held.is_ranged()
                }
            };
            is_alike && fight.skill.iter().chain(&fight.charge).all(|learned| learned.skill.works_with(item.weapon))
        }
        _ => [Str, Dex, Int, Luk, Attack, Magic, Accuracy].iter().any(|&bonus| piece.bonuses[bonus] > 0),
    }
}
