//! The controls for the player's own game files.

use endroll_model::field::{Choice, FieldSpec};
use leptos::prelude::*;

use crate::browser::files;
use crate::components::common::{FileDrop, Options, Outcome};
use crate::state::{AllOwnFiles, Sheet, Toast};

#[component]
pub fn FileLoader() -> impl IntoView {
    let loaded = expect_context::<AllOwnFiles>().of(expect_context::<Sheet>().page.game)?;
    loaded.follow_storage();
    let load = move |files| leptos::task::spawn_local(loaded.load(files));
    files::on_drop_anywhere(load);
    let summary = Memo::new(move |_| loaded.summary());
    Some(view! {
        <p class="note">{loaded.support.purpose}</p>
        <FileDrop label="Choose files" hint=format!("or drop them here: {}", loaded.support.hint) take=load />
        {move || loaded.messages.get().into_iter().map(|outcome| view! { <Outcome outcome /> }).collect_view()}
        <Show when=move || !summary.read().is_empty()>
            <div class="buttons">
                <p>{summary}</p>
                <button class="button" on:click=move |_| loaded.forget()>"Forget the files"</button>
            </div>
        </Show>
    })
}

/// A list of what the files can add to a field. Choosing one applies it.
#[component]
pub fn FromOwnFiles(label: &'static str, field: &'static FieldSpec) -> impl IntoView {
    let (sheet, toast): (Sheet, Toast) = (expect_context(), expect_context());
    let loaded = expect_context::<AllOwnFiles>().of(sheet.page.game)?;
    let choices = Memo::new(move |_| loaded.choices(field, &sheet.inputs.read()));
    // Setting it again puts the list back on its prompt.
    let picked = RwSignal::new(String::new());
    let apply = move |event| {
        let id = event_target_value(&event);
        let Some(choice) = choices.get_untracked().into_iter().find(|choice| choice.id == id) else { return };
        sheet.edit_with_history(|editor| editor.vary(&choice.sets));
        toast.show(&format!("Added {}", choice.label));
        picked.set(String::new());
    };
    let options = move || view! { <Options choices=[vec![Choice::new("", format!("{label}…"))], choices.get()].concat() picked /> };
    Some(view! {
        <Show when=move || !choices.read().is_empty()>
            <select aria-label=label on:change=apply>{options}</select>
        </Show>
    })
}
