//! `#/ultima/attack`: one fighter's attack on another in Ultima VII.

mod alternatives;
pub mod fields;
pub mod figures;
mod layout;
mod notices;
mod report;
mod sides;

use std::cell::OnceCell;

use endroll_formulas::explain::Explained;
use endroll_formulas::odds::{Dist, Kill};
use endroll_formulas::ultima::{Attack, Status};
use endroll_model::calculation::{Calculation, Damage};
use endroll_model::field::{Inputs, Needs};
use endroll_model::figure::{Answer, Goal};
use endroll_model::page::{Example, Page, PageKind, Question};
use endroll_model::report::Report;

pub use self::sides::swap_sides;
use crate::kill::Defeat;
use crate::ultima::character::fighter::{ARMOR, ATTACKER, COMBAT, DEFENDER, HEALTH, WEAPON_DAMAGE};

pub static PAGE: Page = Page {
    summary: "How often a blow lands, what it deals and how many it takes, in The Black Gate and Serpent Isle under Exult.",
    question: "What does one blow do?",
    examples: &[
        Example {
            name: "Avatar against a troll",
            keys: "attacker=avatar&weapon=sword&defender=gharl&defender.armor.torso=chain-armour\
                   &defender.armor.off_hand=wooden-shield",
        },
        Example {
            name: "Is magic armor safe?",
            keys: "attacker=forskis&weapon=two-handed-sword&defender=avatar&defender.weapon=magic-sword\
                   &defender.armor.head=magic-helm&defender.armor.neck=magic-gorget&defender.armor.torso=magic-armour\
                   &defender.armor.hands=magic-gauntlets&defender.armor.legs=magic-leggings\
                   &defender.armor.off_hand=magic-shield",
        },
        Example {
            name: "Sleep arrows",
            keys: "attacker=tseramed&weapon=bow&ammo=tseramed-arrow&distance=12&defender=one-eyed-marl",
        },
        Example { name: "Glass sword on Hook", keys: "attacker=avatar&weapon=glass-sword&defender=hook" },
    ],
    questions: &[
        Question::new("Combat to hit 29 in 30", &COMBAT.spec, &figures::HIT_CHANCE.spec, Goal::AtLeast(0.966))
            .in_row(&ATTACKER)
            .when(|inputs| fields::attack(inputs).is_ok_and(|attack| attack.hit_chance() < 1.0)),
        Question::new(
            "Weapon to knock out in 3 attacks",
            &WEAPON_DAMAGE.spec,
            &figures::ATTACKS_TO_FALL.spec,
            Goal::AtMost(3.0),
        )
        .in_row(&ATTACKER),
        Question::new("Armor to stop half the hits", &ARMOR.spec, &figures::HIT_ZERO_CHANCE.spec, Goal::AtLeast(0.5))
            .in_row(&DEFENDER),
        Question::new("Combat to dodge 3 in 4", &COMBAT.spec, &figures::HIT_CHANCE.spec, Goal::AtMost(0.25))
            .in_row(&DEFENDER)
            .when(|inputs| fields::attack(inputs).is_ok_and(|attack| attack.hit_chance() < 1.0)),
    ],
    layout: layout::LAYOUT,
    ..Page::new("ultima/attack", &crate::ultima::GAME, "Attack", PageKind::Calculator(&figures::ALL))
};

const KNOCK_OUT: Defeat = Defeat("knock out");

pub struct Blow {
    inputs: Inputs,
    attack: Attack,
    damage: OnceCell<Explained<Dist>>,
    knock_out: OnceCell<Kill>,
    kill: OnceCell<Kill>,
}

impl Blow {
    fn of(inputs: &Inputs, attack: Attack) -> Self {
        Self {
            inputs: inputs.clone(),
            attack,
            damage: OnceCell::new(),
            knock_out: OnceCell::new(),
            kill: OnceCell::new(),
        }
    }

    fn explained_damage(&self) -> &Explained<Dist> {
        self.damage.get_or_init(|| self.attack.damage())
    }

    /// The damage of a hit, if the target is in range.
    fn landed(&self) -> Option<&Dist> {
        self.attack.in_range().then(|| &self.explained_damage().value)
    }

    fn knock_out(&self) -> &Kill {
        self.knock_out.get_or_init(|| self.attack.attacks_to_knock_out())
    }

    fn kill(&self) -> &Kill {
        self.kill.get_or_init(|| self.attack.attacks_to_kill())
    }

    /// How near death an unconscious defender is cannot be told from their Strength.
    fn known_health(&self) -> Result<(), Needs> {
        let defender = &self.attack.defender;
        if defender.status.contains(Status::Unconscious) && defender.health.is_none_or(|health| health > 0) {
            return Err(self
                .inputs
                .row(&DEFENDER)
                .needs(&HEALTH, "Type the unconscious defender's health, which is 0 or less."));
        }
        Ok(())
    }

    fn of_hit(&self, read: &dyn Fn(&Dist) -> f64) -> Answer {
        Answer::or(self.landed().map(read), "Out of range")
    }
}

impl Calculation for Blow {
    fn from_inputs(inputs: &Inputs) -> Result<Self, Needs> {
        Ok(Self::of(inputs, fields::attack(inputs)?))
    }

    fn report(&self) -> Report {
        report::quick(self)
    }

    fn slow_report(&self) -> Report {
        report::slow(self)
    }

    fn damage(&self) -> Option<Damage> {
        Some(Damage::new("Damage", self.landed()?.clone(), self.attack.hit_chance()))
    }
}
