//! One line, from its base roll to the number on the screen. Each step both acts and records itself.

use super::roll::Range;
use super::shape::Shape;
use crate::explain::{Rule, Steps, Trust};
use crate::maple::data::sources::{CLIENT, FORUM, GAME_DATA, THREAD};
use crate::maple::{Element, Fight, Passive, Reaction, RuleSet, SkillKind};

const fn client(name: &'static str) -> Rule {
    Rule::new(name, &CLIENT, Trust::GameCode)
}

static LEVEL: Rule = client("Level Multiplier")
    .note("A monster above your level cuts physical damage by 1% for each level, before its defense comes off.");
static THREAD_LEVEL: Rule = Rule::new("Level Multiplier", &THREAD, Trust::Estimate).note(
    "A monster above your level cuts physical damage before its defense comes off. This formula agrees with every \
     other source only for a level 100 monster, and is held at 0 where it would turn negative.",
);
static TENFOLD: Rule = client("Shadow Meso");
static NO_CAPSULE: Rule = client("No capsule");
static AMPLIFICATION: Rule = client("Element Amplification");
static ELEMENT: Rule = client("Element").note(
    "A weak monster takes ×1.5 and a strong one ×0.5. Summons such as Phoenix and Frostprey have this at every level.",
);
static CHARGE: Rule = client("Charge");
static CHARGE_ELEMENT: Rule = client("The charge's element");
static ELEMENTAL_WEAPON: Rule = Rule::new("Elemental weapon", &GAME_DATA, Trust::GameCode);
static COMBO: Rule = client("Combo").note("The client applies Combo with the skill percent, after defense.");
static FORUM_COMBO: Rule = Rule::new("Combo", &FORUM, Trust::Documented).note("Here Combo comes before defense.");
static THREAD_COMBO: Rule = Rule::new("Combo", &THREAD, Trust::Documented).note(FORUM_COMBO.note);
static DEFENCE: Rule =
    client("Defense").note("A second roll takes off 50% to 60% of the monster's defense, which counts up to 1,999.");
static FORUM_DEFENCE: Rule = Rule::new("Defense", &FORUM, Trust::Documented).note(
    "60% of the monster's defense comes off the lowest end and 50% off the highest. One roll falls between them.",
);
static SKILL: Rule = Rule::new("Skill", &GAME_DATA, Trust::GameCode);
static CRITICAL: Rule =
    client("Critical").note("The bonus is a share of the damage after defense. Neither skill nor Combo multiplies it.");
static FORUM_CRITICAL: Rule =
    Rule::new("Critical", &FORUM, Trust::Documented).note("The bonus is added to the skill percent.");
static WHOLE_CRITICAL: Rule = Rule::new("Critical", &FORUM, Trust::Documented);
static GUARD: Rule = client("Guard or Taunt");
static DARK_SIGHT: Rule = client("Time in Dark Sight");
static HELD: Rule = client("Time held");
static BERSERK: Rule = client("Berserk");
static BARRAGE: Rule = client("Barrage").note("The fifth line is doubled and the sixth is quadrupled.");
static CLAMP: Rule = client("At least 1, at most the cap").note(
    "A hit below 1 deals 1, one above the cap deals the cap, and the fraction is dropped. This follows every \
     multiplier that treats all targets alike, so the weakest Power Strike deals 1, not 2.",
);
static ROUND: Rule = client("Round down");
static TARGET: Rule = client("Per-target factor")
    .note("It comes after the floor of 1 and the cap, so it can turn a 1 into a MISS or pass the cap.");
static CANCEL: Rule = client("Cancel");
static FIXED: Rule = client("This monster's fixed damage");

/// What sets one line of an attack apart from the others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stroke {
    pub(crate) base: Range,
    /// Barrage's factor.
    pub(crate) boost: f64,
    /// The critical's bonus, if this line is one.
    pub(crate) critical: Option<f64>,
}

pub(crate) struct Pipeline<'a> {
    fight: &'a Fight,
    stroke: Stroke,
    shape: Shape,
    steps: Steps,
}

