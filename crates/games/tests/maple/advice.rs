//! Over seeded random characters: the plan's advice is legal, gives what it promises, and is never worse than now.

use endroll_formulas::Named;
use endroll_formulas::maple::gear::{Bonus, Stat};
use endroll_formulas::maple::{Character, Job, Total};
use endroll_games::maple::character::{GUESS, JOB, LEVEL, ap, changes_to, totals};
use endroll_games::maple::pages::{damage, plan};
use endroll_games::maple::target;
use endroll_model::field::{Inputs, Totals, Value};
use endroll_model::link::Link;
use endroll_model::report::{Action, Block, Cell};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::Opened;

/// How a player describes their character.
#[derive(Clone, Copy, Debug)]
enum Entry {
    Guessed,
    /// With some AP unspent, and a scrolled weapon.
    ApAndGear,
    /// With buffs and gear in them that are not named.
    BaseAndTotals,
    TotalsAlone,
}

fn player(job: Job, levels_on: u32, entry: Entry, extra: i32) -> Inputs {
    let level = job.first_level().max(10) + levels_on;
    let guessed = Inputs::default().with_all(&[JOB.to(Value::of(job)), LEVEL.to(level), GUESS.to(true)]);
    let mut character = Character::starter(job, level);
    let main = job.main_stat(character.weapon_type());
    character.outfit.pieces[0].bonuses[Bonus::Attack] += extra;
    character.outfit.pieces[0].bonuses[Bonus::Magic] += extra;
    let base = character.loadout().base;
    let bases = Stat::ALL
        .iter()
        .map(|&stat| ap::base(stat).to(i64::from(base[stat] - if stat == main { extra.min(5) } else { 0 })));
    let shown = [Total::Str, Total::Dex, Total::Int, Total::Luk, Total::Attack, Total::Magic, Total::Accuracy];
    let totals = shown.map(|total| totals::field(total).to(character.total(total).unwrap() + extra as u32));
    let geared = plan::PAGE.apply(&guessed, &changes_to(&guessed, &character), Totals::Keep);
    let mut inputs = match entry {
        Entry::Guessed => guessed,
        Entry::ApAndGear => geared.with_all(&Vec::from_iter(bases)),
        Entry::BaseAndTotals => geared.with_all(&Vec::from_iter(bases.chain(totals))),
        Entry::TotalsAlone => guessed.with_all(&totals),
    };
    let monster = target::fight(&inputs).typical_monster();
    inputs.set(&target::MONSTER, Some(monster.id.to_string().into()));
    inputs
}

/// The average damage of an attack on the Damage page, after choosing `cell`. It fails if the character is not legal.
fn damage_after(inputs: &Inputs, cell: Option<&Cell>) -> f64 {
    let inputs = match cell.and_then(|cell| cell.action.as_ref()) {
        Some(Action::Apply(edits, totals)) => {
            plan::PAGE.apply(inputs, &edits.changes(|key| plan::PAGE.field(key)).unwrap(), *totals)
        }
        _ => inputs.clone(),
    };
    let report = damage::PAGE.quick_report(&inputs);
    let is_legal = report.notices.iter().all(|notice| notice.kind != endroll_model::report::NoticeKind::Illegal);
    assert!(is_legal, "{}: {:?}", Link::of(&damage::PAGE, inputs), report.notices);
    report.answer("attack_mean").value().unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, max_shrink_iters: 0, rng_seed: RngSeed::Fixed(21), ..ProptestConfig::default() })]

    #[test]
    fn the_plan_can_be_followed(
        job in prop::sample::select(Job::ALL.iter().copied().filter(|job| job.first_level() > 1).collect::<Vec<_>>()),
        levels_on in 5..20u32,
        entry in prop::sample::select(vec![Entry::Guessed, Entry::ApAndGear, Entry::BaseAndTotals, Entry::TotalsAlone]),
        extra in 0..15i32,
    ) {
        const FIGURE: &str = "Average per attack";
        let inputs = player(job, levels_on, entry, extra);
        let mut link = Link::of(&plan::PAGE, inputs.clone());
        link.study.figure = plan::PAGE.figure("attack_mean");
        let (opened, now) = (Opened::of(link), damage_after(&inputs, None));

        if let Some(section) = opened.report.section("ap") {
            let buttons = section.blocks.iter().filter_map(|block| if let Block::Buttons(it) = block { Some(it) } else { None });
            for (place, button) in buttons.flatten().enumerate() {
                let promised = opened.table("ap").cell(place + 1, FIGURE).unwrap();
                prop_assert_eq!(Some(damage_after(&inputs, Some(button))), promised.value, "{}", opened.link);
                prop_assert!(promised.value >= Some(now));
            }
        }
        prop_assert!(opened.report.text().contains(&opened.table("upgrades").rows[0][0].text));
        for section in ["upgrades", "skill-points"].into_iter().filter(|id| opened.report.section(id).is_some()) {
            let table = opened.table(section);
            for (place, row) in table.rows.iter().enumerate().filter(|(_, row)| row[0].action.is_some()) {
                let promised = table.cell(place, FIGURE).unwrap().value;
                prop_assert_eq!(Some(damage_after(&inputs, Some(&row[0]))), promised, "{}: {}", opened.link, row[0].text);
                prop_assert!(promised > Some(now));
            }
        }
    }
}
