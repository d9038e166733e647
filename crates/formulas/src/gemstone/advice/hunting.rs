//! What to hunt.

use std::cmp::Ordering;

use crate::gemstone::{
    Adventurer, Area, Armor, CREATURES, Creature, Danger, Foe, Lighting, Need, NoFight, Skill, Span, Town, unarmed,
    warding,
};
use crate::odds::chain::Unsolved;

/// The seconds that a cast takes.
const CAST_SECONDS: f64 = 3.0;
const DEADLY_CHANCE: f64 = 0.01;

named! {
    /// What an adventurer attacks with.
    pub enum Method {
        Unarmed = "unarmed", "Unarmed combat";
        Weapon = "weapon", "A weapon or bolt";
        /// What such a spell does is unpublished, so its fight is timed only until one lands.
        Spell = "spell", "A warding spell";
    }
}

impl Method {
    /// What this adventurer seems to fight with: their weapon, or else what they have a total for, or the most ranks in.
    pub fn likeliest(adventurer: &Adventurer) -> Self {
        let given = adventurer.given;
        let of_weapons =
            [Skill::Edged, Skill::Blunt, Skill::TwoHanded, Skill::Polearm, Skill::Ranged, Skill::SpellAiming];
        let weapon_ranks = of_weapons.map(|skill| adventurer.ranks(skill)).into_iter().chain(given.weapon_ranks).max();
        // Of several that are equal, the last wins.
        let evidence = [
            (Self::Weapon, given.attack_strength.is_some(), weapon_ranks.unwrap_or(0)),
            (Self::Spell, given.cs.is_some(), adventurer.circle_ranks(adventurer.circle)),
            (Self::Unarmed, given.uaf.is_some(), adventurer.ranks(Skill::Brawling)),
        ];
        match evidence.into_iter().max_by_key(|&(_, is_given, ranks)| (is_given, ranks)) {
            Some((method, ..)) if adventurer.gear.weapon.is_none() => method,
            _ => Self::Weapon,
        }
    }
}

named! {
    /// What a hunting list is in order of.
    pub enum Ranking {
        /// The least damage taken for a kill. Experience is capped by absorption, so speed gains little.
        Safe = "safe", "Safest first";
        /// The most experience for the time spent attacking.
        Fast = "fast", "Fastest first";
    }
}

/// A search among the creatures near an adventurer's level.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hunt {
    /// Who hunts.
    pub adventurer: Adventurer,
    /// What with.
    pub method: Method,
    /// How far below their level a creature may be.
    pub levels_below: u8,
    /// How far above.
    pub levels_above: u8,
    /// Only creatures near this town.
    pub town: Option<Town>,
    /// Only creatures of this area, whatever the town.
    pub area: Option<&'static Area>,
    /// The seconds between a creature's attacks. Nobody has published them, and they change no order.
    pub foe_seconds: f64,
    /// The light that they are fought in.
    pub lighting: Lighting,
    /// Creatures as the player knows them, in place of the tables' figures.
    pub own_foes: Vec<Foe>,
}

builders!(Hunt {
    with_town(town: Town);
    with_area(area: &'static Area);
});

/// One creature, with both directions of the fight.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Prey {
    /// Which one.
    pub creature: &'static Creature,
    /// What the fight was worked out against.
    pub foe: Foe,
    /// The experience of a kill, where both levels are known.
    pub experience: Option<i64>,
    /// The chance that the adventurer's main attack hits, or their spell lands.
    pub hit_chance: Result<Span, NoFight>,
    /// The mean time to the kill, or until a spell lands. The slow end is infinite where it may be out of reach.
    pub seconds: Result<Span, NoFight>,
    /// What its attacks do.
    pub danger: Danger,
    /// The mean damage taken in that time, if it always uses its worst blow and is never stunned.
    pub damage_taken: Result<Span, NoFight>,
}

impl Hunt {
    /// An estimate of [`foe_seconds`](Self::foe_seconds): the base roundtime that Lich lists for a bite.
    pub const FOE_SECONDS: f64 = 5.0;

    /// A search within five levels of the adventurer's, anywhere.
    pub fn new(adventurer: Adventurer, method: Method) -> Self {
        Self {
            adventurer,
            method,
            levels_below: 5,
            levels_above: 5,
            town: None,
            area: None,
            foe_seconds: Self::FOE_SECONDS,
            lighting: Lighting::Normal,
            own_foes: Vec::new(),
        }
    }

    /// Each creature of those levels and that place, or what has to be known of the adventurer first.
    pub fn prey(self) -> Result<impl ExactSizeIterator<Item = Prey>, NoFight> {
        let level = self.adventurer.level.ok_or(Need::Level)?;
        self.check_attack()?;
        let levels = level.saturating_sub(self.levels_below.into())..=level.saturating_add(self.levels_above.into());
        let is_anywhere = self.town.is_none() && self.area.is_none();
        let is_listed = |creature: &&Creature| {
            creature.level.is_some_and(|level| levels.contains(&level.into()))
                && (is_anywhere || creature.areas().any(|area| self.covers(area)))
        };
        let creatures: Vec<&Creature> = CREATURES.iter().filter(is_listed).collect();
        Ok(creatures.into_iter().map(move |creature| {
            let own = self.own_foes.iter().find(|foe| foe.creature.is_some_and(|own| own.id == creature.id));
            let mut foe = own.cloned().unwrap_or_else(|| creature.into());
            foe.conditions.lighting = self.lighting;
            self.against(creature, foe)
        }))
    }

