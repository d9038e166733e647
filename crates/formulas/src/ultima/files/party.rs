//! The party of a save. The game's files say what an item is; where they are silent, the built-in lists do.

use super::{Carried, FileKind, GameFiles, Save, SavedCharacter, records};
use crate::Named;
use crate::ultima::tables::{self, Game, Slot};
use crate::ultima::{Armor, Arms, Item, Member, Outfit, Party, Spot};

/// The first shape that neither game has. The built-in list has all of The Black Gate's own weapons, but no mod's.
const FIRST_MOD_SHAPE: u16 = 1024;

impl Save {
    /// The living party as a fight would find them, with everything in their packs as spare.
    pub fn party(&self, files: &GameFiles) -> Party {
        let (members, packs): (Vec<_>, Vec<_>) = self.present().map(|it| it.member(self.game, files)).unzip();
        Party { game: self.game, members, spare: packs.concat(), gold: self.gold().unwrap_or(0) }
    }
}

impl SavedCharacter {
    /// This character once Exult has [readied](Member::ready) their weapon and shield, and what else they carry.
    pub fn member(&self, game: Game, files: &GameFiles) -> (Member, Vec<Item>) {
        let mut member = Member::new(&self.name, self.fighter).with_training_points(self.training_points);
        if let Some(kind) = files.monsters.get(self.shape).map(records::fighter) {
            let fighter = &mut member.fighter;
            (fighter.natural_armor, fighter.immune, fighter.vulnerable) =
                (kind.natural_armor, kind.immune, kind.vulnerable);
            (fighter.resists, fighter.cannot_die) = (kind.resists, kind.cannot_die);
        }
        let mut pack = Vec::new();
        for carried in self.items.iter().filter(|it| !it.is_locked_away && !files.is_out_of_charges(game, it)) {
            match (files.item(game, carried.shape), carried.spot) {
                // Food or a lamp in the off hand keeps a shield out of it.
                (None, Some(Spot::OffHand)) => _ = member.outfit.put(Spot::OffHand, Item::new("", Slot::Other)),
                (None, _) => {}
                (Some(item), None) => pack.push(item),
                (Some(item), Some(spot)) => {
                    let item =
                        Item { slot: if item.slot == Slot::Other { slot_at(spot, &item) } else { item.slot }, ..item };
                    // The Black Gate keeps gloves at the first ring's spot.
                    member
                        .outfit
                        .put(if item.slot == Slot::Hands && spot == Spot::LeftRing { Spot::Hands } else { spot }, item);
                }
            }
        }
        member.has_unknown_weapon =
            !member.outfit.is_armed() && self.items.iter().any(|it| files.may_be_unknown_weapon(game, it));
        member.ready(&mut pack);
        for &spot in Spot::ALL {
            let is_in_use = |item: &Item| match spot {
                Spot::WeaponHand => !member.has_unknown_weapon && (member.outfit.is_armed() || !item.armor.is_none()),
                Spot::Quiver => member.outfit.get(Spot::WeaponHand).is_some_and(|weapon| weapon.fires(item)),
                _ => !item.armor.is_none(),
            };
            if !member.outfit.get(spot).is_none_or(is_in_use) {
                pack.extend(member.outfit.take(spot));
            }
        }
        pack.retain(|item| item.slot != Slot::Other);
        (member, pack)
    }
}

/// Armor of no known kind belongs where it is worn.
fn slot_at(spot: Spot, item: &Item) -> Slot {
    let slot = Slot::ALL.iter().copied().find(|slot| slot.spots().contains(&spot));
    slot.filter(|_| item.arms.is_none() && !item.armor.is_none()).unwrap_or(Slot::Other)
}

