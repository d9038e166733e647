//! What the form's controls show, and which of them are on show.

use std::time::Duration;

use endroll_model::field::Inputs;
use endroll_tools::editor::Editor;
use leptos::leptos_dom::helpers::debounce;
use leptos::prelude::*;

use super::PageState;

/// How long controls that are out of sight may lag, which keeps them off the path of a keystroke.
const OUT_OF_SIGHT: Duration = Duration::from_millis(150);

/// Brings one signal up to date. Gives whether its component is still there.
type Refresh = Box<dyn Fn(&Editor, &Inputs) -> bool + Send + Sync>;

/// One effect keeps them all up to date. A form can have a thousand controls, and with a memo for each, a keystroke
/// would wake them all only to find them unchanged.
#[derive(Clone, Copy)]
pub struct Controls {
    state: PageState,
    followers: StoredValue<Vec<Refresh>>,
}

impl Controls {
    pub fn new(state: PageState, is_in_sight: Signal<bool>) -> Self {
        let controls = Self { state, followers: StoredValue::new(Vec::new()) };
        let mut refresh_later = debounce(OUT_OF_SIGHT, move |()| controls.refresh());
        Effect::new(move || {
            state.open.track();
            if is_in_sight.get() { controls.refresh() } else { refresh_later(()) }
        });
        controls
    }

    /// Like a memo of `read`, which gets the inputs of the build on show.
    pub fn follow<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Editor, &Inputs) -> T + Send + Sync + 'static,
    ) -> ReadSignal<T> {
        let inputs = self.state.inputs.get_untracked();
        let (value, set_value) = signal(read(self.state.open.read_untracked().editor(), &inputs));
        self.followers.write_value().push(Box::new(move |editor, inputs| {
            let now = read(editor, inputs);
            if value.try_with_untracked(|shown| *shown != now) == Some(true) {
                set_value.set(now);
            }
            !value.is_disposed()
        }));
        value
    }

    fn refresh(self) {
        let Some(inputs) = self.state.inputs.try_get_untracked() else { return };
        let open = self.state.open.read_untracked();
        self.followers.try_update_value(|followers| followers.retain(|refresh| refresh(open.editor(), &inputs)));
    }
}
