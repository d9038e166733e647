//! From fields to the library's character, and back.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use endroll_formulas::Named;
use endroll_formulas::maple::gear::{Stat, Stats};
use endroll_formulas::maple::plan::Goal;
use endroll_formulas::maple::{Character, LearnedSkill, Passive, Skill, Total};
use endroll_model::field::{Change, Changes, Field, Inputs, Totals, Value};

use super::attack::{self, CHARGE, CHARGE_LEVEL, SKILL, SKILL_LEVEL};
use super::{GUESS, JOB, LEVEL, ap, gear, passives, potions, server, sheet, totals};

/// What the character's fields come to, guesses included.
pub(super) struct Build {
    pub(super) character: Character,
    pub(super) skill: Option<LearnedSkill>,
    pub(super) charge: Option<LearnedSkill>,
    goal: OnceCell<Goal>,
}

/// The character that the fields describe.
pub fn character(inputs: &Inputs) -> Character {
    Build::of(inputs).character.clone()
}

impl Build {
    /// Dozens of controls each ask for it on a keystroke, so the last few are kept.
    pub(super) fn of(inputs: &Inputs) -> Rc<Self> {
        const KEPT: usize = 4;
        thread_local!(static RECENT: RefCell<Vec<(Inputs, Rc<Build>)>> = RefCell::default());
        let known = RECENT.with_borrow(|recent| Some(recent.iter().find(|(of, _)| of == inputs)?.1.clone()));
        known.unwrap_or_else(|| {
            let build = Rc::new(Self::new(inputs));
            RECENT.with_borrow_mut(|recent| {
                recent.insert(0, (inputs.clone(), build.clone()));
                recent.truncate(KEPT);
            });
            build
        })
    }

    /// The same, while guesses are on.
    pub(super) fn guessed(inputs: &Inputs) -> Option<Rc<Self>> {
        inputs.is_on(&GUESS).then(|| Self::of(inputs))
    }

    /// It reads only what is typed, since a field's looked-up or guessed value is read from the build in turn.
    fn new(inputs: &Inputs) -> Self {
        let mut character = Character::new(inputs.get(&JOB), inputs.get(&LEVEL));
        character.ap = Stats::from_fn(|stat| inputs.typed_number(ap::base(stat)).map(i32::from));
        character.ap_total = inputs.typed_number(&ap::TOTAL).map(i32::from);
        character.outfit = gear::SLOTS.iter().filter_map(|slot| gear::typed_piece(inputs, slot)).collect();
        (character.weapon, character.weapon_speed) = (typed(inputs, &gear::WEAPON), typed(inputs, &gear::SPEED));
        (character.gender, character.fame) = (inputs.get(&gear::GENDER), inputs.get(&gear::FAME));
        character.potions = potions::bonuses(inputs);
        character.server = server::server(inputs);
        for &total in Total::ALL {
            character.typed[total] = inputs.typed(totals::field(total)).and_then(Value::number).map(|it| it as u32);
        }
        let mut given = Vec::new();
        for &(passive, field) in passives::BY_PASSIVE {
            if let Some(level) = inputs.typed_number(field) {
                character.passives[passive] = level;
                given.push(passive);
            }
        }

        let guesses = inputs.is_on(&GUESS);
        if guesses {
            character.guess_stats_and_weapon();
        }
        let (job, weapon) = (character.job, character.weapon_type());
        let learned = |pick, level, usual: Option<&'static Skill>| {
            let skill = typed(inputs, pick).unwrap_or(usual.filter(|_| guesses))?;
            Some(LearnedSkill { skill, level: inputs.typed_number(level).unwrap_or(skill.top_level) })
        };
        let mut attacks = [
            learned(&SKILL, &SKILL_LEVEL, job.main_attack(weapon)),
            learned(&CHARGE, &CHARGE_LEVEL, job.first_charge(weapon)),
        ];
        if guesses {
            let mut afforded: Vec<LearnedSkill> = attacks.into_iter().flatten().collect();
            character.guess_passives(&mut afforded, &given);
            let chosen = attacks.iter_mut().zip([&SKILL_LEVEL, &CHARGE_LEVEL]).filter(|(it, _)| it.is_some());
            for ((attack, level), afforded) in chosen.zip(afforded) {
                if inputs.typed(level).is_none() {
                    *attack = Some(afforded);
                }
            }
        }
        let [skill, charge] = attacks;
        Self { character, skill, charge, goal: OnceCell::new() }
    }

    /// What gear is judged by where no monster is named: damage to an ordinary one of the character's level.
    pub(super) fn usual_goal(&self, inputs: &Inputs) -> &Goal {
        self.goal.get_or_init(|| {
            let mut fight = attack::fight(inputs);
            fight.monster = fight.typical_monster().clone();
            Goal::new(fight).quick()
        })
    }
}

fn typed<T>(inputs: &Inputs, field: &'static Field<T>) -> Option<T> {
    inputs.typed(field).map(|_| inputs.get(field))
}

/// The changes that make the fields describe `wanted`. They hold its typed totals, so apply them with [`Totals::Keep`].
pub fn changes_to(inputs: &Inputs, wanted: &Character) -> Changes {
    // A change can shift a guess, and writing that guess down can shift the next. Each round writes at least one.
    let mut changes = differences(inputs, wanted);
    for _ in 0..Passive::ALL.len() {
        let mut more = differences(&sheet::PAGE.apply(inputs, &changes, Totals::Keep), wanted);
        more.retain(|change| !changes.contains(change));
        if more.is_empty() {
            break;
        }
        changes.extend(more);
    }
    changes
}

fn differences(inputs: &Inputs, wanted: &Character) -> Changes {
    let (has, number) = (&Build::of(inputs).character, |number: Option<i64>| number.map(Value::from));
    let mut changes = gear::changes_to(inputs, &wanted.outfit);
    if has.weapon_type() != wanted.weapon_type() {
        changes.push((&gear::WEAPON, wanted.weapon.map(Value::of)));
    }
    if has.weapon_speed != wanted.weapon_speed {
        changes.push((&gear::SPEED, wanted.weapon_speed.map(|speed| speed.to_string().into())));
    }
    changes.extend((has.level != wanted.level).then(|| LEVEL.to(wanted.level)));
    for &stat in Stat::ALL.iter().filter(|&&stat| has.ap[stat] != wanted.ap[stat]) {
        changes.push((ap::base(stat), number(wanted.ap[stat].map(i64::from))));
    }
    let differs = |passive: Passive| has.passives[passive] != wanted.passives[passive];
    for &(passive, field) in passives::BY_PASSIVE.iter().filter(|(passive, _)| differs(*passive)) {
        changes.push(field.to(wanted.passives[passive]));
    }
    for &total in Total::ALL.iter().filter(|&&total| has.typed[total] != wanted.typed[total]) {
        changes.push((totals::field(total), number(wanted.typed[total].map(i64::from))));
    }
    let in_range = |(field, value): Change| {
        let snapped = field.range().zip(value.as_ref().and_then(Value::number));
        (field, snapped.map(|(range, number)| range.snap(number).into()).or(value))
    };
    changes.into_iter().map(in_range).collect()
}