impl<'a> Pipeline<'a> {
    pub(crate) fn run(fight: &'a Fight, stroke: Stroke) -> (Shape, Steps) {
        let mut line = Self { fight, stroke, shape: Shape::new(stroke.base), steps: Steps::default() };
        match fight.kind() {
            SkillKind::Attack | SkillKind::FinalAttack => line.weapon_attack(),
            SkillKind::Spell | SkillKind::Heal => line.spell(),
            SkillKind::PhysicalSummon | SkillKind::MagicSummon => line.summon(),
            SkillKind::ShadowMeso => line.shadow_meso(),
            SkillKind::Snipe | SkillKind::Fixed => line.clamp(),
            _ => {
                line.shape.clamp((0.0, f64::INFINITY));
                line.record(&ROUND, "", &[]);
            }
        }
        line.monster_overrides();
        (line.shape, line.steps)
    }

    fn weapon_attack(&mut self) {
        let (fight, quirks) = (self.fight, self.fight.quirks());
        let client_order = fight.rule().client_order;
        let combo = fight.combo_percent();
        if quirks.capsule && fight.no_capsule {
            self.percent(&NO_CAPSULE, 50.0);
        }
        self.level();
        self.element();
        self.charge();
        if !client_order {
            self.percent(if fight.rules == RuleSet::Draft { &THREAD_COMBO } else { &FORUM_COMBO }, combo);
        }
        self.defence(if fight.ignores_defence() { 0.0 } else { f64::from(fight.monster_wdef()) });
        self.skill_percent(&SKILL, fight.skill_percent());
        if client_order {
            self.skill_percent(&COMBO, combo);
        }
        if let Some(bonus) = self.stroke.critical {
            *if client_order { &mut self.shape.bonus } else { &mut self.shape.skill } += bonus / 100.0;
            self.record(if client_order { &CRITICAL } else { &FORUM_CRITICAL }, "+ {}%", &[bonus]);
        }
        if !quirks.ignores_guard {
            self.guard();
        }
        if quirks.assassinate {
            let seconds = fight.dark_sight_seconds.min(fight.numbers().seconds as u32);
            self.percent(&DARK_SIGHT, f64::from(100 * (1 + seconds / 3)));
        }
        self.held();
        self.percent(&BERSERK, fight.berserk_percent());
        if quirks.barrage {
            self.shape.times(self.stroke.boost);
            self.record(&BARRAGE, "× (1 to {})", &[self.stroke.boost]);
        }
        self.clamp();
    }

    fn spell(&mut self) {
        let fight = self.fight;
        let client_order = fight.rule().client_order;
        self.percent(&AMPLIFICATION, fight.amplification());
        self.element();
        if !client_order {
            self.percent(&ELEMENTAL_WEAPON, fight.elemental_percent());
        }
        self.magic_defence();
        self.guard();
        self.whole_critical();
        self.held();
        if client_order {
            self.percent(&ELEMENTAL_WEAPON, fight.elemental_percent());
        }
        self.clamp();
    }

    fn summon(&mut self) {
        self.element();
        if self.fight.kind() == SkillKind::MagicSummon && self.fight.rule().mdef_grows {
            self.magic_defence();
        }
        self.clamp();
    }

    fn shadow_meso(&mut self) {
        self.shape.truncate_roll();
        self.shape.times(10.0);
        self.record(&TENFOLD, "× 10", &[]);
        self.whole_critical();
        self.level();
        self.element();
        self.guard();
        self.clamp();
    }

    fn level(&mut self) {
        let fight = self.fight;
        if fight.level_gap() == 0 {
            return;
        }
        let (monster, player) = (f64::from(fight.monster.level), f64::from(fight.character.level));
        self.shape.times(fight.level_multiplier());
        if fight.rule().level_over_200 {
            self.record(&THREAD_LEVEL, "× (1 − ({} − {}) ÷ (200 − {}))", &[monster, player, monster]);
        } else {
            self.record(&LEVEL, "× (1 − ({} − {}) ÷ 100)", &[monster, player]);
        }
    }

    fn element(&mut self) {
        let fight = self.fight;
        let partial = fight.quirks().partial_element && fight.rule().partial_elements;
        let strength = if partial { f64::from(fight.numbers().x) / 100.0 } else { 1.0 };
        let mut elements: Vec<Element> = fight.skill.iter().flat_map(|learned| learned.skill.elements()).collect();
        if elements.is_empty() && fight.physical_resistance && !fight.kind().is_magic() {
            elements.push(Element::Physical);
        }
        self.react(&ELEMENT, &elements, strength);
    }

