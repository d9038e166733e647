//! The page's end.
//!
//! Each task has one message under way at most. A newer request waits for that one's reply, which is then dropped.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use crate::GAMES;
use endroll_model::report::{Notice, Report};
use endroll_tools::work::{Message, Reply, Request, Runner, Task};
use js_sys::{Array, Date, Uint8Array};
use leptos::prelude::set_timeout;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

use crate::browser::files::Text;

/// How long a worker may take to start before the page does without it.
const PATIENCE: Duration = Duration::from_secs(3);

#[wasm_bindgen]
extern "C" {
    /// See `public/loader/boot.js`.
    #[wasm_bindgen(js_namespace = endroll, js_name = startWorker, catch)]
    fn start_worker(module: JsValue) -> Result<Worker, JsValue>;
}

#[derive(Default)]
enum Connection {
    #[default]
    Closed,
    Opening(Worker),
    Open(Worker),
    /// No worker would start, so slices run on the page between events.
    OnPage(Rc<RefCell<Runner>>),
}

/// Where one task stands.
#[derive(Default)]
struct Queue {
    waiting: Option<Message>,
    is_busy: bool,
    listener: Option<Rc<dyn Fn(Reply)>>,
}

#[derive(Default)]
struct Client {
    connection: Connection,
    queues: BTreeMap<Task, Queue>,
    /// A reader page's files, which are kept in case a new worker needs them.
    files: Vec<Text>,
    has_new_files: bool,
}

thread_local!(static CLIENT: RefCell<Client> = RefCell::default());

/// Starts the worker ahead of need.
pub fn warm_up() {
    CLIENT.with_borrow_mut(Client::send_waiting);
}

/// Replaces the files that a reader page's requests are about.
pub fn paste(files: Vec<Text>) {
    CLIENT.with_borrow_mut(|client| (client.files, client.has_new_files) = (files, true));
}

/// Replaces whatever was asked for the same task. `listener` gets a reply for each slice.
pub fn ask(request: Request, listener: impl Fn(Reply) + 'static) {
    CLIENT.with_borrow_mut(|client| {
        let queue = client.queues.entry(request.task).or_default();
        queue.waiting = Some(Message::Start(request));
        queue.listener = Some(Rc::new(listener));
        client.send_waiting();
    });
}

pub fn cancel(task: Task) {
    CLIENT.with_borrow_mut(|client| {
        let queue = client.queues.entry(task).or_default();
        (queue.waiting, queue.listener) = (None, None);
    });
}

impl Client {
    fn send_waiting(&mut self) {
        if matches!(self.connection, Connection::Closed) {
            self.connection = open().map_or_else(|_| on_page(), Connection::Opening);
            self.has_new_files = true;
        }
        if matches!(self.connection, Connection::Opening(_)) {
            return;
        }
        if std::mem::take(&mut self.has_new_files) {
            self.connection.send_files(&self.files);
        }
        for queue in self.queues.values_mut().filter(|queue| !queue.is_busy) {
            if let Some(message) = queue.waiting.take() {
                queue.is_busy = true;
                self.connection.send(message);
            }
        }
    }
}

impl Connection {
    fn send(&self, message: Message) {
        match self {
            Self::Open(worker) => drop(worker.post_message(&Uint8Array::from(&message.to_bytes()[..]))),
            Self::OnPage(runner) => {
                let runner = Rc::clone(runner);
                let work = move || {
                    let reply = runner.borrow_mut().handle(message, &Date::now);
                    receive(reply);
                };
                set_timeout(work, Duration::ZERO);
            }
            Self::Closed | Self::Opening(_) => {}
        }
    }

    fn send_files(&self, files: &[Text]) {
        match self {
            Self::Open(worker) => {
                worker.post_message(&files.iter().map(|file| &file.0).collect::<Array>()).ok();
            }
            Self::OnPage(runner) => runner.borrow_mut().paste(files.iter().map(Text::whole).collect()),
            Self::Closed | Self::Opening(_) => {}
        }
    }
}

fn on_page() -> Connection {
    Connection::OnPage(Rc::new(RefCell::new(Runner::new(GAMES))))
}

fn open() -> Result<Worker, JsValue> {
    let worker = start_worker(wasm_bindgen::module())?;
    let listener = |listen: fn(MessageEvent)| Closure::<dyn FnMut(_)>::new(listen).into_js_value();
    worker.set_onmessage(Some(listener(on_message).unchecked_ref()));
    worker.set_onerror(Some(listener(on_error).unchecked_ref()));
    set_timeout(stop_waiting, PATIENCE);
    Ok(worker)
}

/// A worker that has not started by now is done without.
fn stop_waiting() {
    CLIENT.with_borrow_mut(|client| {
        if let Connection::Opening(worker) = &client.connection {
            worker.terminate();
            client.connection = on_page();
            client.send_waiting();
        }
    });
}

fn on_message(event: MessageEvent) {
    if event.data().is_null() {
        CLIENT.with_borrow_mut(|client| {
            if let Connection::Opening(worker) = &client.connection {
                client.connection = Connection::Open(worker.clone());
            }
            client.send_waiting();
        });
    } else if let Some(reply) = Reply::from_bytes(&Uint8Array::new(&event.data()).to_vec()) {
        receive(reply);
    }
}

/// A worker that died at work is replaced, and its tasks say so.
fn on_error(_: MessageEvent) {
    stop_waiting();
    let lost: Vec<Task> = CLIENT.with_borrow_mut(|client| {
        let Connection::Open(worker) = &client.connection else { return Vec::new() };
        worker.terminate();
        client.connection = Connection::Closed;
        client.queues.iter().filter(|(_, queue)| queue.is_busy).map(|(task, _)| *task).collect()
    });
    for task in lost {
        let notice =
            Notice::warning("This calculation stopped: it may have run out of memory. Change an input to try again.");
        receive(Reply { task, progress: None, report: Some(Report { notices: vec![notice], ..Report::default() }) });
    }
}

fn receive(reply: Reply) {
    let listener = CLIENT.with_borrow_mut(|client| {
        let queue = client.queues.entry(reply.task).or_default();
        queue.is_busy = false;
        let listener = queue.listener.clone().filter(|_| queue.waiting.is_none());
        if listener.is_some() && reply.progress.is_some() {
            queue.waiting = Some(Message::Continue(reply.task));
        }
        client.send_waiting();
        listener
    });
    if let Some(listener) = listener {
        listener(reply);
    }
}
