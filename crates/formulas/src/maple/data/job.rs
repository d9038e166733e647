use crate::maple::{Passive, Skill, Weapon};
use crate::{Named, NotFound};

named! {
    /// The family that a job belongs to.
    pub enum Class {
        Beginner = "beginner", "Beginner";
        Warrior = "warrior", "Warrior";
        Magician = "magician", "Magician";
        Bowman = "bowman", "Bowman";
        Thief = "thief", "Thief";
        Pirate = "pirate", "Pirate";
    }
}

named! {
    /// A job. Its id is the game's.
    #[non_exhaustive]
    pub enum Job {
        Beginner = "0", "Beginner";
        Warrior = "100", "Warrior";
        Fighter = "110", "Fighter";
        Crusader = "111", "Crusader";
        Hero = "112", "Hero";
        Page = "120", "Page";
        WhiteKnight = "121", "White Knight";
        Paladin = "122", "Paladin";
        Spearman = "130", "Spearman";
        DragonKnight = "131", "Dragon Knight";
        DarkKnight = "132", "Dark Knight";
        Magician = "200", "Magician";
        FireWizard = "210", "Wizard (F/P)";
        FireMage = "211", "Mage (F/P)";
        FireArchMage = "212", "Arch Mage (F/P)";
        IceWizard = "220", "Wizard (I/L)";
        IceMage = "221", "Mage (I/L)";
        IceArchMage = "222", "Arch Mage (I/L)";
        Cleric = "230", "Cleric";
        Priest = "231", "Priest";
        Bishop = "232", "Bishop";
        Archer = "300", "Archer";
        Hunter = "310", "Hunter";
        Ranger = "311", "Ranger";
        Bowmaster = "312", "Bowmaster";
        Crossbowman = "320", "Crossbowman";
        Sniper = "321", "Sniper";
        Marksman = "322", "Marksman";
        Rogue = "400", "Rogue";
        Assassin = "410", "Assassin";
        Hermit = "411", "Hermit";
        NightLord = "412", "Night Lord";
        Bandit = "420", "Bandit";
        ChiefBandit = "421", "Chief Bandit";
        Shadower = "422", "Shadower";
        Pirate = "500", "Pirate";
        Brawler = "510", "Brawler";
        Marauder = "511", "Marauder";
        Buccaneer = "512", "Buccaneer";
        Gunslinger = "520", "Gunslinger";
        Outlaw = "521", "Outlaw";
        Corsair = "522", "Corsair";
        Noblesse = "1000", "Noblesse";
        DawnWarrior1 = "1100", "Dawn Warrior (1st job)";
        DawnWarrior2 = "1110", "Dawn Warrior (2nd job)";
        DawnWarrior3 = "1111", "Dawn Warrior (3rd job)";
        BlazeWizard1 = "1200", "Blaze Wizard (1st job)";
        BlazeWizard2 = "1210", "Blaze Wizard (2nd job)";
        BlazeWizard3 = "1211", "Blaze Wizard (3rd job)";
        WindArcher1 = "1300", "Wind Archer (1st job)";
        WindArcher2 = "1310", "Wind Archer (2nd job)";
        WindArcher3 = "1311", "Wind Archer (3rd job)";
        NightWalker1 = "1400", "Night Walker (1st job)";
        NightWalker2 = "1410", "Night Walker (2nd job)";
        NightWalker3 = "1411", "Night Walker (3rd job)";
        ThunderBreaker1 = "1500", "Thunder Breaker (1st job)";
        ThunderBreaker2 = "1510", "Thunder Breaker (2nd job)";
        ThunderBreaker3 = "1511", "Thunder Breaker (3rd job)";
        Legend = "2000", "Legend";
        Aran1 = "2100", "Aran (1st job)";
        Aran2 = "2110", "Aran (2nd job)";
        Aran3 = "2111", "Aran (3rd job)";
        Aran4 = "2112", "Aran (4th job)";
    }
}

