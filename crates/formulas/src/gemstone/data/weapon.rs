use super::bolt::{Bolt, LoreCurve};
use super::lookup;
use crate::NotFound;
use crate::gemstone::weapon::DamageType;
use crate::gemstone::{ARMORS, Armor, ArmorGroup, Defense, Lore, Skill};

/// Every weapon, bolt spell and creature's attack, by skill.
///
/// Each figure is the majority of three players' tables: Character Planner, Lich and Whirlin's trainer.
pub static WEAPONS: &[Weapon] = &include!(concat!(env!("OUT_DIR"), "/gemstone_weapons.rs"));

named! {
    /// The families of weapon, mostly by the skill that they are used with.
    #[non_exhaustive]
    pub enum WeaponKind {
        Edged = "edged", "Edged";
        EdgedBrawling = "edged-brawling", "Edged and brawling";
        Blunt = "blunt", "Blunt";
        TwoHanded = "two-handed", "Two-handed";
        Polearm = "polearm", "Polearm";
        Brawling = "brawling", "Brawling";
        Ranged = "ranged", "Ranged";
        Thrown = "thrown", "Thrown";
        Bolt = "bolt", "Bolt spell";
        Natural = "natural", "Creature's attack";
    }
}

named! {
    /// How far the three tables agree on a weapon.
    #[non_exhaustive]
    pub enum Agreement {
        Agreed = "agreed", "Sources agree";
        Majority = "majority", "One source outvoted";
        /// A tie, settled for Character Planner. Bows follow Whirlin and the logs.
        Disputed = "disputed", "Sources disagree";
        OneSource = "one-source", "One source";
    }
}

/// What sets a weapon apart from others of its family.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::gemstone) enum Trait {
    TwoHanded,
    /// Strength does not shorten its roundtime, and neither aim nor hiding lengthens it.
    Crossbow,
    SteadiedByKneeling,
    /// It does not work in two-weapon combat.
    NeverPaired,
    RightHandOnly,
}

/// One row of the weapon table.
#[derive(Debug, PartialEq, Eq)]
pub struct Weapon {
    /// What links call it, such as `short-sword` or `minor-shock-901`.
    pub id: &'static str,
    /// What players call it, with a bolt's spell number.
    pub name: &'static str,
    /// Its family.
    pub kind: WeaponKind,
    /// How sure its figures are.
    pub agreement: Agreement,
    /// Each type that it deals, with its share of the hits in thousandths. Empty where nobody says.
    pub damage_types: &'static [(DamageType, u16)],
    /// What it adds to an aiming roll, where that is known. Source: Whirlin's trainer.
    pub aim_modifier: Option<i8>,
    /// The spell, if it is a bolt.
    pub bolt: Option<Bolt>,
    traits: &'static [Trait],
    /// With `;` between them.
    nicknames: &'static str,
    dfs: [u16; 5],
    /// Both cloth armors share the first.
    avds: [i8; 17],
    roundtimes: Option<(u8, u8)>,
}

impl Weapon {
    /// The weapon with this name or [nickname](Self::nicknames), in any case, or this id.
    pub fn by_name(name: &str) -> Result<&'static Self, NotFound> {
        let goes_by = |weapon: &&Self| weapon.nicknames().any(|nickname| nickname.eq_ignore_ascii_case(name));
        let found = lookup::find(WEAPONS, name, |weapon| [weapon.id, weapon.name]);
        found.or_else(|| WEAPONS.iter().find(goes_by)).ok_or_else(|| NotFound::new("weapon", name))
    }

    /// The other names that it is sold under: a battlesword is a two-handed sword. Source: Lich.
    pub fn nicknames(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.nicknames.split_terminator(';')
    }

    /// Those names in one text, with `;` between them.
    pub fn nicknames_text(&self) -> &'static str {
        self.nicknames
    }

    /// Its name without the part that tells two rows apart: `spear`, for `spear, two-handed`.
    pub fn short_name(&self) -> &'static str {
        self.name.split_once(',').map_or(self.name, |(short, _)| short)
    }

    /// Whether it works as one of two weapons.
    pub fn can_be_paired(&self) -> bool {
        self.is_melee() && self.kind != WeaponKind::Natural && !self.is_two_handed() && !self.has(Trait::NeverPaired)
    }

    /// The skills that it is used with: two for a katar, and none for a creature's attack.
    pub fn skills(&self) -> &'static [Skill] {
        match self.kind {
            WeaponKind::Edged => &[Skill::Edged],
            WeaponKind::EdgedBrawling => &[Skill::Edged, Skill::Brawling],
            WeaponKind::Blunt => &[Skill::Blunt],
            WeaponKind::TwoHanded => &[Skill::TwoHanded],
            WeaponKind::Polearm => &[Skill::Polearm],
            WeaponKind::Brawling => &[Skill::Brawling],
            WeaponKind::Ranged => &[Skill::Ranged],
            WeaponKind::Thrown => &[Skill::Thrown],
            WeaponKind::Bolt => &[Skill::SpellAiming],
            WeaponKind::Natural => &[],
        }
    }

    /// Whether it is swung or thrust, and not shot, thrown or cast.
    pub fn is_melee(&self) -> bool {
        !matches!(self.kind, WeaponKind::Ranged | WeaponKind::Thrown | WeaponKind::Bolt)
    }

    /// Whether it leaves no hand for a shield or a second weapon.
    pub fn is_two_handed(&self) -> bool {
        self.has(Trait::TwoHanded)
    }

    /// Whether kneeling raises its AS, as with the larger crossbows.
    pub fn is_steadied_by_kneeling(&self) -> bool {
        self.has(Trait::SteadiedByKneeling)
    }

    pub(in crate::gemstone) fn has(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }

    /// The row that applies to this kind of target. Holy Bolt has one for the living and one for the undead.
    pub fn against(&'static self, undead: bool) -> &'static Self {
        let [living, for_undead] = ["holy-bolt-306-living", "holy-bolt-306-undead"];
        if self.id != living && self.id != for_undead {
            return self;
        }
        Self::by_name(if undead { for_undead } else { living }).unwrap_or(self)
    }

    /// The DS that it is rolled against. No source says which a thrown weapon meets, so that gets the melee one.
    pub fn opposed_by(&self) -> Defense {
        match self.kind {
            WeaponKind::Ranged => Defense::RangedDs,
            WeaponKind::Bolt => Defense::BoltDs,
            _ => Defense::MeleeDs,
        }
    }

    /// Its damage factor against this armor, wherever the blow lands.
    pub fn df(&self, armor: ArmorGroup) -> i64 {
        self.dfs[armor as usize].into()
    }

    /// Attack versus defense: what it adds to a roll against this armor.
    pub fn avd(&self, armor: Armor) -> i64 {
        self.avds[usize::from(armor.asg.saturating_sub(4))].into()
    }

    /// The armors that it has this AvD against. A logged roll thus tells what the target wears.
    pub fn armors_with_avd(&self, avd: i64) -> Vec<Armor> {
        ARMORS.iter().copied().filter(|&armor| self.avd(armor) == avd).collect()
    }

    /// Its base roundtime in seconds, before stats and encumbrance.
    pub fn roundtime(&self) -> Option<u8> {
        self.roundtimes.map(|(base, _)| base)
    }

    /// The seconds of roundtime that no speed gets it below.
    pub fn min_roundtime(&self) -> Option<u8> {
        self.roundtimes.map(|(_, least)| least)
    }
}
