use std::ops::{Index, IndexMut};
use std::sync::LazyLock;

use crate::Named;
use crate::maple::Skill;

named! {
    /// A skill that works beside the attack: a passive, a buff or a debuff.
    ///
    /// Skills that differ only by job or weapon, such as the weapon masteries, share one entry.
    #[non_exhaustive]
    pub enum Passive {
        WeaponMastery = "weapon_mastery", "Weapon mastery";
        /// Also Marksman Boost and High Mastery.
        Expert = "expert", "Bow Expert";
        Beholder = "beholder", "Beholder";
        /// Critical Shot, Critical Throw and Critical Punch.
        Critical = "critical", "Critical skill";
        StunMastery = "stun_mastery", "Stun Mastery";
        FinalAttack = "final_attack", "Final Attack";
        Combo = "combo", "Combo Attack";
        AdvancedCombo = "adv_combo", "Advanced Combo Attack";
        AdvancedCharge = "adv_charge", "Advanced Charge";
        /// Counts as active.
        Berserk = "berserk", "Berserk";
        Amplification = "amplification", "Element Amplification";
        ElementalBoost = "elemental_boost", "Elemental Boost";
        ShadowPartner = "shadow_partner", "Shadow Partner";
        Booster = "booster", "Weapon booster";
        SpellBooster = "spell_booster", "Spell Booster";
        Amazon = "amazon", "The Blessing of Amazon";
        /// Also Bullet Time and Quick Motion.
        NimbleBody = "nimble_body", "Nimble Body";
        SharpEyes = "sharp_eyes", "Sharp Eyes";
        SpeedInfusion = "speed_infusion", "Speed Infusion";
        MapleWarrior = "maple_warrior", "Maple Warrior";
        Echo = "echo", "Echo of Hero";
        Fairy = "fairy", "Blessing of the Fairy";
        Rage = "rage", "Rage";
        Enrage = "enrage", "Enrage";
        DragonBlood = "dragon_blood", "Dragon Blood";
        Hex = "hex", "Hex of the Beholder";
        Concentrate = "concentrate", "Concentrate";
        EnergyCharge = "energy_charge", "Energy Charge";
        Transformation = "transformation", "Transformation";
        SuperTransformation = "super_transformation", "Super Transformation";
        Meditation = "meditation", "Meditation";
        Bless = "bless", "Bless";
        Focus = "focus", "Focus";
        Threaten = "threaten", "Threaten";
        Disorder = "disorder", "Disorder";
        Taunt = "taunt", "Taunt";
        IronBody = "iron_body", "Iron Body";
        MagicArmor = "magic_armor", "Magic Armor";
        IronWill = "iron_will", "Iron Will";
        Battleship = "battleship", "Battleship";
        HyperBody = "hyper_body", "Hyper Body";
        /// Also High Defense.
        Achilles = "achilles", "Achilles";
        Guardian = "guardian", "Guardian";
        PowerGuard = "power_guard", "Power Guard";
        MagicGuard = "magic_guard", "Magic Guard";
        Invincible = "invincible", "Invincible";
        /// Also Partial Resistance.
        Resistance = "resistance", "Elemental Resistance";
        MesoGuard = "meso_guard", "Meso Guard";
        ShadowShifter = "shadow_shifter", "Shadow Shifter";
    }
}

impl Passive {
    /// The skills of every job that it stands for, explorers first.
    pub fn versions(self) -> impl Iterator<Item = &'static Skill> {
        static VERSIONS: LazyLock<Vec<Vec<&Skill>>> = LazyLock::new(|| {
            let versions = |&passive| Skill::all().iter().filter(|skill| skill.passive == Some(passive)).collect();
            Passive::ALL.iter().map(versions).collect()
        });
        VERSIONS[self as usize].iter().copied()
    }

    /// Whether a party member can supply it, whatever your job.
    pub fn is_shared(self) -> bool {
        use Passive::*;
        matches!(self, SharpEyes | SpeedInfusion | MapleWarrior | Echo | Rage | Meditation | Bless)
            || matches!(self, IronWill | HyperBody | Threaten | Disorder | Taunt)
    }
}

/// The level of each [`Passive`], indexed by it. 0 is unlearned or off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passives([u8; Passive::ALL.len()]);

impl Default for Passives {
    fn default() -> Self {
        Self([0; Passive::ALL.len()])
    }
}

impl Index<Passive> for Passives {
    type Output = u8;

    fn index(&self, passive: Passive) -> &u8 {
        &self.0[passive as usize]
    }
}

impl IndexMut<Passive> for Passives {
    fn index_mut(&mut self, passive: Passive) -> &mut u8 {
        &mut self.0[passive as usize]
    }
}
