//! The cost of a death, in words, a table and a chart.

use endroll_formulas::Named;
use endroll_formulas::maple::{Death, LossAccount};
use endroll_model::figure::{Answer, Unit};
use endroll_model::format;
use endroll_model::report::{Block, Cell, Chart, ChartStyle, Column, Notice, Report, Section, Series, StepRow, Table};

use super::Loss;

/// The three rules that players argue over.
const DISPUTED: [LossAccount; 3] = [LossAccount::InverseLuk, LossAccount::LinearLuk, LossAccount::ByClass];

pub(super) fn of(loss: &Loss) -> Report {
    let mut report = Report::saying(verdict(loss));
    if loss.is_disputed() {
        report.sentence = sentence(loss);
        report.sections = vec![side_by_side(loss), by_luk(loss), sources(loss).folded()];
        report.notices.push(Notice::info(
            "The server decides this. Players say that the game later moved from a LUK rule to fixed rates by class.",
        ));
        let has_no_luk = loss.character.luk == 0;
        report.notices.extend(has_no_luk.then(|| Notice::illegal("No character has 0 LUK, so it counts as 1.")));
    }
    report
}

fn verdict(loss: &Loss) -> String {
    let account = loss.server.loss;
    let amount = match (loss.share(account), loss.points(account)) {
        (Answer::Is(0.0), _) if loss.death == Death::SafetyCharm => return "A Safety Charm prevents the loss.".into(),
        (Answer::Is(0.0), _) => return "Beginners lose no EXP on death.".into(),
        (share, Answer::Is(points)) => {
            format!("{} of the level ({} EXP)", share.text(Unit::Share), format::number(points))
        }
        (share, _) => format!("{} of a level", share.text(Unit::Share)),
    };
    match account {
        _ if !loss.is_disputed() => format!("A death in a town costs {amount}."),
        LossAccount::LukThreshold => format!("A death costs {amount}."),
        _ => format!("A death likely costs {amount}."),
    }
}

fn sentence(loss: &Loss) -> String {
    let shares = || LossAccount::ALL.iter().filter_map(|&account| loss.share(account).value());
    let [least, most] = [shares().fold(1.0, f64::min), shares().fold(0.0, f64::max)].map(|it| Unit::Share.text(it));
    let others =
        if least == most { "Every other rule agrees".into() } else { format!("Other rules give {least} to {most}") };
    let whose = if loss.server.loss == LossAccount::LukThreshold { "your server's" } else { "the usual" };
    format!("That is {whose} rule, at {} LUK. {others}.", loss.character.luk)
}

fn side_by_side(loss: &Loss) -> Section {
    let rule = |&it: &LossAccount| Cell::text(label(it)).detail(it.rule().name).current(it == loss.server.loss);
    let columns = [
        Column::new("Rule", rule),
        Column::new("Share of the level", |&it: &LossAccount| Cell::answer(&loss.share(it), Unit::Share)),
        Column::new("EXP", |&it: &LossAccount| Cell::answer(&loss.points(it), Unit::Number)),
    ];
    let table = loss.server.exp_table;
    let needed = table.to_next(loss.character.level).map_or_else(
        || "From level 200 there is no next level, and so no figure in points.".to_owned(),
        |needed| format!("The share is of the {} EXP that this level needs in {table}.", format::whole(needed.into())),
    );
    let note = format!("{needed} A death never lowers your level, so you lose no more than you have.");
    Section::new("rules", "Under each rule", vec![Table::of(LossAccount::ALL, &columns).into(), Block::Note(note)])
}

fn by_luk(loss: &Loss) -> Section {
    let luks = 4..=80;
    let series = |account: LossAccount| {
        let mut other = loss.clone();
        let share = |luk| {
            other.character.luk = luk;
            other.share(account).value()
        };
        Series { name: label(account).to_owned(), ys: luks.clone().map(share).collect() }
    };
    let others = DISPUTED.into_iter().filter(|&account| account != loss.server.loss && loss.under(account).is_some());
    let chart = Chart {
        style: ChartStyle::Lines,
        x_label: "LUK".to_owned(),
        y_label: "Share lost".to_owned(),
        y_unit: Unit::Share,
        xs: luks.clone().map(f64::from).collect(),
        series: [loss.server.loss].into_iter().chain(others).map(series).collect(),
        marker: luks.contains(&loss.character.luk).then(|| (loss.character.luk.into(), "You".to_owned())),
        ..Chart::default()
    };
    Section::new("luk", "What LUK saves", vec![chart.into()])
}

fn sources(loss: &Loss) -> Section {
    let row = |&account: &LossAccount| StepRow {
        rule: label(account).to_owned(),
        working: account.rule().name.to_owned(),
        result: loss.share(account).text(Unit::Share),
        ..StepRow::of_rule(account.rule())
    };
    Section::new("sources", "Who says so", vec![Block::Steps(LossAccount::ALL.iter().map(row).collect())])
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
