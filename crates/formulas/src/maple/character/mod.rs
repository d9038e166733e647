//! The character: AP, gear, skills and server, and the stat window that they come to.

pub mod gear;
pub mod hp;
pub(crate) mod loadout;
mod starter;
pub(crate) mod stat_window;
pub(crate) mod totals;

use crate::Named;
use crate::maple::{Defender, Job, Passive, Passives, Server, StatWindow, Total, TypedTotals, Weapon};
use gear::{Gender, ItemBonuses, Outfit, Piece, Slot, Stat, Stats};

/// The most weapon attack or magic that counts.
pub(crate) const MOST_ATTACK: u32 = 1999;
/// The most weapon or magic defense that counts.
pub(crate) const MOST_DEFENCE: u32 = 1999;
/// The most accuracy or avoidability that counts.
pub(crate) const MOST_ACCURACY: u32 = 999;

/// A character, described by its parts, by the totals of its stat window, or by any mix of the two.
///
/// A total that is [typed](Self::typed) wins over its parts. Set a field to describe the character, and the typed
/// totals stay. Use [`changed`](Self::changed) to ask "what if", and they move.
///
/// ```
/// use endroll_formulas::maple::gear::Item;
/// use endroll_formulas::maple::{Character, Job, Passive};
///
/// let hermit = Character::new(Job::Hermit, 100).with_ap([4, 125, 4, 392]).wearing(Item::find("Zakum Helmet")?);
/// assert_eq!(hermit.stat_window().luk, 407);
///
/// // The game shows 420, with gear that is not named. Maple Warrior adds a tenth of the base.
/// let buffed = hermit.with_luk(420).changed(|it| it.passives[Passive::MapleWarrior] = 20);
/// assert_eq!(buffed.stat_window().luk, 459);
/// # Ok::<(), endroll_formulas::NotFound>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct Character {
    /// The job.
    pub job: Job,
    /// The level.
    pub level: u32,
    /// Base stats. One that is `None` is what its typed total leaves, or else 4.
    pub ap: Stats<Option<i32>>,
    /// The base stats and the free points together. With `None` it is all that the level has earned.
    pub ap_total: Option<i32>,
    /// The items that are named.
    pub outfit: Outfit,
    /// The type of weapon in hand. With `None` it is that of the outfit's weapon.
    pub weapon: Option<Weapon>,
    /// The weapon's speed before boosters, from 2 (fastest) to 9. With `None` it is the outfit's weapon's, or 6.
    pub weapon_speed: Option<u8>,
    /// With `None`, items of either gender can be worn.
    pub gender: Option<Gender>,
    /// With `None`, it is enough for any item.
    pub fame: Option<i32>,
    /// Levels of passives, and of the buffs that are on.
    pub passives: Passives,
    /// What the potions in effect give.
    pub potions: ItemBonuses,
    /// Totals as the game shows them, with gear and buffs in them.
    pub typed: TypedTotals,
    /// Where it plays.
    pub server: Server,
}

impl Default for Character {
    fn default() -> Self {
        Self::new(Job::Beginner, 1)
    }
}

builders!(Character {
    with_weapon(weapon: Weapon);
    with_weapon_speed(weapon_speed: u8);
    with_server(server: Server);
});

/// Gives the character a `with_*` method for each of these typed totals.
macro_rules! typed_builders {
    ($($method:ident: $total:ident;)+) => {
        impl Character {$(
            #[doc = concat!("The same, with [`Total::", stringify!($total), "`] as the game shows it.")]
            #[must_use]
            pub fn $method(mut self, total: u32) -> Self {
                self.typed[Total::$total] = Some(total);
                self
            }
        )+}
    };
}

typed_builders! {
    with_str: Str;
    with_dex: Dex;
    with_int: Int;
    with_luk: Luk;
    with_attack: Attack;
    with_magic: Magic;
    with_accuracy: Accuracy;
    with_hp: Hp;
}

impl Character {
    /// A character with 4 in each stat, bare hands and no skills, in the original game.
    pub fn new(job: Job, level: u32) -> Self {
        Self {
            job,
            level,
            ap: Stats::default(),
            ap_total: None,
            outfit: Outfit::default(),
            weapon: None,
            weapon_speed: None,
            gender: None,
            fame: None,
            passives: Passives::default(),
            potions: ItemBonuses::default(),
            typed: TypedTotals::default(),
            server: Server::default(),
        }
    }

    /// The same, with this base STR, DEX, INT and LUK.
    #[must_use]
    pub fn with_ap(self, base: [i32; 4]) -> Self {
        Self { ap: Stats(base.map(Some)), ..self }
    }

    /// The same, with a passive skill or a buff at `level`.
    #[must_use]
    pub fn with_passive(mut self, passive: Passive, level: u8) -> Self {
        self.passives[passive] = level;
        self
    }

    /// The same, with an [`Item`](gear::Item) or a [`Piece`] [put on](Outfit::put_on). A weapon brings its type and speed.
    #[must_use]
    pub fn wearing(mut self, piece: impl Into<Piece>) -> Self {
        let piece = piece.into();
        if piece.item.slot == Slot::Weapon {
            (self.weapon, self.weapon_speed) = (None, None);
        }
        self.outfit.put_on(piece);
        self
    }

    /// The type of weapon in hand.
    pub fn weapon_type(&self) -> Weapon {
        self.weapon.or(self.outfit.item(Slot::Weapon).map(|item| item.weapon)).unwrap_or_default()
    }

    /// The base stats and the free points together.
    pub fn ability_points(&self) -> i32 {
        self.ap_total.unwrap_or_else(|| gear::ability_points(self.job, self.level))
    }

    /// The totals that its attacks go by.
    pub fn stat_window(&self) -> StatWindow {
        self.loadout().window
    }

    /// The character as a monster's target.
    pub fn defender(&self) -> Defender {
        self.defender_with(&self.loadout())
    }

    /// The same, with `points` added to its base stats, or taken from them. Typed totals move.
    #[must_use]
    pub fn with_ap_moved(&self, points: Stats) -> Self {
        let loadout = self.loadout();
        self.changed(|it| {
            for &stat in Stat::ALL.iter().filter(|&&stat| points[stat] != 0) {
                let (base, total) = (loadout.base[stat], &mut it.typed[Total::from(stat)]);
                match total {
                    // Its base is only inferred, and may hold gear that is not named.
                    Some(total) if self.ap[stat].is_none() => {
                        let of = |base| loadout.bonuses.total_stat(stat, base, 0);
                        *total = total.saturating_add_signed(of(base + points[stat]) - of(base));
                    }
                    _ => it.ap[stat] = Some(base + points[stat]),
                }
            }
        })
    }
}

impl From<&Character> for StatWindow {
    fn from(character: &Character) -> Self {
        character.stat_window()
    }
}

impl From<Character> for StatWindow {
    fn from(character: Character) -> Self {
        character.stat_window()
    }
}
