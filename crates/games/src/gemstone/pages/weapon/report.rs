use endroll_formulas::Named;
use endroll_formulas::gemstone::weapon::{self, Agreement, DamageType, Hit, Outcome, SURE_PADDING, defensive_strength};
use endroll_formulas::gemstone::{Aim, BodyPart, Critical, Skill};
use endroll_formulas::odds::Dist;
use endroll_model::field::{Inputs, Needs};
use endroll_model::figure::Answer;
use endroll_model::format::{self, capitalized, mid_sentence, whole_range};
use endroll_model::report::{Block, Cell, Chart, Column, Notice, Place, Report, Section, Table};

use super::{PAGE, Swing, advice, armors_by_avd, figures};
use crate::gemstone::character::{AS, DS, LEFT_AS, ROUNDTIME, ds_met};
use crate::gemstone::pages::common::cases::armor_request;
use crate::gemstone::pages::common::criticals;
use crate::gemstone::pages::common::listed_defense::ListedDefense;
use crate::gemstone::pages::common::roll::{self, BODY_PART, ROLL, where_it_lands};
use crate::gemstone::pages::common::timing::{Timed, undead_notice};
use crate::gemstone::target::{self, TARGET_ASG};

pub(super) fn report(swing @ Swing { inputs, adventurer, blow, .. }: &Swing) -> Report {
    if let Some(conflict) = adventurer.conflict() {
        let cause = format!("{}.", capitalized(&conflict.to_string()));
        return Report {
            notices: vec![Notice::illegal(&cause)],
            ..Report::saying("The game does not allow this attack.")
        };
    }
    match blow.cause() {
        Some(Answer::Needs(needs)) => {
            return Report {
                sections: advice::next_second(swing).into_iter().collect(),
                ..Report::asking(needs.clone())
            };
        }
        Some(_) => return Report::saying(format!("Fire does nothing to {}.", target::called(inputs))),
        None => {}
    }
    let (listed, exact) = (ListedDefense::of(inputs, &DS, ds_met(inputs)), blow.only());
    let hit = exact.and_then(|outcome| Some((outcome, outcome.hit.as_ref()?)));
    let range_figures = [&*figures::HIT_CHANCE, &figures::TOTAL_MEAN, &figures::SECONDS_MEAN];
    let sections = [
        exact.map(|outcome| your_roll(inputs, outcome)),
        exact.is_none().then(|| by_armor(blow.all())),
        advice::next_second(swing),
        listed.as_ref().and_then(|listed| listed.both_ends(&PAGE, inputs, &range_figures)).map(Section::folded),
        hit.map(|(_, hit)| damage(hit)),
        hit.map(|(outcome, hit)| ranks(inputs, outcome, hit)),
        hit.filter(|(_, hit)| hit.wound.is_some()).map(|(outcome, _)| body_parts(outcome)),
        Some(breakdown(swing)),
    ];
    let notices = [
        roll::beyond_the_die(inputs),
        undead_notice(inputs).filter(|_| blow.all().iter().any(|outcome| outcome.attack.resistance > 0)),
        listed.and_then(|listed| listed.notice(inputs)),
        untrained_armor(swing),
        too_quick(swing),
        padding(swing),
        doubt(swing),
    ];
    let weapon = adventurer.gear.weapon.map_or("attack", |weapon| weapon.short_name());
    Report {
        verdict: swing.verdict(&format!("Your {weapon} {}", roll::how_often("hits", &figures::HIT_CHANCE.read(swing)))),
        sentence: estimates(swing),
        needs: unknown_armor(swing).into_iter().collect(),
        notices: notices.into_iter().flatten().collect(),
        sections: sections.into_iter().flatten().collect(),
        ..Report::default()
    }
}

/// What the time counts that the one blow on show does not.
fn estimates(swing @ Swing { adventurer, .. }: &Swing) -> String {
    let (style, Ok(_)) = (adventurer.armed, swing.time()) else { return String::new() };
    if adventurer.gear.weapon.and_then(|weapon| weapon.bolt).is_some_and(|bolt| bolt.is_ball) {
        return "Its splash can strike again, so the kill takes this long or less.".to_owned();
    }
    let counted = [
        style.aim.part().map(|part| format!("aiming at the {}", mid_sentence(part.name()))),
        adventurer.gear.left_weapon.map(|weapon| format!("your {}", weapon.short_name())),
        (style.mstrike > 1)
            .then(|| if style.mstrike_throughout { "mstrikes" } else { "an opening mstrike" }.to_owned()),
        (style.flares.chance > 0.0).then(|| "flares".to_owned()),
    ];
    match &counted.into_iter().flatten().collect::<Vec<_>>()[..] {
        [] => String::new(),
        counted => format!("That time is an estimate, and counts {}.", format::listed(counted)),
    }
}

