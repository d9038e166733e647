//! `#/maple/plan`: where to put AP, what to wear next, and which skill to use.

mod ability;
mod goal;
mod job;
mod layout;
mod skills;
mod splits;
mod upgrades;

use endroll_formulas::maple::gear::Stat;
use endroll_model::field::{Field, FieldSpec, Inputs, Role};
use endroll_model::figure::{Answer, Figure};
use endroll_model::page::{Example, List, Page, PageKind};
use endroll_model::report::{Notice, Report};
use endroll_model::specs;

use self::ability::Ability;
use super::{damage, monster};

pub static PAGE: Page = Page {
    short_title: "Plan",
    question: "Where do I put my AP, and what do I buy next?",
    summary: "The best split of your AP, the upgrades that gain most, and all your skills against one monster.",
    fields: &FIELDS,
    rows: super::ROWS,
    examples: &[
        Example {
            name: "Fighter with 25 AP to spend",
            keys: "job=110&level=50&ap.str=175&ap.dex=62&equip.weapon=1402003&weapon_mastery=20&booster=20\
                   &skill=1001004&monster=5130104",
        },
        Example {
            name: "Hermit with no DEX",
            keys: "job=411&level=100&ap.dex=25&ap.luk=492&equip.weapon=1472055&equip.ammo=2070006&equip.hat=1002357\
                   &weapon_mastery=20&critical=30&shadow_partner=30&booster=20&nimble_body=20&skill=4001344\
                   &monster=8141000",
        },
        Example {
            name: "Ice mage from scratch",
            keys: "job=221&level=90&equip.weapon=1382008&amplification=27&skill=2211002&monster=6130208",
        },
    ],
    layout: layout::LAYOUT,
    ..Page::new(
        "maple/plan",
        &super::GAME,
        "AP and gear planner",
        PageKind::List(List {
            report: |inputs| Ok(report(inputs)),
            job: |it| Box::new(job::Planning::new(&it.inputs)),
            figures: &endroll_model::calculation::Figures(&[&BEST_STR, &BEST_DEX, &BEST_INT, &BEST_LUK]),
        }),
    )
};

static LEVELS_AHEAD: Field<u32> = Field::whole("plan.levels", "Look ahead", 0, 200)
    .unit("levels")
    .help("Upgrades are listed up to this far above your level.")
    .default(10.0)
    .role(Role::View);
static RARE_ITEMS: Field<bool> = Field::switch("plan.rare", "Include event items")
    .help("Also items that expire, and those with no known source, such as Elemental Wands.")
    .role(Role::View);

pub(super) static OPTIONS: &[&FieldSpec] = specs![LEVELS_AHEAD, RARE_ITEMS];
/// On a calculator, `figure` is the tools' key, so no other page can list this field.
static OWN_FIELDS: &[&FieldSpec] = specs![goal::FIGURE];

/// Those of every page, and then its own.
static FIELDS: [&[&FieldSpec]; super::FIELDS.len() + 1] = {
    let mut groups = [OWN_FIELDS; super::FIELDS.len() + 1];
    groups.split_at_mut(super::FIELDS.len()).0.copy_from_slice(super::FIELDS);
    groups
};

static BEST_STR: Figure<Ability> = best("best_str", "Best STR, no resets", |it| it.best(Stat::Str));
static BEST_DEX: Figure<Ability> = best("best_dex", "Best DEX, no resets", |it| it.best(Stat::Dex));
static BEST_INT: Figure<Ability> = best("best_int", "Best INT, no resets", |it| it.best(Stat::Int));
static BEST_LUK: Figure<Ability> = best("best_luk", "Best LUK, no resets", |it| it.best(Stat::Luk));

const fn best(name: &'static str, label: &'static str, read: fn(&Ability) -> Answer) -> Figure<Ability> {
    Figure::number(name, label, read).slow().headline()
}

/// The damage page's warnings. With no stats given, they are about a character whose gear is on.
fn report(inputs: &Inputs) -> Report {
    let mut notices = damage::PAGE.quick_report(&ability::dressed(inputs)).notices;
    notices.retain(|notice| notice.is_warning());
    if monster::picked(inputs).is_none() && inputs.typed(&monster::AVOID).is_none() {
        let text =
            "Pick a monster that you hunt. Without one, accuracy is not counted, and this plan can make you miss.";
        notices.insert(0, Notice::warning(text));
    }
    Report { notices, ..Report::default() }
}
