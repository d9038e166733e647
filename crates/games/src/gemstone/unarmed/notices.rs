//! What a player should know before trusting the figures.

use endroll_formulas::gemstone::unarmed::{Held, RuleSet, Shield};
use endroll_model::format;
use endroll_model::report::Notice;

use super::{Unarmed, fields, penalty_tables};

pub(super) fn notices(unarmed: &Unarmed) -> Vec<Notice> {
    [
        cap(unarmed),
        Some(mm_origin(unarmed)),
        fields::DEFENSE.notice(&unarmed.inputs),
        unarmed.timing().notice(&unarmed.inputs),
        non_corporeal(unarmed),
        borrowed_tables(unarmed),
        tower(unarmed),
        specialization(unarmed),
        no_uaf(unarmed),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn cap(Unarmed { outcome, .. }: &Unarmed) -> Option<Notice> {
    let capping = outcome.ratio.capping_uaf();
    (i64::from(outcome.attack.uaf.0) >= capping).then(|| {
        Notice::warning(format!(
            "The ratio is at its 2.000 cap, so UAF above {} is worthless against this target. Only more MM helps.",
            format::whole(capping)
        ))
    })
}

fn mm_origin(Unarmed { inputs, .. }: &Unarmed) -> Notice {
    Notice::info(if inputs.typed(&fields::MM).is_some() {
        "The MM that you typed already includes this attack, stance and gear. Clear it to estimate MM from those."
    } else {
        "This MM is an estimate. The game adds a random part and the target's defenses, so type one from your log if you can."
    })
}

fn non_corporeal(Unarmed { inputs, .. }: &Unarmed) -> Option<Notice> {
    inputs
        .get(&fields::NON_CORPOREAL)
        .then(|| Notice::info("It is non-corporeal: criticals do not stun it, sever it or kill it outright."))
}

fn borrowed_tables(Unarmed { inputs, rules, .. }: &Unarmed) -> Option<Notice> {
    let fighter = fields::fighter(inputs);
    let holds_gear = fighter.hands.both().iter().any(|held| matches!(held, Held::Weapon | Held::Shield(_)));
    let reads_one = holds_gear || fighter.armor.mm_penalty() != 0 || fighter.lighting.mm() != 0;
    (rules.borrows_2012_tables() && reads_one).then(|| {
        Notice::warning(
            "The weapon, shield, armor and lighting penalties are known only from 2012, and may have changed.",
        )
    })
}

fn tower(Unarmed { inputs, outcome, .. }: &Unarmed) -> Option<Notice> {
    let holds_tower = outcome.attack.hands.both().contains(&Held::Shield(Shield::Tower));
    (holds_tower && inputs.get(&fields::SHIELD_TRAINING) > 1.0).then(|| Notice::info(penalty_tables::TOWER_NOTE))
}

fn specialization(Unarmed { inputs, rules, .. }: &Unarmed) -> Option<Notice> {
    let ranks = [&fields::PUNCH_RANKS, &fields::GRAPPLE_RANKS, &fields::KICK_RANKS].map(|field| inputs.get(field));
    let most = rules.most_specialization_ranks();
    if ranks.iter().any(|&ranks| ranks > most) {
        return Some(Notice::warning(format!("Under these rules only {most} ranks in an attack count.")));
    }
    let several = ranks.iter().filter(|&&ranks| ranks > 0).count() > 1;
    (several && *rules == RuleSet::Current)
        .then(|| Notice::warning("Today a character can specialize in one attack only."))
}

fn no_uaf(Unarmed { inputs, outcome, .. }: &Unarmed) -> Option<Notice> {
    (outcome.attack.uaf.0 == 0 && inputs.typed(&fields::UAF).is_none()).then(|| {
        Notice::warning("Your training adds up to no UAF, so it counts as 0. Type your UAF, or fill in your ranks.")
    })
}
