use super::Sphere;
use crate::Named;

named! {
    /// A list of spells. A creature has a TD of its own against each.
    #[non_exhaustive]
    pub enum Circle {
        MinorSpiritual = "minor-spiritual", "Minor Spiritual (100s)";
        MajorSpiritual = "major-spiritual", "Major Spiritual (200s)";
        Cleric = "cleric", "Cleric (300s)";
        MinorElemental = "minor-elemental", "Minor Elemental (400s)";
        MajorElemental = "major-elemental", "Major Elemental (500s)";
        Ranger = "ranger", "Ranger (600s)";
        Sorcerer = "sorcerer", "Sorcerer (700s)";
        Wizard = "wizard", "Wizard (900s)";
        Bard = "bard", "Bard (1000s)";
        Empath = "empath", "Empath (1100s)";
        MinorMental = "minor-mental", "Minor Mental (1200s)";
        Paladin = "paladin", "Paladin (1600s)";
    }
}

impl Circle {
    /// The circle of the spell with this number: 214 is Major Spiritual. Arcane spells and society powers have none.
    pub fn of_spell(number: u16) -> Option<Self> {
        const HUNDREDS: [u16; 12] = [1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12, 16];
        HUNDREDS.iter().position(|&hundred| hundred == number / 100).map(|place| Self::ALL[place])
    }

    /// The kind of magic that its spells are.
    pub fn sphere(self) -> Sphere {
        match self {
            Self::MinorSpiritual
            | Self::MajorSpiritual
            | Self::Cleric
            | Self::Ranger
            | Self::Empath
            | Self::Paladin => Sphere::Spiritual,
            Self::MinorElemental | Self::MajorElemental | Self::Wizard | Self::Bard => Sphere::Elemental,
            Self::Sorcerer => Sphere::Sorcerer,
            Self::MinorMental => Sphere::Mental,
        }
    }
}

impl Sphere {
    /// Its circles. The first stands for the sphere, and a missing TD is borrowed from them in this order.
    pub fn circles(self) -> &'static [Circle] {
        use Circle::*;
        match self {
            Self::Spiritual => &[MajorSpiritual, MinorSpiritual, Cleric, Empath, Ranger, Paladin],
            Self::Elemental => &[MajorElemental, MinorElemental, Wizard, Bard],
            Self::Sorcerer => &[Sorcerer],
            Self::Mental => &[MinorMental],
        }
    }
}
