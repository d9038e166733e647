//! The ranked list, and its verdict.

use endroll_formulas::Named;
use endroll_formulas::gemstone::advice::{Hunt, Method, Prey, Ranking};
use endroll_formulas::gemstone::weapon::Weapon;
use endroll_formulas::gemstone::{Against, Defense, Need, Risk, Span};
use endroll_model::calculation::Figures;
use endroll_model::field::{Inputs, Needs};
use endroll_model::figure::{Answer, Figure, Unit};
use endroll_model::format::{self, capitalized};
use endroll_model::report::{Block, Cell, Column, Place, Report, Section, Table};

use super::Known;
use super::fields::RANK;
use crate::gemstone::character::{METHOD, TD, ask, why_not};
use crate::gemstone::pages::common::cases::span_answer;
use crate::gemstone::pages::common::prey::{self, points_cell};
use crate::gemstone::pages::common::{open, timing};
use crate::gemstone::target;

/// The creature that the verdict names, if there is one.
pub(super) struct Pick(Option<(Inputs, Prey)>);

pub(super) static FIGURES: Figures<Pick> = Figures(&[&DAMAGE_TAKEN, &SECONDS_MEAN, &EXP_MINUTE]);

static DAMAGE_TAKEN: Figure<Pick> =
    Figure::new("damage_taken", "Damage taken", Unit::Estimate, |it: &Pick| it.read(prey::damage_taken))
        .less_is_better()
        .headline()
        .slow()
        .decides(1, "takes {} less damage");
static SECONDS_MEAN: Figure<Pick> = Figure::new("seconds_mean", "Time to kill", Unit::Seconds, |it: &Pick| {
    it.read(|inputs, prey| {
        if inputs.get(&METHOD) == Method::Spell { Answer::Irrelevant } else { timing::answer(inputs, prey.seconds) }
    })
})
.less_is_better()
.headline()
.slow();
static EXP_MINUTE: Figure<Pick> =
    Figure::new("exp_minute", "Exp a minute of attacking", Unit::Estimate, |it: &Pick| it.read(experience_a_minute))
        .slow()
        .decides(2, "earns {} more experience");

impl Pick {
    fn read(&self, read: fn(&Inputs, &Prey) -> Answer) -> Answer {
        self.0.as_ref().map_or(Answer::Irrelevant, |(inputs, prey)| read(inputs, prey))
    }
}

pub(super) fn report(known: &Known, hunt: &Hunt, rows: &[Prey]) -> Report {
    let (inputs, ranking) = (&known.hunter, known.hunter.get(&RANK));
    let mut ranked: Vec<&Prey> = rows.iter().collect();
    ranked.sort_by(|one, other| one.better(other, ranking));
    let pick = ranked.iter().copied().find(|prey| prey.is_advisable());
    let figures = FIGURES.answers(&Pick(pick.map(|prey| (inputs.clone(), prey.clone()))));
    if rows.is_empty() {
        return Report { figures, ..Report::saying("No creature of those levels lives there.") };
    }
    let needs = own_needs(inputs, hunt, rows);
    let verdict = match (pick, needs.first()) {
        (Some(prey), _) => verdict(hunt, prey, ranking, ranked[0] == prey),
        (None, Some(needs)) => format!("No creature can be called safe yet. {}", needs.request),
        (None, None) => "No creature can be advised: each teaches you nothing, is out of your reach, or has a danger that is unknown.".to_owned(),
    };
    let table = Table::of(ranked.iter().copied(), &columns(known, hunt, ranking)).searchable().ranking();
    let blocks = vec![table.into(), Block::Note(note(hunt))];
    Report {
        verdict,
        sentence: pick.map(|prey| sentence(inputs, hunt, prey)).unwrap_or_default(),
        figures,
        needs,
        sections: vec![Section::new("creatures", "Creatures", blocks).at(Place::Answer)],
        ..Report::default()
    }
}

