use crate::table::{self, Row, variant};

pub(crate) fn generate() {
    entries("weapons", |row| {
        format!(
            "KnownWeapon {{ kind: {}, weapon: Weapon {{ damage: {}, damage_type: {}, usage: {}, range: {}, {} }}, ammo: {:?}, note: {:?} }}",
            variant("WeaponKind", row.text("kind")),
            row.whole("damage"),
            variant("DamageType", row.text("type")),
            variant("Usage", row.text("use")),
            row.whole("range"),
            powers(row),
            row.text("ammo"),
            row.text("note"),
        )
    });
    entries("ammo", |row| {
        format!("Ammo {{ damage: {}, damage_type: DamageType::Normal, {} }}", row.whole("damage"), powers(row))
    });
    entries("armor", |row| {
        format!("ArmorPiece {{ slot: {}, protection: {} }}", variant("Slot", row.text("slot")), row.whole("protection"))
    });
    entries("characters", character);
}

/// Writes a slice of `Entry`, one for each row.
fn entries(name: &str, value: fn(&Row) -> String) {
    let rows = table::read(&format!("ultima/{name}.csv"));
    let mut source = String::from("&[\n");
    for (index, row) in rows.iter().enumerate() {
        let id = row.text("id");
        if rows[..index].iter().any(|earlier| earlier.text("id") == id) {
            row.fail("id", "used twice");
        }
        let (name, game) = (row.text("name"), variant("Game", row.text("game")));
        source += &format!("Entry {{ id: {id:?}, name: {name:?}, game: {game}, value: {} }},\n", value(row));
    }
    table::write(&format!("ultima_{name}.rs"), source + "]");
}

fn character(row: &Row) -> String {
    let numbers = ["strength", "dexterity", "intelligence", "combat", "natural_armor"];
    format!(
        "Character {{ role: {}, fighter: Fighter {{ in_party: {}, {}, health: {:?}, vulnerable: {}, ..Fighter::new(0, 0) }}, gear: {:?}, note: {:?} }}",
        variant("Role", row.text("role")),
        row.text("role") == "companion",
        numbers.map(|column| format!("{column}: {}", row.whole(column))).join(", "),
        row.optional("health"),
        set("DamageType", row.text("vulnerable")),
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
