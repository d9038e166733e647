//! What Maps, Monsters and Route share: how the player hunts, and with which attacks and monsters.

use endroll_formulas::Named;
use endroll_formulas::maple::training::{Hunt, Measured, Scale, Trainee};
use endroll_formulas::maple::{Character, Class, Fight, HuntingMap, Monster, Region, Total};
use endroll_model::choices;
use endroll_model::field::{Choice, Field, Inputs, Needs, Role, Totals};
use endroll_model::job::Context;
use endroll_model::layout::Group;
use endroll_model::layout::Part::{Fields, Fold, Hidden, Search};
use endroll_model::report::{Action, Cell, Notice};
use endroll_model::{format, specs};

use crate::maple::character::attack::{self, POSITION, SKILL, TARGETS};
use crate::maple::character::server::{EXP_RATE, SERVER};
use crate::maple::character::totals::HP;
use crate::maple::character::{self, JOB, LEVEL, overrides, sheet};
use crate::maple::pages::open;
use crate::maple::target::{self, MONSTER};

pub(crate) static YOU: Group = Group {
    title: "You",
    parts: &[
        Fields(specs![JOB, LEVEL, SERVER, EXP_RATE, HP, SKILL, ONLY_SKILL, target::STUNNED]),
        Hidden(specs![MONSTER]),
        Hidden(target::NUMBERS),
        Hidden(attack::USE),
    ],
};

pub(crate) static HUNT: Group = Group {
    title: "How you hunt",
    parts: &[
        Fields(specs![MEASURED, PARTY_SIZE]),
        Search(&MEASURED_MAP.spec),
        Fields(specs![PARTY_LEVEL, PARTY_IDLE, HOLY_SYMBOL]),
        Fold("Where you will go", &[Search(&REGIONS.spec), Fields(specs![QUESTS, FLIERS])]),
        Fold("Reach, walking and attack speed", &[Fields(specs![IN_REACH, WALK, overrides::PERIOD])]),
    ],
};

pub(crate) static ONLY_SKILL: Field<bool> = Field::switch("only_skill", "Use only this skill")
    .help("Otherwise each map takes the best of your job's attacks, at the highest level that your SP could buy.")
    .role(Role::Given);
pub(crate) static IN_REACH: Field<Option<u32>> = Field::whole("in_reach", "Monsters in reach", 1, 15)
    .help("How many you can attack from one spot. Left empty, it is two fewer than each skill can hit, and at least 3.")
    .auto(|inputs| inputs.typed(&TARGETS).cloned())
    .guess(|inputs| Some(Hunt::default().in_reach_of(&attack::fight(inputs)).into()))
    .role(Role::Given);
pub(crate) static WALK: Field<f64> = Field::decimal("walk", "Walk to the next spot", 0.0, 600.0, 1)
    .help("With looting, buffing and waiting.")
    .unit("s")
    .guess(|_| Some(Hunt::default().walk_seconds.into()))
    .role(Role::Given);
pub(crate) static HOLY_SYMBOL: Field<bool> =
    Field::switch("holy_symbol", "Holy Symbol").help("At its top level: 50% more EXP in a party, and 10% alone.");
pub(crate) static PARTY_SIZE: Field<u32> =
    Field::whole("party_size", "Party size", 1, 6).help("With you.").default(1.0).role(Role::Given);
pub(crate) static PARTY_LEVEL: Field<u32> = Field::whole("party_level", "The others' level", 1, 255)
    .default(1.0)
    .auto(|inputs| inputs.value(&LEVEL))
    .when(has_party)
    .role(Role::Given);
pub(crate) static PARTY_IDLE: Field<bool> = Field::switch("party_idle", "The others leech")
    .help("Only you attack. Otherwise each member kills as fast as you do.")
    .when(has_party)
    .role(Role::Given);
pub(crate) static REGIONS: Field<Vec<Region>> =
    Field::list("list.region", "Only these regions", choices!(of Region)).of_question().role(Role::View);
pub(crate) static QUESTS: Field<bool> = Field::switch("quests", "I have done the quests")
    .help("Those that open Time Lane, Neo City, the inner Mushroom Castle and Astaroth's paths.")
    .role(Role::View);
pub(crate) static FLIERS: Field<bool> = Field::switch("fliers", "I will chase flying monsters")
    .help("Otherwise a melee attacker is not sent where half the monsters fly.")
    .role(Role::View);
pub(crate) static MEASURED: Field<Option<f64>> = Field::decimal("measured_exp_hour", "Timed EXP an hour", 1.0, 1e12, 0)
    .help("Train for ten minutes, and type six times what you gained. Every estimate is scaled to match.")
    .role(Role::View);
