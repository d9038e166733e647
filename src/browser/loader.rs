//! What `index.html` and `public/loader/boot.js` offer to a program.

use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::Worker;

#[wasm_bindgen(js_namespace = endroll)]
extern "C" {
    #[wasm_bindgen(js_name = isShown)]
    fn is_module_shown(module: JsValue) -> bool;
    #[wasm_bindgen(js_name = showCrash)]
    fn show_crash(cause: &str);
    #[wasm_bindgen(js_name = startWorker, catch)]
    fn start_module_in_worker(module: JsValue) -> Result<Worker, JsValue>;
}

/// Whether the address is this program's to draw, and not another game's.
pub fn is_shown() -> bool {
    is_module_shown(wasm_bindgen::module())
}

/// Makes a panic show a message.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| show_crash(&panic.to_string())));
}

/// A worker that runs this same program.
pub fn start_worker() -> Result<Worker, JsValue> {
    start_module_in_worker(wasm_bindgen::module())
}

/// The JSON that `crates/prerender` wrote into the page.
pub fn catalogue() -> Option<String> {
    document().get_element_by_id("catalogue")?.text_content()
}