/// The character's defenses that some creature's danger waits for.
fn own_needs(inputs: &Inputs, hunt: &Hunt, rows: &[Prey]) -> Vec<Needs> {
    let is_awaited = |&need: &Need| {
        let waits = |prey: &Prey| prey.danger.worst() == Err(need) || prey.danger.ward_chance() == Err(need);
        rows.iter().any(waits) || need == Need::OwnDs && hunt.adventurer.defensive_strength(Against::Melee).is_err()
    };
    [Need::OwnDs, Need::OwnBoltDs, Need::OwnTd].into_iter().filter(is_awaited).map(|need| ask(inputs, need)).collect()
}

fn verdict(hunt: &Hunt, prey: &Prey, ranking: Ranking, is_first: bool) -> String {
    let name = format!("The {}{}", prey.creature.name, if prey.foe.undead { " (undead)" } else { "" });
    let areas: Vec<&str> = prey.creature.areas().filter(|area| hunt.covers(area)).map(|area| area.name).collect();
    let place = areas.first().map(|area| format!(", at {area}")).unwrap_or_default();
    match ranking {
        Ranking::Safe if prey.is_deadly() => {
            format!("{name} would hurt you least{place}, but it is not safe with your DS, armor and stance.")
        }
        Ranking::Fast if prey.is_deadly() => format!("{name} would pay best{place}, but it can kill you outright."),
        Ranking::Safe => format!("{name} is your safest hunt{place}."),
        Ranking::Fast if is_first => format!("{name} pays best{place}."),
        Ranking::Fast => format!("{name} pays best of those whose danger is known{place}."),
    }
}

fn sentence(inputs: &Inputs, hunt: &Hunt, prey: &Prey) -> String {
    let chance = |read| prey::risk(inputs, prey, read).text(Unit::Chance);
    let danger = match prey.danger.worst() {
        Ok(risk) if risk.hit_chance.high == 0.0 => "cannot hit you".to_owned(),
        Ok(risk) if risk.stun_chance.high + risk.death_chance.high == 0.0 => {
            format!("hits you {} of the time, with no critical that stuns or kills", chance(|risk| risk.hit_chance))
        }
        _ => format!(
            "hits you {} of the time. At worst, an attack has a {} chance to stun you and a {} chance to kill you outright",
            chance(|risk| risk.hit_chance),
            chance(|risk| risk.stun_chance),
            chance(|risk| risk.death_chance),
        ),
    };
    let unknown = if hunt.method == Method::Spell { " What your spell does once it lands is unpublished." } else { "" };
    format!("It gives {} experience, and {danger}.{unknown}", prey.experience.unwrap_or(0))
}

fn note(hunt: &Hunt) -> String {
    format!(
        "Damage taken is an estimate for {}: the creature's worst blow every {}, and it is never stunned. Those with spells \
         or maneuvers that cannot be counted come after the rest. A range is for an unknown armor or weapon, and ranks by \
         its worse end. Choose a creature to open its card.",
        prey::goal(hunt.method),
        format::duration(hunt.foe_seconds),
    )
}

fn experience_a_minute(inputs: &Inputs, prey: &Prey) -> Answer {
    prey.experience_a_minute().map_or_else(|| timing::answer(inputs, prey.seconds), span_answer)
}