    /// Whether an area is within the search.
    pub fn covers(&self, area: &Area) -> bool {
        self.area.map_or_else(|| self.town.is_none_or(|town| area.towns.contains(&town)), |only| only == area)
    }

    /// Both directions of the fight with one creature, as `foe` describes it.
    pub fn against(&self, creature: &'static Creature, foe: Foe) -> Prey {
        let hit_chance = self.hit_chance(&foe);
        let seconds = match self.method {
            Method::Unarmed => self.adventurer.time_unarmed(&foe).map(|time| time.seconds()),
            Method::Weapon => self.adventurer.time_with_weapon(&foe).map(|time| time.seconds()),
            Method::Spell => hit_chance.and_then(|chance| match chance.high {
                0.0 => Err(Unsolved::CannotHit.into()),
                _ => Ok(Span { low: CAST_SECONDS / chance.high, high: CAST_SECONDS / chance.low }),
            }),
        };
        let danger = Danger::of(&foe, &self.adventurer);
        // A foe that cannot hit deals nothing, however long the fight is.
        let taken = |damage: f64, seconds: f64| if damage == 0.0 { 0.0 } else { damage * seconds / self.foe_seconds };
        let damage_taken = seconds.and_then(|seconds| {
            let damage = danger.worst()?.damage;
            Ok(Span { low: taken(damage.low, seconds.low), high: taken(damage.high, seconds.high) })
        });
        let experience = self.adventurer.level.and_then(|level| creature.experience(level));
        Prey { creature, foe, experience, hit_chance, seconds, danger, damage_taken }
    }

    fn check_attack(&self) -> Result<(), NoFight> {
        let adventurer = &self.adventurer;
        match (self.method, adventurer.conflict()) {
            (Method::Unarmed, _) => _ = adventurer.uaf(adventurer.unarmed.strike)?,
            (Method::Spell, _) => _ = adventurer.casting_strength()?,
            (Method::Weapon, Some(conflict)) => return Err(NoFight::Impossible(conflict)),
            (Method::Weapon, None) => {
                adventurer.gear.weapon.ok_or(Need::Weapon)?;
                adventurer.attack_strength()?;
                if adventurer.gear.left_weapon.is_some() {
                    adventurer.left_attack_strength()?;
                    adventurer.left_chance().ok_or(Need::LeftChance)?;
                }
                adventurer.opening_round()?;
                adventurer.usual_round()?;
            }
        }
        Ok(())
    }

    fn hit_chance(&self, foe: &Foe) -> Result<Span, NoFight> {
        let adventurer = &self.adventurer;
        let chance_in = |armor: Armor| -> Result<f64, NoFight> {
            let endrolls = match self.method {
                Method::Unarmed => {
                    unarmed::resolve(&adventurer.unarmed_attack(adventurer.unarmed.strike, foe, armor.group)?).endrolls
                }
                Method::Weapon => adventurer.weapon_attack(foe, armor)?.endrolls(),
                Method::Spell => warding::resolve(&adventurer.cast(foe, armor)?).endrolls,
            };
            Ok(endrolls.hit_chance())
        };
        let chances: Vec<f64> = foe.armor_ends().into_iter().map(chance_in).collect::<Result<_, _>>()?;
        Span::over(chances).ok_or(Unsolved::Unsound.into())
    }
}

impl Prey {
    /// The experience for a minute of attacking. It leaves out walking, resting and a full mind.
    pub fn experience_a_minute(&self) -> Option<Span> {
        let (experience, seconds) = (60.0 * self.experience? as f64, self.seconds.ok()?);
        Some(Span { low: experience / seconds.high, high: experience / seconds.low })
    }

    /// Whether it can be advised: it teaches, it can surely be killed, and its whole danger is known.
    pub fn is_advisable(&self) -> bool {
        self.is_worth_killing() && self.danger.is_all_counted()
    }

    /// Whether one of its attacks may kill outright as often as 1 time in 100. That line is this crate's, not the game's.
    pub fn is_deadly(&self) -> bool {
        self.danger.worst().is_ok_and(|risk| risk.death_chance.high >= DEADLY_CHANCE)
    }

    /// An order for sorting, best first. A range counts at its worse end, and what is unknown never counts as good.
    pub fn better(&self, other: &Self, ranking: Ranking) -> Ordering {
        let slowness = |prey: &Self| -prey.experience_a_minute().map_or(0.0, |rate| rate.low);
        let taken = |prey: &Self| prey.damage_taken.map_or(f64::INFINITY, |damage| damage.high);
        let doubts = |prey: &Self| (prey.damage_taken.is_err(), !prey.danger.is_all_counted());
        let by_use = |prey: &Self| (prey.seconds.is_err(), !prey.is_worth_killing());
        let by_safety = doubts(self).cmp(&doubts(other)).then(taken(self).total_cmp(&taken(other)));
        let by_speed = slowness(self).total_cmp(&slowness(other));
        by_use(self).cmp(&by_use(other)).then(match ranking {
            Ranking::Safe => by_safety.then(by_speed),
            Ranking::Fast => by_speed.then(by_safety),
        })
    }

    fn is_worth_killing(&self) -> bool {
        self.experience_a_minute().is_some_and(|rate| rate.low > 0.0)
    }
}
