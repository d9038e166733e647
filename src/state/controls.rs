//! What the form's controls show, and which of them are on show.

use endroll_model::field::Inputs;
use endroll_tools::editor::Editor;
use leptos::prelude::*;

use super::Sheet;

/// Brings one signal up to date. Gives whether its component is still there.
type Refresh = Box<dyn Fn(&Editor, &Inputs) -> bool + Send + Sync>;

/// One effect keeps them all up to date. A form can have a thousand controls, and with a memo for each, a keystroke
/// would wake them all only to find them unchanged.
#[derive(Clone, Copy)]
pub struct Controls {
    sheet: Sheet,
    followers: StoredValue<Vec<Refresh>>,
}

impl Controls {
    pub fn new(sheet: Sheet) -> Self {
        let followers = StoredValue::new(Vec::<Refresh>::new());
        Effect::new(move || {
            let (inputs, editor) = (sheet.inputs.read(), sheet.editor.read());
            followers.write_value().retain(|refresh| refresh(&editor, &inputs));
        });
        Self { sheet, followers }
    }

    /// Like a memo of `read`, which gets the inputs of the build on show.
    pub fn follow<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Editor, &Inputs) -> T + Send + Sync + 'static,
    ) -> ReadSignal<T> {
        let inputs = self.sheet.inputs.get_untracked();
        let (value, set_value) = signal(read(&self.sheet.editor.read_untracked(), &inputs));
        self.followers.write_value().push(Box::new(move |editor, inputs| {
            let now = read(editor, inputs);
            if value.try_with_untracked(|shown| *shown != now) == Some(true) {
                set_value.set(now);
            }
            !value.is_disposed()
        }));
        value
    }
}
