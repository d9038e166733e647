//! `#/maple/death`.

use endroll_model::figure::Answer;

use crate::support::Opened;

fn death(keys: &str) -> Opened {
    Opened::at(&format!("#/maple/death?v=1&{keys}"))
}

#[test]
fn v62_has_its_own_exp_table() {
    assert_eq!(death("version=v62&job=510&level=38&luk=4").figure("points_inverse_luk"), 24_050.0);
    assert_eq!(death("server=legends&job=510&level=38&luk=4").figure("points"), 24_050.0);
    assert_eq!(death("job=510&level=38&luk=4").figure("points"), 19_240.0);
}

#[test]
fn cosmic_has_its_own_rule() {
    assert_eq!(
        ["original", "cosmic"].map(|it| death(&format!("server={it}&job=110&level=50&luk=20")).figure("loss")),
        [0.06, 0.1]
    );
}

#[test]
fn a_server_fills_its_rules_and_each_can_be_typed_over() {
    let rules = |keys| {
        let link = death(keys).link;
        let text = |key| link.inputs().value(link.page.field(key).unwrap()).unwrap().link_text();
        ["version", "exp_table", "exp_rate", "respawn", "hp_rules"].map(text).join(" ")
    };
    assert_eq!(rules("job=0"), "v83 v83 1 official legends");
    assert_eq!(rules("server=legends"), "v62 v62 2 official legends");
    assert_eq!(rules("server=royals"), "v83 v83 3.2 official royals");
    assert_eq!(rules("server=cosmic"), "v83 v83 1 cosmic cosmic");
    assert_eq!(rules("server=legends&version=v83&exp_rate=1"), "v83 v83 1 official legends");
}

#[test]
fn a_death_under_each_account() {
    let figures = |keys| {
        ["loss_inverse_luk", "loss_linear_luk", "loss_by_class", "points_by_class"].map(|it| death(keys).figure(it))
    };
    assert_eq!(figures("job=100&level=12&luk=10"), [0.07, 0.09, 0.1, 214.0]);
    assert_eq!(figures("job=100&level=12&death=town"), [0.01, 0.01, 0.01, 21.0]);
    assert_eq!(death("job=510").answer("loss_by_class"), Answer::missing("No rate known"));
    assert_eq!(death("level=9").report.verdict, "Beginners lose no EXP on death.");
    assert_eq!(death("job=112&level=200").answer("points_by_class"), Answer::Irrelevant);
}