fn columns<'a>(known: &'a Known, hunt: &'a Hunt, ranking: Ranking) -> Vec<Column<'a, Prey>> {
    let inputs = &known.hunter;
    let risk = move |heading: &str, read: fn(Risk) -> Span| {
        Column::new(heading, move |prey| worse_end(&prey::risk(inputs, prey, read)))
    };
    let taken = Column::new("Damage taken", move |prey: &Prey| {
        let uncounted = prey::uncounted(&prey.danger).filter(|_| prey.damage_taken.is_ok());
        let cell = points_cell(&prey::damage_taken(inputs, prey), f64::max);
        cell.detail(uncounted.map(|what| format!("Plus {what}")).unwrap_or_default())
    });
    let you_hit = |heading: &str| {
        Column::new(heading, move |prey: &Prey| {
            let chance = prey.hit_chance.map_or_else(|cause| why_not(inputs, cause), span_answer);
            Cell::answer(&chance, Unit::Chance).detail(doubt(known, hunt, prey))
        })
    };
    let rate = Column::new("Exp a minute", move |prey| points_cell(&experience_a_minute(inputs, prey), f64::min));
    let time = Column::new("Time to kill", move |prey: &Prey| timing::cell(inputs, prey.seconds));
    let mut columns = vec![
        Column::new("Creature", move |prey| heading(known, hunt, prey))
            .action(|prey| open("gemstone/creature", &known.facing(prey.creature), &[])),
    ];
    columns.extend(match (hunt.method, ranking) {
        (Method::Spell, Ranking::Safe) => vec![taken.deciding(), you_hit("Your spell lands")],
        (Method::Spell, Ranking::Fast) => vec![you_hit("Your spell lands").deciding(), taken],
        (_, Ranking::Safe) => vec![taken.deciding(), time, rate.in_detail(), you_hit("You hit").in_detail()],
        (_, Ranking::Fast) => vec![rate.deciding(), taken, time, you_hit("You hit").in_detail()],
    });
    columns.extend([
        risk("It hits you", |risk| risk.hit_chance),
        risk("Stuns you", |risk| risk.stun_chance),
        risk("Kills you", |risk| risk.death_chance),
        Column::new("Exp", |prey: &Prey| Cell::whole(prey.experience.unwrap_or(0))).in_detail(),
        Column::new("Its damage", move |prey| points_cell(&prey::risk(inputs, prey, |it| it.hit_damage), f64::max))
            .in_detail(),
        Column::new("Its spells land", move |prey: &Prey| match prey.danger.wards.is_empty() {
            true => Cell::text("None seen"),
            false => worse_end(&prey::known(inputs, prey.danger.ward_chance().map(Span::exactly))),
        })
        .in_detail(),
        Column::new("Maneuvers", |prey: &Prey| match &prey.danger.maneuvers[..] {
            [] => Cell::text("None seen"),
            names => Cell::text(capitalized(&names.join(", "))),
        })
        .in_detail(),
        Column::new("Where", |prey: &Prey| {
            prey::place(&prey.creature.areas().filter(|area| hunt.covers(area)).collect::<Vec<_>>())
        })
        .in_detail(),
    ]);
    columns
}

/// A chance that sorts by its high end.
fn worse_end(chance: &Answer) -> Cell {
    Cell { value: chance.bounds().map(|(_, high)| high), ..Cell::answer(chance, Unit::Chance) }
}

fn heading(known: &Known, hunt: &Hunt, prey: &Prey) -> Cell {
    let level = format!("Level {}", prey.creature.level.unwrap_or(0));
    let nature = target::nature(prey.foe.undead, prey.foe.non_corporeal).to_lowercase();
    let own = if known.facts_of(prey.creature).is_empty() { "" } else { "your own numbers" };
    let doubted = if doubt(known, hunt, prey).is_empty() { "" } else { "its defense is uncertain" };
    let parts: Vec<&str> = [&level, &nature, own, doubted].into_iter().filter(|part| !part.is_empty()).collect();
    Cell::text(capitalized(prey.creature.name)).detail(parts.join(", "))
}

/// What to doubt about the defense that the tables give. It may be empty.
fn doubt(known: &Known, hunt: &Hunt, Prey { creature, .. }: &Prey) -> String {
    let own = hunt.adventurer.circle;
    let defense = match hunt.method {
        Method::Unarmed => Defense::Udf,
        Method::Weapon => hunt.adventurer.gear.weapon.map_or(Defense::MeleeDs, Weapon::opposed_by),
        Method::Spell => Defense::Td(creature.nearest_td_circle(own).unwrap_or(own)),
    };
    let field = match defense {
        Defense::Udf => &target::UDF,
        Defense::Td(_) => &TD,
        _ => target::ds_field(defense),
    };
    match (defense, creature.disputed(defense)) {
        _ if known.facts_of(creature).iter().any(|(typed, _)| **typed == field.spec) => String::new(),
        (Defense::Td(used), _) if used != own => format!("TD borrowed from {}", used.name()),
        (_, Some(other)) => format!("{} {} on the test server", field.label, target::range(other)),
        (_, None) => String::new(),
    }
}
