use crate::table::{self, Row, variant};

pub(crate) fn generate() {
    entries("weapons", shape, |row| {
        format!(
            "KnownWeapon {{ kind: {}, weapon: Weapon {{ damage: {}, damage_type: {}, usage: {}, range: {}, {} }}, ammo: {:?}, swings: {}, hands: {:?}, single_use: {}, charged: {}, can_carry: {}, note: {:?} }}",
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
            row.flag("charged"),
            row.flag("can_carry"),
            row.text("note"),
        )
    });
    entries("ammo", shape, |row| {
        format!(
            "KnownAmmo {{ kind: {}, ammo: Ammo {{ damage: {}, damage_type: DamageType::Normal, {} }} }}",
            variant("AmmoKind", row.text("kind")),
            row.whole("damage"),
            powers(row)
        )
    });
    entries("armor", shape, |row| {
        format!("ArmorPiece {{ slot: {}, protection: {} }}", variant("Slot", row.text("slot")), row.whole("protection"))
    });
    let everyone: Vec<Row> = ["characters", "bestiary"].iter().flat_map(|name| read(name)).collect();
    entries("characters", |_| None, |row| character(row, &everyone));
    entries("bestiary", |_| None, |row| character(row, &everyone));
}

fn read(name: &str) -> Vec<Row> {
    table::read(&format!("ultima/{name}.csv"))
}

/// Writes a slice of `Entry`, one for each row.
fn entries(name: &str, shape: fn(&Row) -> Option<i64>, value: impl Fn(&Row) -> String) {
    let rows = read(name);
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

fn character(row: &Row, everyone: &[Row]) -> String {
    let numbers = ["strength", "dexterity", "intelligence", "combat"];
    // Natural armor and immunities belong to a shape, so someone with a name has those of their type.
    let hide = match row.text("type") {
        "" => row,
        id => everyone.iter().find(|other| other.text("id") == id).unwrap_or_else(|| row.fail("type", "no such id")),
    };
    let has = |name| hide.text("traits").split('|').any(|listed| listed == name);
    let fighter = format!(
        "Fighter {{ in_party: {}, {}, natural_armor: {}, health: {:?}, vulnerable: {}, immune: {}, resists: {}, cannot_die: {}, ..Fighter::new(0, 0) }}",
        row.text("role") == "companion",
        numbers.map(|column| format!("{column}: {}", row.whole(column))).join(", "),
        hide.whole("natural_armor"),
        row.optional("health"),
        set("DamageType", hide.text("vulnerable")),
        set("DamageType", hide.text("immune")),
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
