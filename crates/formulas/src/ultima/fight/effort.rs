//! How much work a fight will be, told before any is done.

use super::team::Team;
use super::{Combatant, Fight, Side};

/// Roughly the multiplications and moves that it takes to follow `fight` to its end, or for `most_seconds`.
pub(super) fn expected_work(fight: &Fight, teams: &[Team; 2], most_seconds: f64) -> f64 {
    let seconds = seconds_to_win(fight, Side::Party).min(seconds_to_win(fight, Side::Foes)).min(most_seconds);
    let work_a_second = |side: Side| -> f64 {
        let standing = fight.side(side).iter().filter(|it| !it.fighter.is_unconscious());
        let of_member = standing.zip(&teams[side as usize].strikers).filter_map(|(combatant, striker)| {
            let work: f64 = striker.strikes.iter().map(|strike| strike.expected_work()).sum();
            // Between blows of the two sides, the whole grid is turned.
            let turn = (teams[0].places() * teams[1].places()) as f64 / fight.side(side).len() as f64;
            Some((work + turn) / combatant.seconds_between_blows()?)
        });
        of_member.sum()
    };
    seconds * (work_a_second(Side::Party) + work_a_second(Side::Foes))
}

/// The time by which a side that loses nobody has all but surely won.
fn seconds_to_win(fight: &Fight, side: Side) -> f64 {
    let lasting = |striker: &Combatant| if striker.single_use { striker.disarmed() } else { *striker };
    let (mut seconds, mut wounds) = (0.0, 0.0);
    for target in fight.side(side.other()).iter().filter(|it| !it.fighter.is_unconscious()) {
        let (mut damage_a_second, mut wounds_a_second) = (0.0, 0.0);
        for striker in fight.side(side).iter().map(lasting) {
            let Some(wait) = striker.seconds_between_blows() else { continue };
            let chances = fight.blow(side, &striker, target).damage_chances();
            damage_a_second +=
                (0..).zip(&chances).map(|(points, chance)| f64::from(points) * chance).sum::<f64>() / wait;
            wounds_a_second += (1.0 - chances[0]) / wait;
        }
        if damage_a_second == 0.0 {
            return f64::INFINITY;
        }
        let to_fell = target.fighter.current_health() as f64 / damage_a_second;
        seconds += to_fell;
        wounds += to_fell * wounds_a_second;
    }
    // Wounds come much as a Poisson count does, whose tail of 1e-12 lies about this far out.
    if seconds == 0.0 { 0.0 } else { seconds * (1.0 + 7.0 / wounds.sqrt() + 10.0 / wounds) }
}
