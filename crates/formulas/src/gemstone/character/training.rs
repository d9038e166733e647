//! What INFO and SKILLS list. Each name is the game's own.

named! {
    /// A character's ten statistics.
    #[non_exhaustive]
    pub enum Stat {
        Strength = "str", "Strength";
        Constitution = "con", "Constitution";
        Dexterity = "dex", "Dexterity";
        Agility = "agi", "Agility";
        Discipline = "dis", "Discipline";
        Aura = "aur", "Aura";
        Logic = "log", "Logic";
        Intuition = "int", "Intuition";
        Wisdom = "wis", "Wisdom";
        Influence = "inf", "Influence";
    }
}

named! {
    /// The skills that bear on a fight.
    pub enum Skill {
        Edged = "edged", "Edged Weapons";
        Blunt = "blunt", "Blunt Weapons";
        TwoHanded = "two-handed", "Two-Handed Weapons";
        Polearm = "polearm", "Polearm Weapons";
        Brawling = "brawling", "Brawling";
        Ranged = "ranged", "Ranged Weapons";
        Thrown = "thrown", "Thrown Weapons";
        SpellAiming = "spell-aiming", "Spell Aiming";
        TwoWeapon = "two-weapon", "Two Weapon Combat";
        MultiOpponent = "multi-opponent", "Multi Opponent Combat";
        Maneuvers = "maneuvers", "Combat Maneuvers";
        ArmorUse = "armor-use", "Armor Use";
        ShieldUse = "shield-use", "Shield Use";
        Dodging = "dodging", "Dodging";
        Ambush = "ambush", "Ambush";
        Perception = "perception", "Perception";
    }
}

impl Skill {
    /// The skills of weapons that are swung or thrust.
    pub const MELEE: [Self; 5] = [Self::Edged, Self::Blunt, Self::TwoHanded, Self::Polearm, Self::Brawling];
}

named! {
    /// The lores that strengthen a bolt or a spell.
    pub enum Lore {
        Air = "air", "Elemental Lore - Air";
        Earth = "earth", "Elemental Lore - Earth";
        Fire = "fire", "Elemental Lore - Fire";
        Water = "water", "Elemental Lore - Water";
        Blessings = "blessings", "Spiritual Lore - Blessings";
        Religion = "religion", "Spiritual Lore - Religion";
        Summoning = "summoning", "Spiritual Lore - Summoning";
        Demonology = "demonology", "Sorcerous Lore - Demonology";
        Manipulation = "manipulation", "Mental Lore - Manipulation";
        Telepathy = "telepathy", "Mental Lore - Telepathy";
        Transformation = "transformation", "Mental Lore - Transformation";
    }
}

/// The bonus that so many ranks of any skill give: 5 a rank for ten ranks, then 4, 3 and 2 for ten each, then 1.
pub fn skill_bonus(ranks: u16) -> i64 {
    let ranks = i64::from(ranks);
    ranks + ranks.min(10) + ranks.min(20) + ranks.min(30) + ranks.min(40)
}