pub(crate) static MEASURED_MAP: Field<Option<&HuntingMap>> = map_field("measured_map", "Where you timed it")
    .help("Left empty, it is your best map.")
    .when(|inputs| inputs.typed(&MEASURED).is_some());

pub(crate) const fn map_field(key: &'static str, label: &'static str) -> Field<Option<&'static HuntingMap>> {
    Field::lookup(key, label, choices!(map_choices), |id| HuntingMap::with_id(id.parse().ok()?)).role(Role::View)
}

fn has_party(inputs: &Inputs) -> bool {
    inputs.get(&PARTY_SIZE) > 1
}

fn map_choices() -> Vec<Choice> {
    let choice = |map: &HuntingMap| Choice {
        group: map.region.name(),
        detail: map.street.to_owned(),
        // The list is built once, and kept for as long as the program runs.
        nicknames: map_keywords(map).leak(),
        ..Choice::new(map.id.to_string(), map_name(map))
    };
    let mut maps: Vec<&HuntingMap> = HuntingMap::all().iter().collect();
    maps.sort_by_key(|map| map.region);
    maps.into_iter().map(choice).collect()
}

/// Players call a map by its monsters: "himes", "voodoos".
pub(crate) fn map_keywords(map: &HuntingMap) -> String {
    let monsters = Named::ALL.iter().flat_map(|&version| map.monsters(version));
    let mut words: Vec<String> = monsters.map(|monster| format!("{}s {}", monster.name, monster.nicknames)).collect();
    words.sort();
    words.dedup();
    format!("{} {}", map.street, words.join(" "))
}

/// With a number where an earlier map of its street has the same name.
pub(crate) fn map_name(map: &HuntingMap) -> String {
    let earlier = HuntingMap::all().iter().take_while(|other| other.id < map.id);
    match earlier.filter(|other| (other.name, other.street) == (map.name, map.street)).count() {
        0 => map.name.to_owned(),
        namesakes => format!("{} ({})", map.name, namesakes + 1),
    }
}

pub(crate) fn skill_name(fight: &Fight) -> &'static str {
    fight.skill.map_or("Plain attack", |learned| learned.skill.name)
}

pub(crate) fn hunt(inputs: &Inputs) -> Hunt {
    let mut hunt = Hunt::default();
    (hunt.in_reach, hunt.walk_seconds) =
        (inputs.typed_number(&IN_REACH).or(inputs.typed_number(&TARGETS)), inputs.get(&WALK));
    (hunt.others, hunt.others_level) = (inputs.get(&PARTY_SIZE) - 1, inputs.typed_number(&PARTY_LEVEL));
    (hunt.others_attack, hunt.holy_symbol) = (!inputs.get(&PARTY_IDLE), inputs.get(&HOLY_SYMBOL));
    (hunt.regions, hunt.has_quests, hunt.chases_fliers) =
        (inputs.get(&REGIONS), inputs.get(&QUESTS), inputs.get(&FLIERS));
    hunt.measured = inputs.get(&MEASURED).map(|exp_per_hour| Measured { exp_per_hour, map: inputs.get(&MEASURED_MAP) });
    hunt
}

/// The player, and the monsters that they have changed or made.
#[derive(Clone)]
pub(crate) struct Hunter {
    /// Less all that other pages say about one monster or one fight.
    pub(crate) inputs: Inputs,
    /// What describes each monster of the server that the trainee plays on: nothing for one on the sheet.
    pub(crate) monsters: Vec<Option<Inputs>>,
    trainee: Trainee,
}

impl Hunter {
    /// A saved monster gives way to the sheet's, and both to the one that is being edited.
    pub(crate) fn new(Context { inputs: asked, own_targets, .. }: &Context) -> Self {
        // Stunning monsters is a way of fighting, and has a place on these pages.
        let inputs = asked.with_all(&target::cleared()).with(&target::STUNNED, asked.get(&target::STUNNED));
        let mut character = character::character(&inputs);
        let on_sheet = character.server.monsters.len();
        let saved = own_targets.iter().map(|saved| (target::monster(saved), Some(saved.clone())));
        let changed = target::server(asked).monsters.into_iter().enumerate();
        let changed = changed.map(|(place, monster)| (monster, (place >= on_sheet).then(|| asked.clone())));
        let monsters;
        (character.server.monsters, monsters) = saved.chain(changed).unzip();
        Self { trainee: Trainee::new(character, &target::fight(&inputs)), inputs, monsters }
    }

