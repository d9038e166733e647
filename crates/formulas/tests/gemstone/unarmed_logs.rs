//! Unarmed combat against rolls that the game printed. Each row of the table names where it was published.

use std::collections::HashMap;

use endroll_formulas::Named;
use endroll_formulas::gemstone::unarmed::*;
use endroll_formulas::gemstone::{ArmorGroup, BodyPart};

type Row = HashMap<String, String>;

fn rows() -> Vec<Row> {
    let mut table = csv::Reader::from_reader(include_str!("../data/gemstone/rolls.csv").as_bytes());
    table.deserialize::<Row>().map(Result::unwrap).filter(|row| row["kind"] == "ucs").collect()
}

fn number(row: &Row, column: &str) -> i64 {
    row[column].parse().unwrap()
}

fn attack(row: &Row) -> Attack {
    let udf = Udf::new(number(row, "defense") as u32).unwrap();
    Attack::new(Uaf(number(row, "attack") as u32), udf, Mm(number(row, "modifier") as i32))
}

#[test]
fn every_roll_prints_as_the_game_printed_it() {
    let rows = rows();
    assert_eq!(rows.len(), 77);
    for row in rows {
        let capped = if row["capped"] == "1" { " (capped)" } else { "" };
        let printed = format!(
            "UAF: {} vs UDF: {} = {}{capped} * MM: {} + d100: {} = {}",
            row["attack"], row["defense"], row["ratio_shown"], row["modifier"], row["roll"], row["result"]
        );
        assert_eq!(resolve(&attack(&row)).game_line(number(&row, "roll") as u8), printed);
    }
}

#[test]
fn every_identified_hit_is_raw_damage_plus_its_critical() {
    let hits: Vec<Row> = rows().into_iter().filter(|row| !row["df"].is_empty()).collect();
    assert!(hits.len() > 60);
    for row in hits {
        let mut blow = attack(&row);
        blow.strike = Strike::from_id(&row["crit_table"]).unwrap();
        blow.target_armor = ArmorGroup::from_id(&row["armor_group"]).unwrap();
        // One log fits a damage factor 50 higher on every hand strike.
        if number(&row, "df") != blow.strike.df(blow.target_armor) {
            blow.hands.right = Held::Brawling(BrawlingWeapon::KnuckleDuster);
        }
        let part = BodyPart::from_id(&row["crit_location"]).unwrap();
        let rank = number(&row, "crit_rank") as u8;
        let raw = resolve(&blow).roll(number(&row, "roll") as u8).raw_damage;
        let critical = critical(blow.strike, part, rank).unwrap();
        assert_eq!(raw + i64::from(critical.damage), number(&row, "damage"), "{row:?}");
        if let Some(tier) = Tier::from_id(&row["tier"]).filter(|_| rank > 0) {
            assert!(tier.ranks().contains(&rank), "{row:?}");
        }
    }
}