fn unknown_armor(Swing { inputs, foe, .. }: &Swing) -> Option<Needs> {
    let names: Vec<String> = armors_by_avd(inputs).into_iter().flatten().map(|it| mid_sentence(it.name)).collect();
    let hint = if names.is_empty() { String::new() } else { format!(" This AvD fits {}.", format::listed(&names)) };
    (foe.armors.len() > 1).then(|| armor_request(inputs, &TARGET_ASG, &hint))
}

fn ends(dist: &Dist) -> String {
    whole_range(dist.min(), dist.max())
}

fn your_roll(inputs: &Inputs, outcome: &Outcome) -> Section {
    let strip = roll::strip(inputs, &ROLL, outcome.endrolls, |roll| match outcome.roll(roll) {
        Some(Hit { wound: Some(wound), .. }) => {
            (wound.total_damage.mean(), format!("{} damage", ends(&wound.total_damage)))
        }
        Some(Hit { raw_damage, .. }) => (raw_damage.mean(), format!("{} raw damage", ends(&raw_damage))),
        None => (outcome.endrolls.with_roll(roll) as f64, "a hit".to_owned()),
    });
    let roll = inputs.get(&ROLL);
    let result = match outcome.roll(roll) {
        Some(Hit { raw_damage, rank, wound, .. }) => {
            let total = wound.map(|it| format!(" for {} {}", ends(&it.total_damage), where_it_lands(inputs)));
            format!(
                "A hit{}: {} raw and a critical of rank {}.",
                total.unwrap_or_default(),
                ends(&raw_damage),
                ends(&rank)
            )
        }
        None if outcome.endrolls.lowest_hitting_roll().is_some_and(|first| roll >= first) => "A hit.".to_owned(),
        None => "A miss: the endroll must be above 100.".to_owned(),
    };
    let blocks = vec![strip.into(), Block::GameText(outcome.game_line(roll)), Block::Text(result)];
    Section::new("roll", "Your roll", blocks).at(Place::Answer)
}

fn wound_cell(outcome: &Outcome, cell: fn(&weapon::Wound) -> Cell) -> Cell {
    outcome.hit.as_ref().and_then(|hit| hit.wound.as_ref()).map_or_else(|| Cell::text("—"), cell)
}

fn by_armor(cases: &[Outcome]) -> Section {
    let varies = |read: fn(&Outcome) -> u16| cases.iter().any(|case| read(case) != read(&cases[0]));
    let armor = |Outcome { attack, .. }: &Outcome| {
        let padding =
            if varies(|it| it.attack.padding) { format!("{} padding counts", attack.padding) } else { String::new() };
        Cell::text(attack.target_armor.name).detail(padding).sets(&[TARGET_ASG.to(attack.target_armor.asg.to_string())])
    };
    let columns = [
        Column::new("If it wears", armor),
        Column::new("You hit", |it: &Outcome| Cell::chance(it.endrolls.hit_chance())),
        Column::new("Average hit", |it| wound_cell(it, |wound| Cell::estimate(wound.total_damage.mean()))),
    ];
    Section::new("armors", "The ends of the range", vec![Table::of(cases, &columns).into()]).at(Place::Answer)
}

fn damage(hit: &Hit) -> Section {
    let chart = match &hit.wound {
        Some(wound) => {
            Chart::distribution("Damage", &[("With the critical", &wound.total_damage), ("Raw", &hit.raw_damage)])
        }
        None => Chart::distribution("Raw damage", &[("Chance", &hit.raw_damage)]),
    };
    Section::new("damage", "Damage of a hit", vec![chart.into()]).folded()
}

