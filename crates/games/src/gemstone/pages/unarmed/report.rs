use endroll_formulas::Named;
use endroll_formulas::gemstone::unarmed::{self, Held, Hit, Mm, Outcome, Strike, lowest_critical_endroll, stance_mm};
use endroll_formulas::gemstone::{Aim, BodyPart, Defense, Stance, after_resistance};
use endroll_model::field::{Inputs, Value};
use endroll_model::figure::{Answer, Unit};
use endroll_model::format::{self, mid_sentence, whole_range};
use endroll_model::report::{Block, Cell, Chart, Column, Notice, Place, Report, Section, Span, Table};

use super::{PAGE, ROLL, Unarmed, blow, damage_ends, figures};
use crate::gemstone::character::{ATTACK, MM, NO_HIT, UAF};
use crate::gemstone::pages::common::cases::{Cases, armor_request};
use crate::gemstone::pages::common::listed_defense::ListedDefense;
use crate::gemstone::pages::common::roll::{self, how_often, total, where_it_lands};
use crate::gemstone::pages::common::timing::{Timed, exact_cell, undead_notice};
use crate::gemstone::pages::common::{criticals, penalty_tables};
use crate::gemstone::target::{TARGET_ARMOR, UDF};

pub(super) fn report(unarmed @ Unarmed { inputs, blow, .. }: &Unarmed) -> Report {
    if let Some(Answer::Needs(needs)) = blow.cause() {
        return Report::asking(needs.clone());
    }
    let Some(any) = blow.all().first() else { return Report::default() };
    let (listed, exact) = (ListedDefense::of(inputs, &UDF, Defense::Udf), blow.only());
    let hit = exact.and_then(|outcome| Some((outcome, outcome.hit.as_ref()?)));
    let range_figures = [&*figures::HIT_CHANCE, &figures::TOTAL_MIN, &figures::SECONDS_MEAN];
    let sections = [
        Some(your_roll(unarmed, any)),
        Some(side_by_side(unarmed)),
        listed.as_ref().and_then(|listed| listed.both_ends(&PAGE, inputs, &range_figures)).map(Section::folded),
        hit.map(|(outcome, hit)| raw_damage(inputs, outcome, hit)),
        hit.map(|(outcome, hit)| criticals(unarmed, outcome, hit)),
        Some(breakdown(unarmed)),
        Some(penalty_tables::in_force(inputs)),
    ];
    let notices = [
        specialization(unarmed),
        undead_notice(inputs),
        listed.and_then(|listed| listed.notice(inputs)),
        estimated_mm(inputs),
        borrowed_tables(unarmed),
    ];
    let strike = mid_sentence(unarmed.strike().name());
    Report {
        verdict: unarmed.verdict(&format!("Your {strike} {}", how_often("hits", &figures::HIT_CHANCE.read(unarmed)))),
        needs: exact.is_none().then(|| armor_request(inputs, &TARGET_ARMOR, "")).into_iter().collect(),
        notices: notices.into_iter().flatten().collect(),
        sections: sections.into_iter().flatten().collect(),
        ..Report::default()
    }
}

/// The endroll is the same in any armor, so `outcome` may be any case.
fn your_roll(unarmed @ Unarmed { inputs, blow, .. }: &Unarmed, outcome: &Outcome) -> Section {
    let damage = |d100: u8| {
        let ends = blow.all().iter().filter_map(|case| {
            let roll = case.roll(d100);
            let total = |critical| after_resistance(roll.raw_damage + critical, case.attack.resistance);
            roll.critical.as_ref().map(|critical| (total(critical.damage_min), total(critical.damage_max)))
        });
        ends.reduce(|one, other| (one.0.min(other.0), one.1.max(other.1)))
    };
    let mut strip = roll::strip(inputs, &ROLL, outcome.endrolls, |d100| {
        let (least, most) = damage(d100).unwrap_or_default();
        ((least + most) as f64 / 2.0, format!("{} damage", whole_range(least, most)))
    });
    strip.spans = penalties(unarmed, outcome).into_iter().chain(cap(outcome)).collect();
    let d100 = inputs.get(&ROLL);
    let result = damage(d100).map_or_else(
        || "A miss: the endroll must be above 100.".to_owned(),
        |(least, most)| {
            format!("A hit for {} {}, critical included.", whole_range(least, most), where_it_lands(inputs))
        },
    );
    let blocks = vec![strip.into(), Block::GameText(outcome.game_line(d100)), Block::Text(result)];
    Section::new("roll", "Your roll", blocks).at(Place::Answer)
}

