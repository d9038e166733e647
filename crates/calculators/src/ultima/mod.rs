//! `#/ultima/attack`: one fighter's attack on another in Ultima VII.

mod alternatives;
pub mod fields;
mod notices;
mod own_files;
mod pickers;
mod report;
mod side;

use std::cell::OnceCell;

use endroll_formulas::Named;
use endroll_formulas::explain::Explained;
use endroll_formulas::odds::{Dist, Kill};
use endroll_formulas::ultima::{Attack, Effect};
use fields::defender;
pub use own_files::OwnFiles;
pub use side::{Side, swap_sides};

use crate::calculator::{Calculation, Calculator, Damage, Example, Game, OwnTarget, Question};
use crate::figure::{Answer, Figure, Unit};
use crate::inputs::Inputs;
use crate::kill::{Goal, KILL};
use crate::report::Report;

pub static GAME: Game = Game {
    id: "ultima",
    name: "Ultima VII",
    short_name: "Ultima",
    summary: "Hits, damage and attacks to kill in The Black Gate and Serpent Isle, as Exult plays them.",
    is_target: |field| field.key.starts_with("defender"),
};

pub static CALCULATOR: Calculator = Calculator {
    summary: "How often a blow lands, what it deals and how many it takes, in The Black Gate and Serpent Isle under Exult.",
    fields: fields::ALL,
    figures: &[
        &ATTACK_MEAN,
        &HIT_CHANCE,
        &HIT_ZERO_CHANCE,
        &HIT_MEAN,
        &ATTACKS_TO_FALL,
        &ATTACKS_TO_KILL,
        &Figure::new("hit_min", "Least damage of a hit", Unit::Number).up_to(&HIT_MAX, "Damage of a hit"),
        &HIT_MAX,
        &Figure::new("hit_fall_chance", "A hit fells or kills", Unit::Chance),
        &Figure::new("hit_kill_chance", "A hit kills", Unit::Chance),
        &Figure::new("farthest", "Reach in tiles", Unit::Number),
        &Figure::new("wait_frames", "Frames between attacks", Unit::Number).less_is_better(),
        &Figure::new("sleep_chance", "A hit puts to sleep", Unit::Chance),
        &Figure::new("charm_chance", "A hit charms", Unit::Chance),
        &Figure::new("curse_chance", "A hit curses", Unit::Chance),
        &Figure::new("poison_chance", "A hit poisons", Unit::Chance),
        &Figure::new("paralyze_chance", "A hit paralyzes", Unit::Chance),
        &Figure::new("magebane_chance", "A hit drains magic", Unit::Chance),
    ],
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
        Question {
            label: "Combat to hit 29 in 30",
            keys: "solve=attacker.combat&figure=hit_chance&at_least=0.966",
            offered: |inputs| fields::attack(inputs).hit_chance() < 1.0,
        },
        Question {
            label: "Weapon to fell in 3 attacks",
            keys: "solve=weapon.damage&figure=attacks_to_fall&at_most=3",
            offered: |_| true,
        },
        Question {
            label: "Armor to stop half the hits",
            keys: "solve=defender.armor&figure=hit_zero_chance&at_least=0.5",
            offered: |_| true,
        },
        Question {
            label: "Combat to dodge 3 in 4",
            keys: "solve=defender.combat&figure=hit_chance&at_most=0.25",
            offered: |inputs| fields::attack(inputs).hit_chance() < 1.0,
        },
    ],
    own_target: Some(OwnTarget { noun: "creature", picker: &defender::CHARACTER, name: &defender::NAME }),
    ..Calculator::new("ultima/attack", &GAME, "Attack", |inputs| Box::new(Fight::new(inputs)))
};

static ATTACK_MEAN: Figure = Figure::new("attack_mean", "Mean damage per attack", Unit::Number);
static HIT_CHANCE: Figure = Figure::new("hit_chance", "Chance to hit", Unit::Chance).headline();
static HIT_ZERO_CHANCE: Figure =
    Figure::new("hit_zero_chance", "Hits that do nothing", Unit::Chance).less_is_better().headline();
static HIT_MEAN: Figure = Figure::new("hit_mean", "Mean damage of a hit", Unit::Number).headline();
static HIT_MAX: Figure = Figure::new("hit_max", "Most damage of a hit", Unit::Number);
static ATTACKS_TO_FALL: Figure =
    Figure::new("attacks_to_fall", "Mean attacks to knock out", Unit::Number).less_is_better().slow();
static ATTACKS_TO_KILL: Figure =
    Figure::new("attacks_mean", "Mean attacks to kill", Unit::Number).less_is_better().slow().headline();

const KNOCK_OUT: Goal = Goal("knock out");

struct Fight {
    inputs: Inputs,
    attack: Attack,
    damage: OnceCell<Explained<Dist>>,
    knock_out: OnceCell<Kill>,
    kill: OnceCell<Kill>,
}

impl Fight {
    fn new(inputs: &Inputs) -> Self {
        let (inputs, attack) = (inputs.clone(), fields::attack(inputs));
        Self { inputs, attack, damage: OnceCell::new(), knock_out: OnceCell::new(), kill: OnceCell::new() }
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

    fn of_hit(&self, read: &dyn Fn(&Dist) -> f64) -> Answer {
        Answer::or(self.landed().map(read), "Out of range")
    }

    fn effect_chance(&self, name: &str) -> Option<Answer> {
        let wanted = Effect::from_id(name.strip_suffix("_chance")?)?;
        let (_, chance) = self.attack.effect_chances().into_iter().find(|(effect, _)| *effect == wanted)?;
        Some(self.of_hit(&|_| chance))
    }
}

impl Calculation for Fight {
    fn figure(&self, figure: &Figure) -> Answer {
        let (attack, target) = (&self.attack, &self.attack.defender);
        match figure.name {
            "hit_chance" => attack.hit_chance().into(),
            "attack_mean" => self.landed().map_or(0.0, |damage| damage.mean() * attack.hit_chance()).into(),
            "hit_zero_chance" => self.of_hit(&|damage| damage.chance_of(0)),
            "hit_mean" => self.of_hit(&Dist::mean),
            "hit_min" => self.of_hit(&|damage| damage.min() as f64),
            "hit_max" => self.of_hit(&|damage| damage.max() as f64),
            "hit_fall_chance" => self.of_hit(&|damage| damage.chance_at_least(target.current_health())),
            "hit_kill_chance" => self.of_hit(&|damage| target.after(damage).dead),
            "attacks_to_fall" => KNOCK_OUT.mean(self.knock_out()),
            "attacks_mean" => KILL.mean(self.kill()),
            "farthest" => attack.farthest().map_or(Answer::Irrelevant, Answer::from),
            "wait_frames" if (fields::attacker::DEXTERITY.relevant)(&self.inputs) => {
                Answer::or(attack.attacker.frames_between_attacks(), "Never attacks")
            }
            name => self.effect_chance(name).unwrap_or_default(),
        }
    }

    fn report(&self) -> Report {
        report::quick(self)
    }

    fn slow_report(&self) -> Report {
        report::slow(self)
    }

    fn damage(&self) -> Option<Damage> {
        Some(Damage { label: "Damage", landed: self.landed()?.clone(), hit_chance: self.attack.hit_chance() })
    }
}
