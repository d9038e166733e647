//! What a player should know before trusting the figures.

use endroll_formulas::gemstone::weapon::{Agreement, Skill};
use endroll_model::format;
use endroll_model::report::Notice;

use super::{Swing, fields};
use crate::gemstone::roll;

pub(super) fn notices(swing: &Swing) -> Vec<Notice> {
    let creature = fields::DEFENSE.notice(&swing.inputs);
    let die = roll::beyond_the_die(&swing.inputs, swing.roll);
    let time = swing.timing().notice(&swing.inputs);
    let all = [
        die,
        as_origin(swing),
        creature,
        thrown_ds(swing),
        unknowns(swing),
        disputed(swing),
        padding(swing),
        time,
        too_quick(swing),
    ];
    all.into_iter().flatten().collect()
}

fn as_origin(swing: &Swing) -> Option<Notice> {
    if swing.inputs.typed(&fields::AS).is_some() {
        return Some(Notice::info("The AS that you typed already includes this stance and weapon."));
    }
    fields::lacks_as(&swing.inputs).then(|| {
        Notice::warning("Only melee AS can be built from training. For this attack, type the AS from your log.")
    })
}

fn thrown_ds(swing: &Swing) -> Option<Notice> {
    let is_listed = swing.inputs.typed(&fields::DS).is_none() && fields::DEFENSE.middle(&swing.inputs).is_some();
    let is_thrown = swing.outcome.attack.weapon.is_some_and(|weapon| weapon.skill == Skill::Thrown);
    (is_listed && is_thrown).then(|| {
        Notice::warning("The creature's DS was seen against melee weapons. It may differ against a thrown one.")
    })
}

fn unknowns(swing @ Swing { outcome, .. }: &Swing) -> Option<Notice> {
    let attack = &outcome.attack;
    Some(match attack.weapon {
        _ if outcome.df.is_none() => Notice::info("Pick a weapon, or type a damage factor, to see the damage."),

        _ if outcome.hit.is_none() || swing.wound().is_some() => return None,
        Some(weapon) if !weapon.damage_types.is_empty() => Notice::info(format!(
            "This deals {}, and only slash, crush and puncture have a critical table here. Raw damage and the rank still hold.",
            weapon.damage_types
        )),
        _ => Notice::info("Pick a damage type to see the critical's damage and effects."),
    })
}

fn too_quick(Swing { inputs, .. }: &Swing) -> Option<Notice> {
    let least = fields::least_roundtime(inputs);
    (inputs.get(&fields::ROUNDTIME)? < least)
        .then(|| Notice::warning(format!("This weapon never swings faster than {least} s, so that is what counts.")))
}

fn disputed(Swing { outcome, .. }: &Swing) -> Option<Notice> {
    let doubt = match outcome.attack.weapon?.agreement {
        Agreement::Disputed => "Players' tables disagree on one of this weapon's figures.",
        Agreement::OneSource => "This attack's figures come from one players' table alone.",
        _ => return None,
    };
    Some(Notice::info(doubt))
}

fn padding(Swing { outcome, .. }: &Swing) -> Option<Notice> {
    let least = outcome.hit_least_padded.as_ref()?;
    let wound = least.wound.as_ref().map(|wound| {
        let (stun, fatal) = (format::chance(wound.stun_chance), format::chance(wound.fatal_chance));
        format!(", mean damage {}, stun {stun} and fatal critical {fatal}", format::number(wound.total_damage.mean()))
    });
    Some(Notice::warning(format!(
        "The game counts from 6 to all {} points of padding, by unknown odds. The figures count all. With 6: mean rank {}{}.",
        outcome.attack.padding,
        format::number(least.rank.mean()),
        wound.unwrap_or_default()
    )))
}