/// What lowers MM from that of an offensive stance with empty hands, each as the rolls that it is worth.
fn penalties(unarmed @ Unarmed { adventurer, foe, .. }: &Unarmed, outcome: &Outcome) -> Vec<Span> {
    let stance = adventurer.stance;
    let from_stance = (format!("{stance} stance"), stance_mm(stance) - stance_mm(Stance::Offensive));
    let steps = adventurer.built_mm(unarmed.strike(), foe).steps;
    // Each step holds the running total.
    let others = steps.windows(2).map(|pair| (pair[1].rule.name.to_owned(), (pair[1].low - pair[0].low) as i64));
    let span = |(name, mm): (String, i64)| {
        let mut without = outcome.attack;
        without.mm = Mm(without.mm.0 - mm as i32);
        let cost = unarmed::resolve(&without).endrolls.base() - outcome.endrolls.base();
        let label = format!("{name}: {} MM takes {cost} off every endroll", format::signed(mm as f64));
        roll::span_below_hits(outcome.endrolls, cost, label)
    };
    [from_stance].into_iter().chain(others).filter(|(_, mm)| *mm < 0).map(span).collect()
}

fn cap(outcome: &Outcome) -> Option<Span> {
    let capping = outcome.ratio.capping_uaf();
    let label = format!("At the 2.000 cap: UAF above {} adds nothing, and only MM helps", format::whole(capping));
    (i64::from(outcome.attack.uaf.0) >= capping).then_some(Span { start: 0, length: 100, label })
}

fn side_by_side(unarmed @ Unarmed { inputs, adventurer, foe, .. }: &Unarmed) -> Section {
    type Row = (Strike, Cases<Outcome>);
    let rows: Vec<Row> = Strike::ALL.iter().map(|&strike| (strike, blow(inputs, adventurer, foe, strike))).collect();
    let damage = |blow: &Cases<Outcome>, seconds: f64| match damage_ends(blow, seconds).map(|end| end.bounds()) {
        [Some((least, _)), Some((_, most))] => Cell::range(tenths(least), tenths(most)),
        _ => Cell::text(NO_HIT),
    };
    let columns = [
        Column::new("Attack", |(strike, _): &Row| {
            Cell::text(strike.name()).current(*strike == unarmed.strike()).sets(&[ATTACK.to(Value::of(*strike))])
        }),
        Column::new("Hits", |(_, blow): &Row| {
            Cell::answer(&blow.answer(|it| it.endrolls.hit_chance().into()), Unit::Chance)
        }),
        Column::new("Damage", |(_, blow): &Row| damage(blow, 1.0)),
        Column::new("Roundtime", |(strike, _): &Row| exact_cell(unarmed.roundtime(*strike))),
        Column::new("Per second", |(strike, blow): &Row| damage(blow, unarmed.roundtime(*strike))),
    ];
    Section::new("attacks", "All four attacks", vec![Table::of(&rows, &columns).into()])
}

fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

fn raw_damage(inputs: &Inputs, outcome: &Outcome, hit: &Hit) -> Section {
    let chart = Chart::distribution("Raw damage", &[("Chance", &hit.raw_damage)]);
    let chart = match outcome.roll(inputs.get(&ROLL)).raw_damage {
        0 => chart,
        rolled => chart.marked(rolled as f64, "Your roll"),
    };
    Section::new("damage", "Raw damage of a hit", vec![chart.into()]).folded()
}

fn criticals(unarmed @ Unarmed { inputs, .. }: &Unarmed, outcome: &Outcome, hit: &Hit) -> Section {
    let attack = &outcome.attack;
    let summary = format!(
        "From {} positioning, a {} adds {} critical damage {}.",
        mid_sentence(attack.tier.name()),
        mid_sentence(attack.strike.name()),
        whole_range(hit.critical.damage_min, hit.critical.damage_max),
        where_it_lands(inputs),
    );
    let note = format!(
        "How the game picks a rank within the tier is unknown, so no rank has a chance here. An endroll below {} is rank 0.",
        lowest_critical_endroll(attack.target_armor)
    );
    let table = if attack.aim == Aim::Unaimed { unaimed_ranks(unarmed, hit) } else { ranks(inputs, outcome, hit) };
    Section::new("criticals", "Criticals", vec![Block::Text(summary), table.into(), Block::Note(note)]).folded()
}

