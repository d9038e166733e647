//! Both ends of the line to the worker.
//!
//! Each task has one message under way at most. A newer request waits for that one's reply, which is then dropped.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use endroll_calculators::report::{Notice, Report};
use endroll_calculators::work::{Message, Reply, Request, Runner, Task};
use js_sys::{Array, Date, Uint8Array};
use leptos::prelude::set_timeout;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, Worker};

#[wasm_bindgen]
extern "C" {
    /// See `public/loader/boot.js`.
    #[wasm_bindgen(js_namespace = endroll, js_name = startWorker, catch)]
    fn start_worker(module: JsValue) -> Result<Worker, JsValue>;
}

pub fn is_this_the_worker() -> bool {
    web_sys::window().is_none()
}

/// The worker's end: says that it is ready, then answers each message.
pub fn serve() {
    let scope = || js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>();
    let mut runner = Runner::default();
    let answer = move |event: MessageEvent| {
        if let Some(message) = Message::from_bytes(&Uint8Array::new(&event.data()).to_vec()) {
            let reply = runner.handle(message, &Date::now);
            scope().post_message(&Uint8Array::from(&reply.to_bytes()[..])).ok();
        }
    };
    scope().set_onmessage(Some(Closure::<dyn FnMut(_)>::new(answer).into_js_value().unchecked_ref()));
    scope().post_message(&JsValue::NULL).ok();
}

#[derive(Default)]
enum Line {
    #[default]
    Closed,
    Opening(Worker),
    Open(Worker),
    /// The browser would not start a worker, so slices run on the page between events.
    OnPage(Rc<RefCell<Runner>>),
}

struct Lane {
    task: Task,
    waiting: Option<Message>,
    is_busy: bool,
    listener: Option<Rc<dyn Fn(Reply)>>,
}

#[derive(Default)]
struct Client {
    line: Line,
    lanes: Vec<Lane>,
}

thread_local!(static CLIENT: RefCell<Client> = RefCell::default());

/// Starts the worker ahead of need.
pub fn warm_up() {
    CLIENT.with_borrow_mut(Client::send_waiting);
}

/// Replaces whatever was asked for the same task. `listener` gets a reply for each slice.
pub fn ask(request: Request, listener: Rc<dyn Fn(Reply)>) {
    CLIENT.with_borrow_mut(|client| {
        let lane = client.lane(request.task);
        (lane.waiting, lane.listener) = (Some(Message::Start(request)), Some(listener));
        client.send_waiting();
    });
}

pub fn cancel(task: Task) {
    CLIENT.with_borrow_mut(|client| {
        let lane = client.lane(task);
        (lane.waiting, lane.listener) = (None, None);
    });
}

impl Client {
    fn lane(&mut self, task: Task) -> &mut Lane {
        let index = self.lanes.iter().position(|lane| lane.task == task).unwrap_or_else(|| {
            self.lanes.push(Lane { task, waiting: None, is_busy: false, listener: None });
            self.lanes.len() - 1
        });
        &mut self.lanes[index]
    }

    fn send_waiting(&mut self) {
        if matches!(self.line, Line::Closed) {
            self.line = open().map_or_else(|_| Line::OnPage(Rc::default()), Line::Opening);
        }
        if matches!(self.line, Line::Opening(_)) {
            return;
        }
        for lane in self.lanes.iter_mut().filter(|lane| !lane.is_busy) {
            if let Some(message) = lane.waiting.take() {
                lane.is_busy = true;
                self.line.send(message);
            }
        }
    }
}

impl Line {
    fn send(&self, message: Message) {
        match self {
            Self::Open(worker) => {
                let bytes = Uint8Array::from(&message.to_bytes()[..]);
                worker.post_message_with_transfer(&bytes, &Array::of1(&bytes.buffer())).ok();
            }
            Self::OnPage(runner) => {
                let runner = Rc::clone(runner);
                set_timeout(move || receive(runner.borrow_mut().handle(message, &Date::now)), Duration::ZERO);
            }
            Self::Closed | Self::Opening(_) => {}
        }
    }
}

fn open() -> Result<Worker, JsValue> {
    let worker = start_worker(wasm_bindgen::module())?;
    let listener = |listen: fn(MessageEvent)| Closure::<dyn FnMut(_)>::new(listen).into_js_value();
    worker.set_onmessage(Some(listener(on_message).unchecked_ref()));
    worker.set_onerror(Some(listener(on_error).unchecked_ref()));
    Ok(worker)
}

fn on_message(event: MessageEvent) {
    if event.data().is_null() {
        CLIENT.with_borrow_mut(|client| {
            if let Line::Opening(worker) = &client.line {
                client.line = Line::Open(worker.clone());
            }
            client.send_waiting();
        });
    } else if let Some(reply) = Reply::from_bytes(&Uint8Array::new(&event.data()).to_vec()) {
        receive(reply);
    }
}

/// A worker that never started is done without. One that died at work is replaced, and its tasks say so.
fn on_error(_: MessageEvent) {
    let lost: Vec<Task> = CLIENT.with_borrow_mut(|client| {
        match std::mem::take(&mut client.line) {
            Line::Open(worker) => worker.terminate(),
            _ => client.line = Line::OnPage(Rc::default()),
        }
        client.send_waiting();
        let is_dead = !matches!(client.line, Line::OnPage(_));
        client.lanes.iter().filter(|lane| lane.is_busy && is_dead).map(|lane| lane.task).collect()
    });
    for task in lost {
        let notice =
            Notice::warning("This calculation stopped: it may have run out of memory. Change an input to try again.");
        receive(Reply { task, progress: None, report: Some(Report { notices: vec![notice], ..Report::default() }) });
    }
}

fn receive(reply: Reply) {
    let listener = CLIENT.with_borrow_mut(|client| {
        let lane = client.lane(reply.task);
        lane.is_busy = false;
        let listener = lane.listener.clone().filter(|_| lane.waiting.is_none());
        if listener.is_some() && reply.progress.is_some() {
            lane.waiting = Some(Message::Continue(reply.task));
        }
        client.send_waiting();
        listener
    });
    if let Some(listener) = listener {
        listener(reply);
    }
}
