//! `#/maple/death`: the EXP that a death costs, under each account.

pub mod figures;
mod layout;

use endroll_formulas::Named;
use endroll_formulas::maple::{Class, Death, ExpLoss, ExpTable, LossAccount, StatWindow};
use endroll_model::calculation::Calculation;
use endroll_model::field::{Field, Inputs, Role};
use endroll_model::figure::{Answer, Goal, Unit};
use endroll_model::format;
use endroll_model::page::{Example, Page, PageKind, Question};
use endroll_model::report::{Block, Cell, Chart, ChartStyle, Notice, Report, Section, Series, StepRow, Table};
use endroll_model::specs;

use super::character::{self, JOB, LEVEL, LUK};

pub static PAGE: Page = Page {
    question: "What does a death cost?",
    summary: "The EXP that a death costs. Servers differ, so here are the known rules side by side.",
    fields: super::FIELDS,
    rows: super::ROWS,
    uses: |field| super::is_among(field, &[specs![JOB, LEVEL, LUK, DEATH]]),
    examples: &[
        Example { name: "Warrior with 15 LUK", keys: "job=110&level=50&weapon=sword-2h&luk=15" },
        Example { name: "Level 120 Bowmaster", keys: "job=312&level=120&weapon=bow" },
        Example { name: "Level 150 Night Lord", keys: "job=412&level=150&weapon=claw&luk=750" },
    ],
    questions: &[Question::new(
        "LUK to lose 6% at most",
        &LUK.spec,
        &figures::LOSS_INVERSE_LUK.spec,
        Goal::AtMost(0.06),
    )],
    layout: layout::LAYOUT,
    ..Page::new("maple/death", &super::GAME, "Death", PageKind::Calculator(&figures::ALL))
};

pub static DEATH: Field<Death> = Field::choice("death", "You die", "hunting").role(Role::Given);

const NO_RATE: &str = "No rate known";
/// The three rules that players argue over.
const DISPUTED: [LossAccount; 3] = [LossAccount::InverseLuk, LossAccount::LinearLuk, LossAccount::ByClass];

pub struct Loss {
    character: StatWindow,
    death: Death,
}

impl Loss {
    fn under(&self, account: LossAccount) -> Option<ExpLoss> {
        account.loss(&self.character, self.death, self.character.version.into())
    }

    fn share(&self, account: LossAccount) -> Answer {
        Answer::or(self.under(account).map(|loss| loss.share), NO_RATE)
    }

    fn points(&self, account: LossAccount) -> Answer {
        self.under(account).and_then(|loss| loss.points).map_or(Answer::Irrelevant, |points| f64::from(points).into())
    }

    fn is_disputed(&self) -> bool {
        self.death == Death::Hunting && self.character.job.class() != Class::Beginner
    }

    fn verdict(&self) -> String {
        let amount = match (self.share(LossAccount::InverseLuk), self.points(LossAccount::InverseLuk)) {
            (Answer::Is(0.0), _) if self.death == Death::SafetyCharm => {
                return "A Safety Charm prevents the loss.".into();
            }
            (Answer::Is(0.0), _) => return "Beginners lose no EXP on death.".into(),
            (share, Answer::Is(points)) => {
                format!("{} of the level ({} EXP)", share.text(Unit::Share), format::number(points))
            }
            (share, _) => format!("{} of a level", share.text(Unit::Share)),
        };
        if self.is_disputed() {
            format!("A death likely costs {amount}.")
        } else {
            format!("A death in a town costs {amount}.")
        }
    }

    fn sentence(&self) -> String {
        let StatWindow { level, job, luk, .. } = self.character;
        let shares = || LossAccount::ALL.iter().filter_map(|&account| self.share(account).value());
        let [least, most] = [shares().fold(1.0, f64::min), shares().fold(0.0, f64::max)].map(|it| Unit::Share.text(it));
        let others = if least == most {
            "Every other rule agrees".into()
        } else {
            format!("Servers range from {least} to {most}")
        };
        format!("That is the usual LUK rule, for a level {level} {} with {luk} LUK. {others}.", job.name())
    }

    fn side_by_side(&self) -> Section {
        let row = |&account: &LossAccount| {
            vec![
                Cell::text(label(account)).detail(account.rule().name),
                Cell::answer(&self.share(account), Unit::Share),
                Cell::answer(&self.points(account), Unit::Number),
            ]
        };
        let table = Table::new("", &["Rule", "Share of the level", "EXP"], LossAccount::ALL.iter().map(row).collect());
        let needed = ExpTable::from(self.character.version).to_next(self.character.level).map_or_else(
            || "From level 200 there is no next level, and so no figure in points.".to_owned(),
            |needed| format!("The share is of the {} EXP that this level needs.", format::whole(needed.into())),
        );
        let note = format!("{needed} A death never lowers your level, so you lose no more than you have.");
        Section::new("Under each rule", vec![table.into(), Block::Note(note)])
    }

    fn by_luk(&self) -> Section {
        let luks = 4..=80;
        let series = |account: LossAccount| {
            let mut other = Self { character: self.character.clone(), death: self.death };
            let share = |luk| {
                other.character.luk = luk;
                other.share(account).value()
            };
            Series { name: label(account).to_owned(), ys: luks.clone().map(share).collect() }
        };
        let chart = Chart {
            style: ChartStyle::Lines,
            x_label: LUK.label.to_owned(),
            y_label: "Share lost".to_owned(),
            y_unit: Unit::Share,
            xs: luks.clone().map(f64::from).collect(),
            series: DISPUTED.into_iter().filter(|&account| self.under(account).is_some()).map(series).collect(),
            marker: luks.contains(&self.character.luk).then(|| (self.character.luk.into(), "You".to_owned())),
            ..Chart::default()
        };
        Section::new("What LUK saves", vec![chart.into()])
    }

    fn sources(&self) -> Section {
        let row = |&account: &LossAccount| StepRow {
            rule: label(account).to_owned(),
            working: account.rule().name.to_owned(),
            result: self.share(account).text(Unit::Share),
            ..StepRow::of_rule(account.rule())
        };
        Section::new("Who says so", vec![Block::Steps(LossAccount::ALL.iter().map(row).collect())])
    }
}

fn label(account: LossAccount) -> &'static str {
    match account {
        LossAccount::InverseLuk => "Usual LUK rule",
        LossAccount::LinearLuk => "Other LUK rule",
        LossAccount::BowmanReport => "By class, second version",
        LossAccount::Vana => "Vana servers",
        LossAccount::Taiwan => "Taiwan, v77",
        LossAccount::LukThreshold => "Cosmic servers",
        _ => account.name(),
    }
}

impl Calculation for Loss {
    fn new(inputs: &Inputs) -> Self {
        Self { character: character::unequipped(inputs), death: inputs.get(&DEATH) }
    }

    fn report(&self) -> Report {
        let mut report = Report { verdict: self.verdict(), sections: vec![self.side_by_side()], ..Report::default() };
        if self.is_disputed() {
            report.sentence = self.sentence();
            report.sections.extend([self.by_luk(), self.sources().folded()]);
            report.notices.push(Notice::info(
                "The server decides this, and no exact figure is certain. Players say that the game later moved \
                 from a LUK rule to fixed rates by class.",
            ));
            let no_luk = self.character.luk == 0;
            report.notices.extend(no_luk.then(|| Notice::warning("20/LUK has no value at 0, so LUK counts as 1.")));
        }
        report
    }
}
