//! What each control of the form shows.

use endroll_model::field::FieldSpec;
use endroll_tools::editor::Shown;
use leptos::prelude::*;

use super::Sheet;

/// One effect keeps them all up to date. With a memo each, a keystroke would wake every attribute of hundreds of
/// controls, only to find it unchanged.
#[derive(Clone, Copy)]
pub struct Controls {
    sheet: Sheet,
    drawn: StoredValue<Vec<(&'static FieldSpec, RwSignal<Shown>)>>,
}

impl Controls {
    pub fn new(sheet: Sheet) -> Self {
        let controls = Self { sheet, drawn: StoredValue::default() };
        Effect::new(move || {
            let (inputs, editor) = (sheet.inputs.read(), sheet.editor.read());
            controls.drawn.write_value().retain(|(_, shown)| !shown.is_disposed());
            for &(field, shown) in controls.drawn.read_value().iter() {
                let now = editor.shown(field, &inputs);
                if now != *shown.read_untracked() {
                    shown.set(now);
                }
            }
        });
        controls
    }

    /// Follows a field for as long as the calling component lasts.
    pub fn follow(self, field: &'static FieldSpec) -> ReadSignal<Shown> {
        let inputs = self.sheet.inputs.get_untracked();
        let shown = RwSignal::new(self.sheet.editor.read_untracked().shown(field, &inputs));
        self.drawn.write_value().push((field, shown));
        shown.read_only()
    }
}
