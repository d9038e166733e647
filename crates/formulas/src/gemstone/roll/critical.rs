use crate::Named;

named! {
    /// Where a blow lands.
    #[non_exhaustive]
    pub enum BodyPart {
        Head = "head", "Head";
        Neck = "neck", "Neck";
        Eye = "eye", "Eye";
        Chest = "chest", "Chest";
        Abdomen = "abdomen", "Abdomen";
        Back = "back", "Back";
        Arm = "arm", "Arm";
        Hand = "hand", "Hand";
        Leg = "leg", "Leg";
    }
}

impl BodyPart {
    /// The chance that an unaimed blow lands here. Source: one player's count of 240,868 hits, on the wiki in 2010.
    pub fn unaimed_chance(self) -> f64 {
        match self {
            Self::Head => 0.054,
            Self::Neck => 0.07,
            Self::Eye => 0.052,
            Self::Chest => 0.147,
            Self::Abdomen => 0.107,
            Self::Back => 0.121,
            Self::Arm => 0.198,
            Self::Hand => 0.095,
            Self::Leg => 0.156,
        }
    }
}

/// Where a blow lands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Aim {
    /// Anywhere, by [`BodyPart::unaimed_chance`].
    #[default]
    Unaimed,
    /// On this part.
    At(BodyPart),
}

impl Aim {
    /// The part that is aimed at, if any.
    pub fn part(self) -> Option<BodyPart> {
        match self {
            Self::Unaimed => None,
            Self::At(part) => Some(part),
        }
    }

    /// Each part that the blow can land on, with its chance.
    pub(in crate::gemstone) fn landings(self) -> impl Iterator<Item = (BodyPart, f64)> {
        BodyPart::ALL.iter().filter_map(move |&part| match self {
            Self::Unaimed => Some((part, part.unaimed_chance())),
            Self::At(aimed) => (aimed == part).then_some((part, 1.0)),
        })
    }
}

impl From<Option<BodyPart>> for Aim {
    fn from(part: Option<BodyPart>) -> Self {
        part.map_or(Self::Unaimed, Self::At)
    }
}

/// What one rank of critical does to one body part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Critical {
    /// Added to the raw damage.
    pub damage: u8,
    /// Whether it kills outright.
    pub fatal: bool,
    /// Rounds of stun.
    pub stun_rounds: u8,
    /// The wound that it leaves, from 0 to 3.
    pub wound_rank: u8,
    /// Seconds of roundtime that the target suffers.
    pub added_roundtime: u8,
    /// Whether it knocks the target down.
    pub knockdown: bool,
    /// Whether it takes the body part off.
    pub amputation: bool,
    /// Whether it silences.
    pub silence: bool,
    /// Whether it slows.
    pub slow: bool,
    /// Whether it puts the target to sleep.
    pub sleep: bool,
    /// Whether the sources disagree on one of its effects. They never do on damage or death.
    pub disputed: bool,
}
