//! One attack of each kind, from an adventurer and a foe.

use super::Adventurer;
use crate::gemstone::unarmed::{self, Mm, Strike, Uaf, Udf};
use crate::gemstone::warding::{Cast, Cs, Cva, Td};
use crate::gemstone::weapon::{self, As, DamageType, Ds, Weapon, WeaponKind, defensive_strength};
use crate::gemstone::{Armor, ArmorGroup, Defense, Foe, Need, NoFight, UNDEAD_RESISTANCE};

impl Adventurer {
    /// An unaimed attack with their weapon or bolt, on the foe in this armor.
    pub fn weapon_attack(&self, foe: &Foe, armor: Armor) -> Result<weapon::Attack, NoFight> {
        if let Some(conflict) = self.conflict() {
            return Err(NoFight::Impossible(conflict));
        }
        let attack = weapon::Attack {
            avd: self.given.avd,
            df: self.given.df,
            damage_type: self.armed.damage_type,
            lore_ranks: self.bolt_lore_ranks(),
            ..self.swing(self.gear.weapon, self.attack_strength()?, foe, armor)?
        };
        if attack.weapon.is_none() && attack.avd.is_none() {
            return Err(Need::Weapon.into());
        }
        if foe.fire_immune && attack.damage_types().any(|(kind, _)| kind == DamageType::Fire) {
            return Err(NoFight::ImmuneToFire);
        }
        Ok(attack.with_weighting(attack.weighting.saturating_add(self.gear.weighting)))
    }

    /// An unaimed attack with their second weapon, if they have one.
    pub fn left_attack(&self, foe: &Foe, armor: Armor) -> Result<Option<weapon::Attack>, Need> {
        let swing = |weapon| self.swing(Some(weapon), self.left_attack_strength()?, foe, armor);
        self.gear.left_weapon.map(swing).transpose()
    }

    /// An unaimed jab, punch, grapple or kick, on the foe in this armor.
    pub fn unarmed_attack(&self, strike: Strike, foe: &Foe, armor: ArmorGroup) -> Result<unarmed::Attack, Need> {
        let uaf = Uaf(self.uaf(strike)? as u32);
        let udf = Udf::new(foe.defense(Defense::Udf)?.max(0) as u32).unwrap_or(Udf::MIN);
        Ok(unarmed::Attack::new(uaf, udf, Mm(self.mm(strike, foe) as i32))
            .with_strike(strike)
            .with_hands(self.gear.hands)
            .with_tier(self.unarmed.tier)
            .with_target_armor(armor)
            .with_resistance(self.resisted_by(foe)))
    }

    /// A warding spell of their circle, on the foe in this armor.
    pub fn cast(&self, foe: &Foe, armor: Armor) -> Result<Cast, Need> {
        let (cs, td) = (self.casting_strength()?, foe.defense(Defense::Td(self.circle))?);
        Ok(Cast::new(Cs(cs as i32), Td(td), Cva(foe.cva(armor) as i32)))
    }

    fn swing(
        &self,
        weapon: Option<&'static Weapon>,
        strength: i64,
        foe: &Foe,
        armor: Armor,
    ) -> Result<weapon::Attack, Need> {
        let ds = defensive_strength(foe.defense_against(weapon)?, foe.conditions).value;
        let is_described = foe.creature.is_some() || foe.undead;
        let is_bolt = weapon.is_some_and(|weapon| weapon.kind == WeaponKind::Bolt);
        Ok(weapon::Attack {
            weapon: weapon.map(|it| if is_described { it.against(foe.undead) } else { it }),
            die: self.armed.die,
            bonus: self.armed.roll_bonus,
            weighting: weapon.map_or(0, |weapon| self.natural_weighting(weapon)),
            target_armor: armor,
            padding: foe.padding,
            non_corporeal: foe.non_corporeal,
            crit_immune: foe.crit_immune,
            resistance: if is_bolt { 0 } else { self.resisted_by(foe) },
            ..weapon::Attack::new(As(strength as i32), Ds(ds as i32))
        })
    }

    fn resisted_by(&self, foe: &Foe) -> u8 {
        if foe.undead && !self.gear.blessed { UNDEAD_RESISTANCE } else { 0 }
    }
}