    /// With the one attack that is picked.
    pub(crate) fn trainee(&self) -> Trainee {
        self.trainee.clone()
    }

    /// With the attacks that maps choose among.
    pub(crate) fn trainee_for_maps(&self) -> Trainee {
        if self.inputs.get(&ONLY_SKILL) { self.trainee() } else { self.trainee().and_job_skills() }
    }

    /// Asks for what the attacks that maps choose among cannot do without.
    pub(crate) fn check_attacks(&self) -> Result<(), Needs> {
        // A magician has spells to fall back on, whatever their weapon.
        if self.inputs.get(&ONLY_SKILL) || self.inputs.get(&JOB).class() != Class::Magician {
            attack::require_attack(&self.inputs)?;
        }
        let attacks = self.trainee_for_maps().attacks;
        if attacks.iter().any(|fight| fight.period().is_some()) {
            Ok(())
        } else {
            Err(attack::needs_period(&self.inputs))
        }
    }

    /// Opens `fight` on the damage page. `of_server` is its monster's place among the server's, if it is one of them.
    pub(crate) fn open(&self, fight: &Fight, of_server: Option<usize>) -> Option<Action> {
        let mut inputs = self.inputs.clone();
        if let Some(learned) = fight.skill.filter(|_| fight.skill != self.trainee.attacks[0].skill) {
            inputs = sheet::PAGE.apply(&inputs, &attack::using(learned), Totals::Keep);
            inputs = inputs.with_all(&[overrides::BASE_MIN.cleared(), overrides::BASE_MAX.cleared()]);
            // Guessed passives would otherwise give up SP to the new skill.
            inputs = inputs.with_all(&character::changes_to(&inputs, self.character()));
        }
        let mut changes = vec![TARGETS.to(fight.targets), POSITION.to(fight.position)];
        changes.extend((fight.monster.id != 0).then(|| MONSTER.to(fight.monster.id.to_string())));
        if let Some(described) = of_server.and_then(|place| self.monsters[place].as_ref()) {
            changes.extend(target::NUMBERS.iter().map(|&field| (field, described.typed(field).cloned())));
        }
        open("maple/damage", &inputs.with_all(&changes), &[])
    }

    fn character(&self) -> &Character {
        self.trainee.character()
    }

    /// The place among the server's monsters of the one that replaces `listed`.
    pub(crate) fn replacement_of(&self, listed: &Monster) -> Option<usize> {
        self.trainee.server().monsters.iter().rposition(|monster| monster.id == listed.id)
    }

    /// The least HP that survives a hit, and whether the player has it.
    pub(crate) fn worst_hit_cell(&self, safe_hp: Option<u32>) -> Cell {
        let Some(safe_hp) = safe_hp else { return Cell::text("Unknown") };
        let is_deadly = self.trainee.hp.is_some_and(|hp| hp < safe_hp);
        Cell::whole(i64::from(safe_hp) - 1).detail(if is_deadly { "can kill you" } else { "" })
    }

    /// What the answer takes from elsewhere, or has to guess.
    pub(crate) fn notices(&self) -> Vec<Notice> {
        let mut changed: Vec<String> =
            self.trainee.server().monsters.iter().filter(|it| it.id != 0).map(|it| it.name.into()).collect();
        changed.sort();
        changed.dedup();
        let hp = match self.trainee.hp {
            _ if self.character().typed[Total::Hp].is_some() => None,
            Some(hp) => Some(Notice::info(format!(
                "Your HP is taken to be {}, the unwashed average.",
                format::whole(hp.into())
            ))),
            None => Some(Notice::warning("Type your HP, so that monsters that can kill you in one hit are marked.")),
        };
        let own = (!changed.is_empty())
            .then(|| Notice::warning(format!("This uses your own numbers for {}.", format::listed(&changed))));
        attack::notices(&self.inputs).into_iter().chain(own).chain(hp).collect()
    }
}

/// How far to trust a rate.
pub(crate) fn roughness(inputs: &Inputs, scale: Scale) -> Notice {
    match inputs.get(&MEASURED) {
        None => Notice::warning(
            "A rough estimate: it has been 10% to 79% below what players really earned. Type your own EXP an hour to correct it.",
        ),
        Some(_) if scale == Scale::default() => {
            Notice::warning("Your timed rate is not used, since these attacks cannot clear the map where you timed it.")
        }
        Some(_) => Notice::info(format!(
            "Your timed rate is {} times the estimate, so every map is scaled by that.",
            format::decimal(scale.factor, 2)
        )),
    }
}