fn ranks(inputs: &Inputs, Outcome { attack, .. }: &Outcome, hit: &Hit) -> Section {
    let entries = |part: BodyPart, (kind, share): (DamageType, f64)| {
        Column::new(format!("{kind} ({})", format::chance(share)), move |&(rank, _): &(i64, f64)| {
            let entry = weapon::critical(kind, part, rank as u8);
            let cell = |entry: Critical| {
                Cell::text(format!("+{}", entry.damage)).detail(criticals::effects_on(inputs, &entry))
            };
            entry.map(cell).unwrap_or_default()
        })
    };
    let mut columns = vec![
        Column::new("Rank", |(rank, _): &(i64, f64)| Cell::text(rank.to_string())),
        Column::new("Chance", |&(_, chance): &(i64, f64)| Cell::chance(chance)),
    ];
    // An unaimed blow has a different critical on each body part.
    columns.extend(attack.damage_types().filter_map(|kind| Some(entries(attack.aim.part()?, kind))));
    let table = Table::of(&hit.rank.iter().collect::<Vec<_>>(), &columns);
    Section::new("criticals", "Criticals", vec![table.into()]).folded()
}

fn body_parts(Outcome { attack, .. }: &Outcome) -> Section {
    type Row = (BodyPart, Outcome);
    let rows: Vec<Row> =
        BodyPart::ALL.iter().map(|&part| (part, weapon::resolve(&attack.with_aim(Aim::At(part))))).collect();
    let columns = [
        Column::new("Body part", |(part, _): &Row| {
            Cell::text(part.name()).current(attack.aim == Aim::At(*part)).sets(&[BODY_PART.to(part.id())])
        }),
        Column::new("Average hit", |(_, it): &Row| wound_cell(it, |wound| Cell::estimate(wound.total_damage.mean()))),
        Column::new("Stun", |(_, it): &Row| wound_cell(it, |wound| Cell::chance(wound.stun_chance))),
        Column::new("Fatal", |(_, it): &Row| wound_cell(it, |wound| Cell::chance(wound.fatal_chance))),
    ];
    Section::new("body-parts", "A hit on each body part", vec![Table::of(&rows, &columns).into()]).folded()
}

fn breakdown(Swing { inputs, adventurer, foe, blow, .. }: &Swing) -> Section {
    let mut blocks = roll::total(inputs, &AS, &adventurer.built_attack_strength());
    if adventurer.gear.left_weapon.is_some() {
        blocks.extend(roll::total(inputs, &LEFT_AS, &adventurer.built_left_attack_strength()));
    }
    blocks.extend(adventurer.built_roundtime().iter().flat_map(|built| roll::total(inputs, &ROUNDTIME, built)));
    let ds = inputs.get(&DS).map(|usual| defensive_strength(usual, foe.conditions)).filter(|ds| ds.steps.len() > 1);
    blocks.extend(ds.into_iter().flat_map(|ds| [Block::text("Its DS moves:"), Block::steps(&ds.steps)]));
    let natural =
        adventurer.gear.weapon.map(|weapon| adventurer.natural_weighting(weapon)).filter(|&points| points > 0);
    blocks.extend(natural.map(|points| Block::Text(format!("Your stats add {points} to critical weighting."))));
    blocks.extend(blow.only().map(|outcome| Block::steps(&outcome.steps)));
    blocks.push(Block::note("A target may evade, block or parry before any roll, by odds that nobody has published."));
    Section::new("breakdown", "Breakdown", blocks).folded()
}

fn untrained_armor(Swing { adventurer, .. }: &Swing) -> Option<Notice> {
    let is_built = adventurer.given.roundtime.is_none() && adventurer.gear.weapon?.is_melee();
    let seconds = adventurer.armor_roundtime();
    (is_built && seconds > 0 && !adventurer.skills.contains_key(&Skill::ArmorUse)).then(|| {
        Notice::warning(format!("Your sheet has no Armor Use ranks, so your armor adds {seconds} s to each swing."))
    })
}

fn too_quick(Swing { adventurer, .. }: &Swing) -> Option<Notice> {
    let least = adventurer.least_roundtime();
    let text = format!("Without haste this weapon never swings faster than {least} s, so that is what counts.");
    (i64::from(adventurer.given.roundtime?) < least).then(|| Notice::illegal(text))
}

fn padding(Swing { foe, .. }: &Swing) -> Option<Notice> {
    let text = format!(
        "The game counts from {SURE_PADDING} to all {} points of its padding, by unknown odds, so some figures are ranges.",
        foe.padding
    );
    (foe.padding > SURE_PADDING).then(|| Notice::info(text))
}

fn doubt(Swing { adventurer, .. }: &Swing) -> Option<Notice> {
    Some(Notice::info(match adventurer.gear.weapon?.agreement {
        Agreement::Disputed => "Players' tables disagree on one of this weapon's figures.",
        Agreement::OneSource => "This attack's figures come from one players' table alone.",
        _ => return None,
    }))
}
