//! Moves fighters from row to row: between the two sides of one attack, and between one attack and a whole fight.

use endroll_model::field::{Changes, Inputs, Kind, Row};

use super::{ATTACKER, CHARACTER, COMPANIONS, DEFENDER, FIELDS, FOES, NAME, PARTY};

/// The changes that make the defender attack the attacker.
pub fn swap_sides(inputs: &Inputs) -> Changes {
    let pairs = ATTACKER.fields().iter().zip(DEFENDER.fields());
    let (mut swapped, mut changes) = (inputs.clone(), Changes::new());
    for (to, from) in pairs.flat_map(|(one, other)| [(one, other), (other, one)]) {
        swapped.set(to, inputs.typed(from).cloned());
        // The sides start in different parties, so a value that nobody typed may have to be spelled out.
        let value = if to.default == from.default {
            inputs.typed(from).cloned()
        } else {
            inputs.value(from).filter(|value| swapped.untyped_value(to).as_ref() != Some(value))
        };
        changes.push((to, value));
    }
    changes
}

/// What the attack page takes from a whole fight.
pub fn attack_from_fight(fight: &Inputs, attack: &Inputs) -> Changes {
    let pairs = counterparts(attack, fight).filter(|(_, from)| fight.has_row(from));
    pairs.flat_map(|(to, from)| copied((fight, from), (attack, to))).collect()
}

/// What a whole fight takes from the attack page.
pub fn fight_from_attack(attack: &Inputs, fight: &Inputs) -> Changes {
    let pairs = counterparts(attack, fight).filter(|(from, _)| attack.has_row(from));
    pairs.flat_map(|(from, to)| copied((attack, from), (fight, to))).collect()
}

/// The attacker and the defender, each with the row of the fight that stands for the same fighter.
///
/// That is the row with the same pick, or else the only one of its side. Trying a stranger's blow leaves a party alone.
fn counterparts(attack: &Inputs, fight: &Inputs) -> impl Iterator<Item = (&'static Row, &'static Row)> {
    let who = |inputs: &Inputs, row| {
        let fighter = inputs.row(row);
        inputs.has_row(row).then(|| (fighter.ids(&CHARACTER), fighter.ids(&NAME)))
    };
    let in_use = move |side: &'static [Row]| side.iter().filter(move |row| fight.has_row(row));
    let same = move |&(row, side): &(&'static Row, _)| in_use(side).find(|it| who(fight, it) == who(attack, row));
    let straight = [(&ATTACKER, &COMPANIONS[..]), (&DEFENDER, &FOES[..])];
    let swapped = [(&ATTACKER, &FOES[..]), (&DEFENDER, &COMPANIONS[..])];
    let is_swapped = swapped.iter().filter_map(same).count() > straight.iter().filter_map(same).count();
    let counterpart = move |pair @ (row, side): (&'static Row, &'static [Row])| {
        let is_plain = in_use(side).count() <= 1 || !attack.has_row(row);
        Some((row, same(&pair).or(is_plain.then(|| in_use(side).next().unwrap_or(&side[0])))?))
    };
    if is_swapped { swapped } else { straight }.into_iter().filter_map(counterpart)
}

/// The changes that make one row's fighter the same as another's.
fn copied((source, from): (&Inputs, &'static Row), (target, to): (&Inputs, &'static Row)) -> Changes {
    let mut copy = target.clone();
    // Whose side a fighter is on belongs to the row.
    for &field in FIELDS.iter().copied().flatten().filter(|&&field| *field != *PARTY) {
        let (theirs, ours) = (from.field(field), to.field(field));
        // A companion brings a weapon only to a whole fight, so a choice that nobody typed may have to be spelled out.
        let value = match field.kind {
            Kind::Choice(_) => source.value(theirs).filter(|value| copy.untyped_value(ours).as_ref() != Some(value)),
            _ => source.typed(theirs).cloned(),
        };
        if copy.typed(ours) != value.as_ref() {
            to.fields().iter().filter(|stale| stale.is_cleared_by(ours)).for_each(|stale| copy.set(stale, None));
            copy.set(ours, value);
        }
    }
    to.fields().iter().map(|field| (field, copy.typed(field).cloned())).collect()
}