impl Job {
    /// The game's id. Its digits are the order (explorer, Cygnus, Aran), the class, the branch and the advancement.
    pub fn number(self) -> u32 {
        self.id().bytes().fold(0, |number, digit| 10 * number + u32::from(digit - b'0'))
    }

    /// Its class. Aran is a warrior.
    pub fn class(self) -> Class {
        Class::ALL[(self.number() / 100 % 10) as usize]
    }

    /// 0 for a beginner, then 1 to 4.
    pub(crate) fn advancement(self) -> u32 {
        match self.number() % 1000 {
            0 => 0,
            number if number % 100 == 0 => 1,
            number => 2 + number % 10,
        }
    }

    /// Whether it is neither a Cygnus Knight nor Aran.
    pub fn is_explorer(self) -> bool {
        self.number() < 1000
    }

    /// Whether it is a Noblesse or a Cygnus Knight.
    pub fn is_cygnus(self) -> bool {
        self.number() / 1000 == 1
    }

    /// Whether a character of this job and `level` has `passive` of its own, and needs nobody else to cast it.
    pub fn casts(self, passive: Passive, level: u32) -> bool {
        // Echo of Hero is the reward for reaching level 200.
        passive.versions().any(|skill| self.learns(skill)) && (passive != Passive::Echo || level >= 200)
    }

    /// Whether this job, or one that leads to it, learns `skill`.
    pub fn learns(self, skill: &Skill) -> bool {
        let (own, other) = (self.number(), skill.id / 10_000);
        other == 0 || other == own / 100 * 100 || (other / 10 == own / 10 && other <= own)
    }

    /// Every skill that it learns, earliest job first.
    pub fn skills(self) -> impl Iterator<Item = &'static Skill> {
        Skill::all().iter().filter(move |skill| self.learns(skill))
    }

    /// The job's skill of this name, in any case, or any job's skill of this id. Names repeat between jobs.
    ///
    /// # Errors
    /// If there is none. The error lists the job's skills.
    pub fn find_skill(self, name_or_id: &str) -> Result<&'static Skill, NotFound> {
        let by_name = || self.skills().find(|skill| skill.name.eq_ignore_ascii_case(name_or_id));
        let found = name_or_id.parse().ok().and_then(Skill::with_id).or_else(by_name);
        found.ok_or_else(|| NotFound::among("skill", name_or_id, self.skills().map(|skill| skill.name)))
    }

    /// Its own version of `passive`, for `weapon` where it has several.
    pub fn passive(self, passive: Passive, weapon: Weapon) -> Option<&'static Skill> {
        passive.versions().filter(|skill| self.learns(skill)).min_by_key(|skill| !skill.works_with(weapon))
    }

    /// The weapon that most players of this job hold.
    pub fn usual_weapon(self) -> Weapon {
        match (self.class(), self.branch()) {
            (Class::Beginner, _) => Weapon::OneHandedSword,
            (Class::Warrior, _) if self.is_aran() => Weapon::Polearm,
            (Class::Warrior, 3) => Weapon::Spear,
            (Class::Warrior, _) => Weapon::TwoHandedSword,
            (Class::Magician, _) => Weapon::Wand,
            (Class::Bowman, 2) => Weapon::Crossbow,
            (Class::Bowman, _) => Weapon::Bow,
            (Class::Thief, 2) => Weapon::Dagger,
            (Class::Thief, _) => Weapon::Claw,
            (Class::Pirate, 2) => Weapon::Gun,
            (Class::Pirate, _) => Weapon::Knuckle,
        }
    }

    /// Which second job it took, from 1. A Brawler is 1 and a Gunslinger 2.
    pub(crate) fn branch(self) -> u32 {
        self.number() / 10 % 10
    }

    pub(crate) fn is_aran(self) -> bool {
        self.number() >= 2100
    }
}
