//! Criticals in the players' words.

use endroll_formulas::gemstone::Critical;
use endroll_model::field::Inputs;
use endroll_model::format;

use crate::gemstone::target::{CRIT_IMMUNE, NON_CORPOREAL};

/// What a critical does to the target of these inputs, which may be spared a death or more.
pub(in crate::gemstone) fn effects_on(inputs: &Inputs, critical: &Critical) -> String {
    if inputs.get(&NON_CORPOREAL) {
        return "Damage only".to_owned();
    }
    let mut felt = *critical;
    felt.fatal &= !inputs.get(&CRIT_IMMUNE);
    effects(&felt)
}

/// "Stuns 5 rounds, knocks down, rank 2 wound".
pub(in crate::gemstone) fn effects(critical: &Critical) -> String {
    let amount = |value: u8, text: String| (value > 0).then_some(text);
    let flag = |is_set: bool, text: &str| is_set.then(|| text.to_owned());
    let effects = [
        flag(critical.fatal, "kills outright"),
        amount(critical.stun_rounds, format!("stuns {}", format::count(critical.stun_rounds.into(), "round"))),
        flag(critical.knockdown, "knocks down"),
        flag(critical.amputation, "severs"),
        amount(critical.added_roundtime, format!("{} s of roundtime", critical.added_roundtime)),
        flag(critical.silence, "silences"),
        flag(critical.slow, "slows"),
        flag(critical.sleep, "puts to sleep"),
        amount(critical.wound_rank, format!("rank {} wound", critical.wound_rank)),
    ];
    let text = effects.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let text = format::capitalized(if text.is_empty() { "none" } else { &text });
    if critical.disputed { text + " (sources differ)" } else { text }
}
