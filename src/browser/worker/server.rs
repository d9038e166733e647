//! The worker's end.

use endroll_model::page::Game;
use endroll_tools::work::{Message, Runner};
use js_sys::{Array, Date, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

pub fn is_this_the_worker() -> bool {
    web_sys::window().is_none()
}

/// Says that it is ready, then answers each message. An array is no message, but a reader page's files.
pub fn serve(games: &'static [&'static Game]) {
    let scope = || js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>();

    let mut runner = Runner::new(games);
    let answer = move |event: MessageEvent| match event.data().dyn_into::<Array>() {
        Ok(files) => runner.paste(files.iter().filter_map(|text| text.as_string()).collect()),
        Err(data) => {
            let message = Message::from_bytes(&Uint8Array::new(&data).to_vec());
            let reply = message.map(|message| runner.handle(message, &Date::now));
            reply.and_then(|reply| scope().post_message(&Uint8Array::from(&reply.to_bytes()[..])).ok());
        }
    };
    scope().set_onmessage(Some(Closure::<dyn FnMut(_)>::new(answer).into_js_value().unchecked_ref()));
    scope().post_message(&JsValue::NULL).ok();
}
