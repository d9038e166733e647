//! A plain outline for each gear slot, as an SVG path in a box of 24 by 24.

use endroll_formulas::maple::gear::Slot;

pub(super) fn of(slot: Slot) -> &'static str {
    match slot {
        Slot::Weapon => "M20 4v3L10 17l-3-3L17 4zM5 12l7 7M8.5 15.5 4 20",
        Slot::Ammo => "M12 3l2.5 6.5L21 12l-6.5 2.5L12 21l-2.5-6.5L3 12l6.5-2.5z",
        Slot::Hat => "M3 17h18M6 17v-4a6 6 0 0 1 12 0v4M6 14h12",
        Slot::Face => "M5 5h14v7a7 7 0 0 1-14 0zM8 10h2M14 10h2M10 15h4",
        Slot::Eye => "M3 13a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M14 13a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M10 12h4",
        Slot::Earring => "M9 6a3 3 0 1 1 3 3v3M12 12l4 4.5-4 4.5-4-4.5z",
        Slot::Top | Slot::Overall => "M9 4 3 7l2 4 2-1v10h10V10l2 1 2-4-6-3a3 3 0 0 1-6 0z",
        Slot::Bottom => "M7 4h10l2 16h-5l-2-10-2 10H5zM7 7h10",
        Slot::Shoes => "M6 4h6v9l8 3v4H6zM6 17h14",
        Slot::Gloves => "M8 20v-3l-4-5 2-1 2 2V8a5 5 0 0 1 10 0v12zM8 17h10",
        Slot::Shield => "M12 3l8 3v6c0 4-3 7-8 9-5-2-8-5-8-9V6z",
        Slot::Cape => "M9 4h6l5 16-4-2-4 2-4-2-4 2zM9 4l3 3 3-3",
        Slot::Pendant => "M5 3c0 6 3 9 7 10 4-1 7-4 7-10M12 13l3 4-3 4-3-4z",
        Slot::Belt => "M2 10h6M2 14h6M16 10h6M16 14h6M8 8h8v8H8zM12 12h4",
        Slot::Medal => "M7 3l3 8M17 3l-3 8M7 3h10M7 16a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
        _ => "M6 15a6 6 0 1 0 12 0a6 6 0 1 0-12 0M12 9 9 5l1-2h4l1 2z",
    }
}
