use super::Sphere;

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
