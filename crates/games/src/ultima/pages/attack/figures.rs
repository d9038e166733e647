//! The figures of the page, each with how it is read.

use endroll_formulas::odds::Dist;
use endroll_formulas::ultima::{Effect, RuleSet};
use endroll_model::calculation::Figures;
use endroll_model::figure::Answer;

use super::{Blow, KNOCK_OUT};
use crate::kill::KILL;

type Figure = endroll_model::figure::Figure<Blow>;

pub(super) static ALL: Figures<Blow> = Figures(&[
    &ATTACK_MEAN,
    &HIT_CHANCE,
    &HIT_ZERO_CHANCE,
    &HIT_MEAN,
    &ATTACKS_TO_FALL,
    &ATTACKS_MEAN,
    &HIT_MIN,
    &HIT_MAX,
    &HIT_FALL_CHANCE,
    &HIT_KILL_CHANCE,
    &FARTHEST,
    &WAIT_FRAMES,
    &SLEEP_CHANCE,
    &CHARM_CHANCE,
    &CURSE_CHANCE,
    &POISON_CHANCE,
    &PARALYZE_CHANCE,
    &MAGEBANE_CHANCE,
]);

pub static ATTACK_MEAN: Figure = Figure::number("attack_mean", "Average damage per attack", |it| {
    it.landed().map_or(0.0, |damage| damage.mean() * it.attack.hit_chance()).into()
})
.decides(2, "deals {} more damage");
pub static HIT_CHANCE: Figure = Figure::chance("hit_chance", "Chance to hit", |it| it.attack.hit_chance().into())
    .headline()
    .decides(5, "hits {} more often");
pub static HIT_ZERO_CHANCE: Figure =
    Figure::chance("hit_zero_chance", "Hits that do nothing", |it| it.of_hit(&|damage| damage.chance_of(0)))
        .less_is_better()
        .headline();
pub static HIT_MEAN: Figure =
    Figure::number("hit_mean", "Average damage of a hit", |it| it.of_hit(&Dist::mean)).headline();
pub static ATTACKS_TO_FALL: Figure =
    Figure::number("attacks_to_fall", "Average attacks to knock out", |it| KNOCK_OUT.mean(it.knock_out()))
        .less_is_better()
        .slow();
pub static ATTACKS_MEAN: Figure = Figure::number("attacks_mean", "Average attacks to kill", |it| {
    it.known_health().map(|()| KILL.mean(it.kill())).into()
})
.less_is_better()
.slow()
.headline()
.decides(1, "kills {} faster");
pub static HIT_MIN: Figure =
    Figure::number("hit_min", "Least damage of a hit", |it| it.of_hit(&|damage| damage.min() as f64))
        .up_to(&HIT_MAX, "Damage of a hit");
pub static HIT_MAX: Figure =
    Figure::number("hit_max", "Most damage of a hit", |it| it.of_hit(&|damage| damage.max() as f64));
pub static HIT_FALL_CHANCE: Figure = Figure::chance("hit_fall_chance", "A hit knocks out or kills", |it| {
    it.of_hit(&|damage| damage.chance_at_least(it.attack.defender.current_health()))
});
pub static HIT_KILL_CHANCE: Figure = Figure::chance("hit_kill_chance", "A hit kills", |it| {
    it.known_health().map(|()| it.of_hit(&|damage| it.attack.defender.after(damage).dead)).into()
});
pub static FARTHEST: Figure =
    Figure::number("farthest", "Reach in tiles", |it| it.attack.farthest().map_or(Answer::Irrelevant, Answer::from));
pub static WAIT_FRAMES: Figure = Figure::number("wait_frames", "Wait between attacks, in frames", |it| {
    let waits = it.attack.rules == RuleSet::Exult;
    if waits { Answer::or(it.attack.attacker.frames_between_attacks(), "Never attacks") } else { Answer::Irrelevant }
})
.less_is_better();
pub static SLEEP_CHANCE: Figure =
    Figure::chance("sleep_chance", "A hit puts to sleep", |it| effect_chance(it, Effect::Sleep));
pub static CHARM_CHANCE: Figure = Figure::chance("charm_chance", "A hit charms", |it| effect_chance(it, Effect::Charm));
pub static CURSE_CHANCE: Figure = Figure::chance("curse_chance", "A hit curses", |it| effect_chance(it, Effect::Curse));
pub static POISON_CHANCE: Figure =
    Figure::chance("poison_chance", "A hit poisons", |it| effect_chance(it, Effect::Poison));
pub static PARALYZE_CHANCE: Figure =
    Figure::chance("paralyze_chance", "A hit paralyzes", |it| effect_chance(it, Effect::Paralyze));
pub static MAGEBANE_CHANCE: Figure =
    Figure::chance("magebane_chance", "A hit drains magic", |it| effect_chance(it, Effect::Magebane));

fn effect_chance(blow: &Blow, wanted: Effect) -> Answer {
    let found = blow.attack.effect_chances().into_iter().find(|(effect, _)| *effect == wanted);
    found.map(|(_, chance)| blow.of_hit(&|_| chance)).unwrap_or_default()
}