fn ranks(inputs: &Inputs, outcome: &Outcome, hit: &Hit) -> Table {
    let roll = outcome.roll(inputs.get(&ROLL));
    let rolled = roll.critical.map(|critical| critical.ranks).unwrap_or_default();
    let rows = hit.critical.ranks.iter().map(|entry @ (rank, critical)| {
        let damage = i64::from(critical.damage);
        let total = after_resistance(roll.raw_damage + damage, outcome.attack.resistance);
        vec![
            Cell::text(rank.to_string()),
            Cell::whole(damage),
            if rolled.contains(entry) { Cell::whole(total) } else { Cell::text("—") },
            Cell::text(criticals::effects_on(inputs, critical)),
        ]
    });
    Table::new("", &["Rank", "Critical", "Total on your roll", "Effects"], rows.collect())
}

fn unaimed_ranks(Unarmed { foe, .. }: &Unarmed, hit: &Hit) -> Table {
    let can_kill = !foe.non_corporeal && !foe.crit_immune;
    let rows = hit.critical.ranks.chunks(BodyPart::ALL.len()).map(|of_rank| {
        let damages = || of_rank.iter().map(|(_, critical)| f64::from(critical.damage));
        let fatal = BodyPart::ALL.iter().zip(of_rank).filter(|(_, (_, critical))| critical.fatal && can_kill);
        let fatal: Vec<&str> = fatal.map(|(part, _)| part.name()).collect();
        vec![
            Cell::text(of_rank[0].0.to_string()),
            Cell::range(damages().fold(f64::MAX, f64::min), damages().fold(0.0, f64::max)),
            Cell::text(if fatal.is_empty() { "—".to_owned() } else { fatal.join(", ") }),
        ]
    });
    Table::new("", &["Rank", "Critical", "Fatal to"], rows.collect())
}

fn breakdown(unarmed @ Unarmed { inputs, adventurer, foe, blow, .. }: &Unarmed) -> Section {
    let blocks = [
        total(inputs, &UAF, &adventurer.built_uaf(unarmed.strike())),
        total(inputs, &MM, &adventurer.built_mm(unarmed.strike(), foe)),
        blow.only().map(|outcome| Block::steps(&outcome.steps)).into_iter().collect(),
    ];
    Section::new("breakdown", "Breakdown", blocks.concat()).folded()
}

fn estimated_mm(inputs: &Inputs) -> Option<Notice> {
    let text = "This MM is an estimate. The game adds a random part and the target's defenses, so type one from your log if you can.";
    inputs.typed(&MM).is_none().then(|| Notice::info(text))
}

fn borrowed_tables(Unarmed { adventurer, foe, .. }: &Unarmed) -> Option<Notice> {
    let holds_gear = adventurer.gear.hands.both().iter().any(|held| matches!(held, Held::Weapon | Held::Shield(_)));
    let reads_one = holds_gear || adventurer.gear.armor.mm_penalty() != 0 || foe.conditions.lighting.mm() != 0;
    let text = "The weapon, shield, armor and lighting penalties are known only from 2012, and may have changed.";
    (adventurer.unarmed.rules.borrows_2012_tables() && reads_one).then(|| Notice::info(text))
}

fn specialization(Unarmed { adventurer, .. }: &Unarmed) -> Option<Notice> {
    let style = adventurer.unarmed;
    let ranks = || Strike::ALL.iter().map(|&strike| style.specialization(strike));
    let most = style.rules.most_specialization_ranks();
    if ranks().any(|ranks| ranks > most) {
        return Some(Notice::illegal(format!("Under these rules only {most} ranks in an attack count.")));
    }
    let is_overspecialized = style.rules.allows_one_specialization() && ranks().filter(|&ranks| ranks > 0).count() > 1;
    is_overspecialized.then(|| Notice::illegal("Today a character can specialize in one attack only."))
}