impl GameFiles {
    /// What a shape is in a fight, if anything. It keeps its listed id where the files agree with the lists.
    pub fn item(&self, game: Game, shape: u16) -> Option<Item> {
        let listed = Item::with_shape(game, shape);
        let mut item = listed.clone().unwrap_or_else(|| Item::new(format!("Shape {shape}"), Slot::Other));
        if let Some(arms) = self.weapon(shape) {
            let known = item.arms.unwrap_or_default();
            item.arms = Some(Arms {
                ammo: if arms.fires.is_some() { Default::default() } else { arms.ammo },
                two_handed: self.is_two_handed(shape).unwrap_or(known.two_handed),
                single_use: known.single_use,
                ..arms
            });
        } else if let Some(record) = self.ammo.get(shape).filter(|_| item.arms.is_none()) {
            let is_fired = self.weapons.iter().any(|(_, weapon)| records::family(weapon) == records::family(record));
            let kind = records::ammo_kind(records::family(record)).filter(|_| is_fired || item.ammo.is_some());
            item.ammo = kind.map(|kind| (kind, records::ammo(record)));
        }
        item.armor = self.armor.get(shape).map_or(item.armor, records::armor);
        if listed.is_none() {
            let is_shield = item.arms.is_none() && !item.armor.is_none();
            item.slot = match self.ready.get(shape).map(|record| records::slot(record, game)) {
                _ if item.ammo.is_some() => Slot::Quiver,
                Some(Slot::Weapon) if is_shield => Slot::Shield,
                Some(slot) => slot,
                None if item.arms.is_some() && self.monsters.get(shape).is_none() => Slot::Weapon,
                None => Slot::Other,
            };
        }
        if listed.as_ref() != Some(&item) {
            item.id = None;
            item.name = self.name(shape).map_or(item.name, |name| name.to_owned().into());
        }
        (item.arms.is_some() || item.ammo.is_some() || !item.armor.is_none()).then_some(item)
    }

    /// Every item that the files describe and a person can use, by shape.
    pub fn items(&self, game: Game) -> Vec<(u16, Item)> {
        let mut shapes: Vec<u16> = [&self.weapons, &self.ammo, &self.armor]
            .iter()
            .flat_map(|table| table.iter().map(|(shape, _)| shape))
            .collect();
        shapes.sort_unstable();
        shapes.dedup();
        let items = shapes.into_iter().filter_map(|shape| Some((shape, self.item(game, shape)?)));
        items.filter(|(_, item)| item.slot != Slot::Other).collect()
    }

    /// What the pieces that more than half of a kind of creature spawn with give it. It needs EQUIP.DAT.
    pub fn usual_armor(&self, game: Game, creature: u16) -> Armor {
        let listed =
            self.monsters.get(creature).and_then(records::outfit_number).and_then(|number| self.outfits.get(number));
        let usual = listed.into_iter().flat_map(|record| records::outfit(record)).filter(|(_, percent)| *percent > 50);
        let mut pieces: Vec<Item> =
            usual.filter_map(|(shape, _)| self.item(game, shape)).filter(|it| !it.armor.is_none()).collect();
        // Of two pieces for one spot, the first in the list is put on.
        pieces.reverse();
        let mut outfit = Outfit::default();
        pieces.into_iter().for_each(|piece| _ = outfit.wear(piece));
        outfit.armor()
    }

    fn is_out_of_charges(&self, game: Game, carried: &Carried) -> bool {
        let listed = || tables::with_shape(tables::WEAPONS, game, carried.shape).is_some_and(|it| it.value.charged);
        carried.quality == 0 && self.weapons.get(carried.shape).map_or_else(listed, records::is_charged)
    }

    /// Whether something is where a weapon or its ammunition would be, and only a file that is not loaded could tell what it is.
    fn may_be_unknown_weapon(&self, game: Game, carried: &Carried) -> bool {
        let is_unlisted_weapon = game == Game::SerpentIsle || carried.shape >= FIRST_MOD_SHAPE;
        let missing_file = match carried.spot {
            Some(Spot::WeaponHand | Spot::Belt | Spot::BackWeapon) if is_unlisted_weapon => FileKind::Weapons,
            Some(Spot::Quiver) => FileKind::Ammo,
            _ => return false,
        };
        !carried.is_container
            && self.count(missing_file) == 0
            && self.item(game, carried.shape).is_none_or(|item| item.slot == Slot::Weapon && item.arms.is_none())
    }
}
