//! What a foe's attacks do to an adventurer. Each is taken at the highest AS or CS that it was seen with.

use super::{Foe, Need, Span};
use crate::Named;
use crate::gemstone::warding::{self, Cast, Cs, Cva, Sphere, Td};
use crate::gemstone::weapon::{self, As, Attack, DamageType, Ds, Weapon, WeaponKind};
use crate::gemstone::{Adventurer, Against, AttackKind, CreatureAttack};

/// What one attack does, misses included.
///
/// A figure is a range where the tables leave a choice: a spear in one hand or two, or a claw's type of damage.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Risk {
    /// The chance that it hits.
    pub hit_chance: Span,
    /// Its mean damage.
    pub damage: Span,
    /// The mean damage of a hit. It is 0 where there can be none.
    pub hit_damage: Span,
    /// The chance that it stuns.
    pub stun_chance: Span,
    /// The chance that its critical kills outright.
    pub death_chance: Span,
}

/// One physical attack or bolt of a foe.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Blow {
    /// In lower case: `claw`.
    pub name: &'static str,
    /// Its AS.
    pub strength: Option<i32>,
    /// What it does.
    pub risk: Result<Risk, Need>,
}

/// One warding spell of a foe. What it does once it lands is unpublished.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ward {
    /// In lower case: `bind (214)`.
    pub name: &'static str,
    /// Its CS.
    pub strength: Option<i32>,
    /// The chance that it lands. A spell of an unknown sphere meets the lowest TD.
    pub chance: Result<f64, Need>,
}

/// Every attack of one foe, against one adventurer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Danger {
    /// Its physical attacks and bolts.
    pub blows: Vec<Blow>,
    /// Its warding spells.
    pub wards: Vec<Ward>,
    /// The names of its maneuvers, whose odds are unpublished.
    pub maneuvers: Vec<&'static str>,
}

impl Danger {
    /// Works out each attack that the foe is known to make.
    pub fn of(foe: &Foe, adventurer: &Adventurer) -> Self {
        let attacks = foe.creature.map_or(&[][..], |creature| creature.attacks);
        let of_kind = |kinds: &'static [AttackKind]| attacks.iter().filter(|attack| kinds.contains(&attack.kind));
        let listed = |attack: &CreatureAttack| {
            blow(attack.name, attack.strength.map(i32::from), &attack.weapons().collect::<Vec<_>>(), adventurer)
        };
        Self {
            blows: match foe.blow {
                Some((strength, weapon)) => vec![blow(weapon.short_name(), Some(strength), &[weapon], adventurer)],
                None => of_kind(&[AttackKind::Physical, AttackKind::Bolt]).map(listed).collect(),
            },
            wards: of_kind(&[AttackKind::Warding]).map(|attack| ward(attack, adventurer)).collect(),
            maneuvers: of_kind(&[AttackKind::Maneuver]).map(|attack| attack.name).collect(),
        }
    }

    /// Each figure at its highest over the foe's blows. It is unknown if one of them is, or none is on record.
    pub fn worst(&self) -> Result<Risk, Need> {
        let risks: Vec<Risk> = self.blows.iter().map(|blow| blow.risk).collect::<Result<_, _>>()?;
        risks.into_iter().reduce(|one, other| one.combine(other, Span::max)).ok_or(Need::FoesAttack)
    }

    /// The chance of its likeliest warding spell, which is 0 where it has none.
    pub fn ward_chance(&self) -> Result<f64, Need> {
        self.wards.iter().try_fold(0.0, |most: f64, ward| Ok(most.max(ward.chance?)))
    }

    /// Whether [`worst`](Self::worst) is the whole danger: it has no maneuver, and no warding spell that can land.
    pub fn is_all_counted(&self) -> bool {
        self.worst().is_ok() && self.maneuvers.is_empty() && self.ward_chance() == Ok(0.0)
    }
}

impl Risk {
    fn of(attack: &Attack) -> Self {
        let outcome = weapon::resolve(attack);
        let chance = outcome.endrolls.hit_chance();
        let Some(wound) = outcome.hit.and_then(|hit| hit.wound) else { return Self::default() };
        let [hit_chance, damage, stun_chance, death_chance] =
            [1.0, wound.total_damage.mean(), wound.stun_chance, wound.fatal_chance]
                .map(|it| Span::exactly(chance * it));
        Self { hit_chance, damage, hit_damage: Span::exactly(wound.total_damage.mean()), stun_chance, death_chance }
    }

    fn combine(self, other: Self, both: fn(Span, Span) -> Span) -> Self {
        Self {
            hit_chance: both(self.hit_chance, other.hit_chance),
            damage: both(self.damage, other.damage),
            hit_damage: both(self.hit_damage, other.hit_damage),
            stun_chance: both(self.stun_chance, other.stun_chance),
            death_chance: both(self.death_chance, other.death_chance),
        }
    }
}

fn blow(name: &'static str, strength: Option<i32>, weapons: &[&'static Weapon], adventurer: &Adventurer) -> Blow {
    Blow { name, strength, risk: strength.ok_or(Need::FoesAttack).and_then(|it| risk(it, weapons, adventurer)) }
}

fn risk(strength: i32, weapons: &[&'static Weapon], adventurer: &Adventurer) -> Result<Risk, Need> {
    let mut attacks = Vec::new();
    for &weapon in weapons {
        let against = match weapon.kind {
            WeaponKind::Bolt => Against::Bolts,
            WeaponKind::Ranged | WeaponKind::Thrown => Against::Arrows,
            _ => Against::Melee,
        };
        let ds = Ds(adventurer.defensive_strength(against)? as i32);
        let attack = Attack::new(As(strength), ds).with_weapon(weapon).with_target_armor(adventurer.gear.armor);
        match weapon.damage_types {
            [] => attacks.extend(DamageType::PHYSICAL.map(|kind| attack.with_damage_type(kind))),
            _ => attacks.push(attack),
        }
    }
    attacks.iter().map(Risk::of).reduce(|one, other| one.combine(other, Span::cover)).ok_or(Need::FoesAttack)
}

fn ward(attack: &CreatureAttack, adventurer: &Adventurer) -> Ward {
    let strength = attack.strength.map(i32::from);
    let spheres = Sphere::ALL.iter().filter(|&&sphere| attack.circle().is_none_or(|circle| circle.sphere() == sphere));
    let chance_in = |sphere: Sphere| {
        let (cs, td) = (strength.ok_or(Need::FoesAttack)?, adventurer.target_defense(sphere)?);
        let cast = Cast::new(Cs(cs), Td(td as i32), Cva(adventurer.gear.cva() as i32));
        Ok(warding::resolve(&cast).endrolls.hit_chance())
    };
    let chance = spheres.copied().try_fold(0.0, |most: f64, sphere| chance_in(sphere).map(|chance| most.max(chance)));
    Ward { name: attack.name, strength, chance }
}
