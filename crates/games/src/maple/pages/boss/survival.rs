//! Whether the character survives each attack.

use endroll_formulas::Named;
use endroll_formulas::maple::{BossPart, Character, Hit, Total};
use endroll_model::format;
use endroll_model::report::{Block, Cell, Notice, Place, Report, Section};

use super::BossRun;
use crate::maple::character::{attack, character, totals};
use crate::maple::pages::common::hits;
use crate::maple::pages::open;
use crate::maple::target;

const WORST: usize = 5;

pub(super) fn report(it: &BossRun) -> Report {
    let mut notices = attack::notices(&it.inputs);
    notices.extend(totals::estimates(&it.inputs).into_iter().chain([Notice::info(hits::UNLISTED)]));
    Report { verdict: verdict(it), notices, sections: sections(it), ..Report::default() }
}

/// The first thing that would kill the character, or else that nothing does in one hit.
fn verdict(it: &BossRun) -> String {
    let (name, danger, character) = (it.boss.name, it.danger(), character(&it.inputs));
    let Some(needed) = danger.safe_hp() else { return format!("The damage that {name} deals is unknown.") };
    let whole = |hp: u32| format::whole(hp.into());
    let Some((hp, [_, raised])) = totals::hp(&it.inputs).ok().zip(character.hp_without_and_with_hyper_body()) else {
        return format!("{} HP survives any one hit from {name}.", whole(needed));
    };
    let for_berserk = it.defender.full_hp_for_berserk(needed).filter(|&needed| hp < needed);
    let for_touch = danger.safe_hp_touching().filter(|&needed| hp < needed);
    let verdict = match (for_berserk, for_touch) {
        _ if raised < needed => format!("{name} can kill you in one hit: you need {} HP.", whole(needed)),
        _ if hp < needed => format!("You survive {name} only with Hyper Body: you need {} HP.", whole(needed)),
        (Some(needed), _) => {
            let beyond = if needed > Character::MOST_HP { ", more than the game allows" } else { "" };
            format!("{name} can kill you in one hit while you are in Berserk: that needs {} HP{beyond}.", whole(needed))
        }
        (_, Some(needed)) => {
            let deadly = if danger.leaves_one_hp() { ", and heal at once after its 1 HP attack" } else { "" };
            format!("You survive {name} if you avoid its touch, which needs {} HP{deadly}.", whole(needed))
        }
        _ if danger.leaves_one_hp() => {
            format!("No single hit from {name} kills you, but one leaves you at 1 HP: heal at once.")
        }
        _ => format!("No single hit from {name} kills you."),
    };
    match character.typed[Total::Hp] {
        Some(_) => verdict,
        None => format!("Unwashed, you have {} HP on average. {verdict}", whole(hp)),
    }
}

fn sections(it: &BossRun) -> Vec<Section> {
    let hp = totals::hp(&it.inputs).ok();
    let rows: Vec<(Cell, &Hit)> = it.danger().hits.iter().map(|(part, hit)| (heading(it, part, hit), hit)).collect();
    if rows.is_empty() {
        return Vec::new();
    }
    // The arms and heads of one boss often share an attack.
    let mut worst = rows.clone();
    worst.dedup_by(|(next, next_hit), (one, hit)| next.text == one.text && next_hit.safe_hp() == hit.safe_hp());
    worst.truncate(WORST);

    let note = "With the boss's own attack buff up. Touches come last, since you can keep clear of them.";
    let mut blocks = vec![hits::table(&it.defender, hp, true, &worst).into(), Block::note(note)];
    blocks.extend(way_to_more_hp(it, hp));
    let all = (rows.len() > worst.len()).then(|| {
        let title = format!("All {} attacks", rows.len());
        Section::new("all-attacks", &title, vec![hits::table(&it.defender, hp, true, &rows).into()]).folded()
    });
    [Section::new("attacks", "Its hardest attacks", blocks).at(Place::Answer)].into_iter().chain(all).collect()
}

fn heading(it: &BossRun, part: &BossPart, hit: &Hit) -> Cell {
    let of_part = (it.boss.parts.len() > 1).then(|| part.name.to_owned());
    let detail: Vec<String> = of_part.into_iter().chain(hits::effects(&hit.used)).collect();
    let inputs = it.inputs.with_all(&target::picking(&it.inputs, part.monster())).with(&target::BUFFED, true);
    let keys = match hit.used.number {
        Some(number) => [("monster.attack", number.to_string()), ("hit_by", String::new())],
        None => [("monster.attack", String::new()), ("hit_by", hit.used.kind.id().to_owned())],
    };
    let action = open("maple/defence", &inputs, &[&keys[..], &[("resists_spell", String::new())]].concat());
    Cell { action, ..Cell::text(hits::name(&hit.used)).detail(detail.join(" · ")) }
}

fn way_to_more_hp(it: &BossRun, hp: Option<u32>) -> Option<Block> {
    let needed = it.danger().safe_hp().filter(|&needed| hp < Some(needed) && needed <= Character::MOST_HP)?;
    let action = open("maple/hp", &it.inputs, &[("goal.hp", needed.to_string())])?;
    Some(Block::Buttons(vec![Cell::text(format!("How to reach {} HP", format::whole(needed.into()))).action(action)]))
}
