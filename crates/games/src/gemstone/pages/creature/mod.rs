//! `#/gemstone/creature`: one creature's card, with both directions of the fight.

mod report;

use endroll_formulas::gemstone::advice::{Method, Prey};
use endroll_formulas::gemstone::{Need, Span};
use endroll_model::calculation::{Calculation, Figures};
use endroll_model::field::{Inputs, Needs};
use endroll_model::figure::{Answer, Unit};
use endroll_model::layout::Part::{Fields, Fold, Hidden, Note, Search};
use endroll_model::layout::{Group, Layout};
use endroll_model::page::{Example, Page, PageKind};
use endroll_model::report::Report;
use endroll_model::specs;

use super::common::cases::span_answer;
use super::common::prey::{self, FOE_SECONDS};
use super::common::timing;
use crate::gemstone::GAME;
use crate::gemstone::character::{
    DS, FACTS, METHOD, MY_BOLT_DS, MY_DS, MY_TD, STANCE, TD, ask, facts_of, foe, why_not,
};
use crate::gemstone::target::{
    CREATURE, CRIT_IMMUNE, NON_CORPOREAL, PADDING, TARGET_AS, TARGET_ASG, TARGET_HP, TARGET_WEAPON, UDF, UNDEAD,
};

pub static PAGE: Page = Page {
    short_title: "One creature",
    question: "How does a fight with this creature go?",
    summary: "What you do to one creature, what it does to you, and where it lives.",
    examples: &[Example {
        name: "Warrior and troll",
        keys: "level=30&weapon=broadsword&edged_ranks=64&maneuvers=32&dodging=32&shield_ranks=64&armor_ranks=70\
               &str_bonus=25&dex_bonus=10&agi_bonus=10&aur_bonus=0&wis_bonus=5&enchant=20&as_bonus=40&left=shield-large\
               &shield_enchant=20&asg=16&armor_enchant=20&spells=101,103,107,401,406,414&creature=hunter-troll",
    }],
    kept_facts: Some(|inputs| facts_of(inputs).map(|(_, facts)| facts).unwrap_or_default()),
    layout: Layout::beside(&[
        Group {
            title: "Creature",
            parts: &[
                Search(&CREATURE.spec),
                Fields(specs![TARGET_HP, TARGET_ASG, UDF, DS, TD, TARGET_AS]),
                Search(&TARGET_WEAPON.spec),
                Note("What you type here is kept in this browser, and reaches the hunting list."),
                Fold(
                    "Undead, padding and pace",
                    &[Fields(specs![UNDEAD, NON_CORPOREAL, CRIT_IMMUNE, PADDING, FOE_SECONDS])],
                ),
                Hidden(FACTS),
            ],
        },
        Group { title: "You", parts: &[Fields(specs![METHOD, STANCE, MY_DS, MY_BOLT_DS, MY_TD])] },
    ]),
    ..Page::new("gemstone/creature", &GAME, "One creature", PageKind::Calculator(&FIGURES))
};

type Figure = endroll_model::figure::Figure<Card>;

static FIGURES: Figures<Card> = Figures(&[
    &DAMAGE_TAKEN,
    &SECONDS_MEAN,
    &HIT_CHANCE,
    &FOE_HIT_CHANCE,
    &FOE_STUN_CHANCE,
    &FOE_FATAL_CHANCE,
    &FOE_SPELL_CHANCE,
    &EXPERIENCE,
]);

static DAMAGE_TAKEN: Figure =
    Figure::new("damage_taken", "Damage that you take", Unit::Estimate, |it| prey::damage_taken(&it.inputs, &it.prey))
        .less_is_better()
        .headline()
        .decides(1, "takes {} less damage");
static SECONDS_MEAN: Figure = Figure::new("seconds_mean", "Time to kill", Unit::Seconds, |it| match it.method() {
    Method::Spell => Answer::Irrelevant,
    _ => timing::answer(&it.inputs, it.prey.seconds),
})
.less_is_better()
.headline()
.decides(2, "kills {} faster");
static HIT_CHANCE: Figure = Figure::chance("hit_chance", "You hit it", |it| {
    it.prey.hit_chance.map_or_else(|cause| why_not(&it.inputs, cause), span_answer)
})
.headline()
.decides(3, "hits {} more often");
static FOE_HIT_CHANCE: Figure =
    Figure::chance("foe_hit_chance", "It hits you", |it| prey::risk(&it.inputs, &it.prey, |risk| risk.hit_chance))
        .less_is_better()
        .headline();
static FOE_STUN_CHANCE: Figure = Figure::chance("foe_stun_chance", "One attack stuns you", |it| {
    prey::risk(&it.inputs, &it.prey, |risk| risk.stun_chance)
})
.less_is_better();
static FOE_FATAL_CHANCE: Figure = Figure::chance("foe_fatal_chance", "One attack kills you", |it| {
    prey::risk(&it.inputs, &it.prey, |risk| risk.death_chance)
})
.less_is_better();
static FOE_SPELL_CHANCE: Figure =
    Figure::chance("foe_spell_chance", "Its spells land", |it| match it.prey.danger.ward_chance() {
        _ if it.prey.danger.wards.is_empty() => Answer::Irrelevant,
        Err(Need::FoesAttack) => Answer::missing("CS unknown"),
        chance => prey::known(&it.inputs, chance.map(Span::exactly)),
    })
    .less_is_better();
static EXPERIENCE: Figure =
    Figure::number("experience", "Experience for a kill", |it| match (it.prey.experience, it.prey.creature.level) {
        (Some(experience), _) => experience.into(),
        (None, Some(_)) => Answer::Needs(ask(&it.inputs, Need::Level)),
        (None, None) => Answer::Irrelevant,
    });

pub struct Card {
    inputs: Inputs,
    prey: Prey,
}

impl Card {
    fn method(&self) -> Method {
        self.inputs.get(&METHOD)
    }
}

impl Calculation for Card {
    fn from_inputs(inputs: &Inputs) -> Result<Self, Needs> {
        let creature = inputs.require(&CREATURE, "Pick a creature.")?;
        Ok(Self { prey: prey::hunt(inputs).against(creature, foe(inputs)), inputs: inputs.clone() })
    }

    fn report(&self) -> Report {
        report::report(self)
    }
}
