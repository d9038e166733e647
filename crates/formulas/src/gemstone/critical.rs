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

/// What one rank of critical does to one body part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
