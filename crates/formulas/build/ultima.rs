use crate::table::{self, Row, variant};

pub(crate) fn generate() {
    entries("weapons", shape, |row| {
        format!(
            "KnownWeapon {{ kind: {}, weapon: Weapon {{ damage: {}, damage_type: {}, usage: {}, range: {}, {} }}, ammo: {:?}, swings: {}, hands: {:?}, single_use: {}, can_carry: {}, note: {:?} }}",
            variant("WeaponKind", row.text("kind")),
            row.whole("damage"),
            variant("DamageType", row.text("type")),
            variant("Usage", row.text("use")),
            row.whole("range"),
            powers(row),
            row.text("ammo"),
            swings(row),
            row.optional("hands"),
            row.flag("single_use"),
            row.flag("can_carry"),
            row.text("note"),
        )
    });
    entries("ammo", shape, |row| {
        format!("Ammo {{ damage: {}, damage_type: DamageType::Normal, {} }}", row.whole("damage"), powers(row))
    });
    entries("armor", shape, |row| {
        format!("ArmorPiece {{ slot: {}, protection: {} }}", variant("Slot", row.text("slot")), row.whole("protection"))
    });
    entries("characters", |_| None, character);
    entries("bestiary", |_| None, character);
}

/// Writes a slice of `Entry`, one for each row.
fn entries(name: &str, shape: fn(&Row) -> Option<i64>, value: fn(&Row) -> String) {
    let rows = table::read(&format!("ultima/{name}.csv"));
    let mut source = String::from("&[\n");
    for (index, row) in rows.iter().enumerate() {
        let id = row.text("id");
        if rows[..index].iter().any(|earlier| earlier.text("id") == id) {
            row.fail("id", "used twice");
        }
        let (name, game) = (row.text("name"), variant("Game", row.text("game")));
        source += &format!(
            "Entry {{ id: {id:?}, name: {name:?}, game: {game}, shape: {:?}, value: {} }},\n",
            shape(row),
            value(row)
        );
    }
    table::write(&format!("ultima_{name}.rs"), source + "]");
}

fn shape(row: &Row) -> Option<i64> {
    row.optional("shape")
}

fn swings(row: &Row) -> String {
    match row.optional("swing_melee").zip(row.optional("swing_ranged")) {
        Some((melee, ranged)) => format!("Some(Swings {{ melee: {melee}, ranged: {ranged} }})"),
        None => "None".to_owned(),
    }
}

fn character(row: &Row) -> String {
    let numbers = ["strength", "dexterity", "intelligence", "combat", "natural_armor"];
    let has = |name| row.text("traits").split('|').any(|listed| listed == name);
    let fighter = format!(
        "Fighter {{ in_party: {}, {}, health: {:?}, vulnerable: {}, immune: {}, resists: {}, cannot_die: {}, ..Fighter::new(0, 0) }}",
        row.text("role") == "companion",
        numbers.map(|column| format!("{column}: {}", row.whole(column))).join(", "),
        row.optional("health"),
        set("DamageType", row.text("vulnerable")),
        set("DamageType", row.text("immune")),
        set("Effect", if has("poison-immune") { "poison" } else { "" }),
        has("cannot-die"),
    );
    let wields = match row.text("weapon") {
        "" => "Wields::Unknown".to_owned(),
        "none" => "Wields::Nothing".to_owned(),
        id => format!("Wields::Weapon({id:?})"),
    };
    format!(
        "Character {{ role: {}, fighter: {fighter}, wields: {wields}, worn: &{:?}, gear: {:?}, note: {:?} }}",
        variant("Role", row.text("role")),
        row.text("worn").split_terminator('|').collect::<Vec<_>>(),
        row.text("gear"),
        row.text("note"),
    )
}

fn powers(row: &Row) -> String {
    format!("flags: {}, effects: {}", set("Flag", row.text("flags")), set("Effect", row.text("effects")))
}

fn set(of: &str, ids: &str) -> String {
    let bits: String = ids.split_terminator('|').map(|id| format!(" | 1 << {} as u8", variant(of, id))).collect();
    format!("Set::from_bits({})", bits.strip_prefix(" | ").unwrap_or("0"))
}