    fn charge(&mut self) {
        let fight = self.fight;
        if let Some(charge) = fight.charge {
            let numbers = charge.skill.at(charge.level, fight.character.version);
            self.percent(&CHARGE, fight.charge_percent());
            self.react(&CHARGE_ELEMENT, &charge.skill.elements().collect::<Vec<_>>(), f64::from(numbers.z) / 100.0);
        }
    }

    /// Each of `elements` acts on an equal part of the damage.
    fn react(&mut self, rule: &'static Rule, elements: &[Element], strength: f64) {
        let reactions = elements.iter().map(|&element| self.fight.monster.reactions[element]);
        if reactions.clone().all(|reaction| reaction == Reaction::Normal) {
            return;
        }
        let factor = reactions.map(|reaction| reaction.multiplier(strength)).sum::<f64>() / elements.len() as f64;
        self.shape.times(factor);
        // The client holds a weakness to the cap at once, so defense still comes off a capped hit.
        if let Some(cap) = self.fight.cap_in_force().filter(|_| factor > 1.0 && self.fight.rule().client_order) {
            self.shape.limit_roll(f64::from(cap));
        }
        self.record(rule, "× {}", &[factor]);
    }

    fn magic_defence(&mut self) {
        let growth = if self.fight.rule().mdef_grows { f64::from(self.fight.level_gap()) / 100.0 } else { 0.0 };
        self.defence(f64::from(self.fight.monster.mdef) * (1.0 + growth));
    }

    fn defence(&mut self, defence: f64) {
        let defence = defence.min(self.fight.rule().most_defence.into());
        let (client_order, range) = (self.fight.rule().client_order, (0.5 * defence, 0.6 * defence));
        if client_order {
            self.shape.less_roll(range);
        } else {
            self.shape.less_ends(range);
        }
        if defence > 0.0 {
            self.record(if client_order { &DEFENCE } else { &FORUM_DEFENCE }, "− (0.6 to 0.5) × {}", &[defence]);
        }
    }

    fn guard(&mut self) {
        let taunt = self.fight.character.active(Passive::Taunt);
        self.percent(&GUARD, taunt.map_or(self.fight.guard, |taunt| f64::from(100 - taunt.x)));
    }

    fn whole_critical(&mut self) {
        self.percent(&WHOLE_CRITICAL, self.stroke.critical.unwrap_or(100.0));
    }

    fn held(&mut self) {
        if self.fight.quirks().held {
            self.percent(&HELD, f64::from(10 + 90 * self.fight.held.min(100) / 100));
        }
    }

    fn clamp(&mut self) {
        let fight = self.fight;
        let cap = fight.cap_in_force().map(f64::from);
        self.shape.clamp((1.0, cap.unwrap_or(f64::INFINITY)));
        self.record(&CLAMP, if cap.is_some() { "from 1 to {}" } else { "at least 1" }, cap.as_slice());
        let factor = fight.target_factor();
        if factor != 1.0 {
            if fight.rule().client_order {
                self.shape.share_of_whole(factor);
            } else {
                self.shape.share_of_exact(factor);
            }
            self.record(&TARGET, "× {}", &[factor]);
        }
    }

    fn monster_overrides(&mut self) {
        let (rule, damage) = match self.fight.monster.fixed_damage {
            _ if self.fight.kind().is_over_time() => return,
            _ if self.fight.cancel => (&CANCEL, 1.0),
            0 => return,
            fixed => (&FIXED, f64::from(fixed)),
        };
        self.shape = Shape::new((damage, damage));
        self.record(rule, "", &[]);
    }

    /// Multiplies everything so far. 100% leaves no step.
    fn percent(&mut self, rule: &'static Rule, percent: f64) {
        if percent != 100.0 {
            self.shape.times(percent / 100.0);
            self.record(rule, "× {}%", &[percent]);
        }
    }

    /// Multiplies all but a critical's bonus.
    fn skill_percent(&mut self, rule: &'static Rule, percent: f64) {
        if percent != 100.0 {
            self.shape.skill *= percent / 100.0;
            self.record(rule, "× {}%", &[percent]);
        }
    }

    fn record(&mut self, rule: &'static Rule, working: &'static str, terms: &[f64]) {
        self.steps.range(rule, working, terms, self.shape.ends());
    }
}
