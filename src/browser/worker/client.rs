//! The page's end.
//!
//! Each task has one message under way at most. A newer request waits for that one's reply, which is then dropped.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use endroll_model::report::{Notice, Report};
use endroll_tools::work::{Message, Reply, Request, Runner, Task};
use js_sys::{Array, Date, Uint8Array};
use leptos::prelude::set_timeout;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

use crate::browser::files::Text;
use crate::browser::loader;
use crate::games::games;

/// How long a worker may take to start before the page does without it.
const PATIENCE: Duration = Duration::from_secs(3);
/// A worker that owes a reply and has been silent this long is taken for dead. Plain HTTP has no surer sign.
const LONGEST_SILENCE: Duration = Duration::from_secs(60);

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
    /// The request again, for one more try if the worker dies at it.
    spare: Option<Request>,
    listener: Option<Rc<dyn Fn(Reply)>>,
}

#[derive(Default)]
struct Client {
    connection: Connection,
    queues: BTreeMap<Task, Queue>,
    /// A reader page's files, which are kept in case a new worker needs them.
    files: Vec<Text>,
    has_new_files: bool,
    /// How many replies have come, and whether a timer is waiting to count them again.
    replies: u64,
    is_watched: bool,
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
        queue.spare = Some(request.clone());
        queue.waiting = Some(Message::Start(request));
        queue.listener = Some(Rc::new(listener));
        client.send_waiting();
    });
}

pub fn cancel(task: Task) {
    CLIENT.with_borrow_mut(|client| {
        let queue = client.queues.entry(task).or_default();
        (queue.waiting, queue.spare, queue.listener) = (None, None, None);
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
        if self.queues.values().any(|queue| queue.is_busy) && !std::mem::replace(&mut self.is_watched, true) {
            let replies = self.replies;
            set_timeout(move || check_for_silence(replies), LONGEST_SILENCE);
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
    Connection::OnPage(Rc::new(RefCell::new(Runner::new(games()))))
}

fn open() -> Result<Worker, JsValue> {
    let worker = loader::start_worker()?;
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

fn on_error(event: MessageEvent) {
    let is_current = CLIENT.with_borrow(|client| match &client.connection {
        Connection::Opening(worker) | Connection::Open(worker) => event.target().as_ref() == Some(worker.as_ref()),
        Connection::Closed | Connection::OnPage(_) => false,
    });
    if is_current {
        stop_waiting();
        replace_worker();
    }
}

fn check_for_silence(replies: u64) {
    let is_silent = CLIENT.with_borrow_mut(|client| {
        client.is_watched = false;
        client.replies == replies
    });
    if is_silent {
        replace_worker();
    }
    warm_up();
}

/// A new worker starts each task of the dead one again. A task that has now killed two says so.
fn replace_worker() {
    let lost: Vec<Task> = CLIENT.with_borrow_mut(|client| {
        let Connection::Open(worker) = &client.connection else { return Vec::new() };
        worker.terminate();
        client.connection = Connection::Closed;
        let mut lost = Vec::new();
        for (task, queue) in client.queues.iter_mut().filter(|(_, queue)| queue.is_busy) {
            queue.is_busy = false;
            if queue.waiting.is_none() {
                queue.waiting = queue.spare.take().map(Message::Start);
                lost.extend(queue.waiting.is_none().then_some(*task));
            }
        }
        // Its end counts as its last word, so that a timer set for it spares the next.
        client.replies += 1;
        if client.queues.values().any(|queue| queue.waiting.is_some()) {
            client.send_waiting();
        }
        lost
    });
    for task in lost {
        let notice =
            Notice::warning("This calculation stopped: it may have run out of memory. Change an input to try again.");
        receive(Reply { task, progress: None, report: Some(Report { notices: vec![notice], ..Report::default() }) });
    }
}

fn receive(reply: Reply) {
    let listener = CLIENT.with_borrow_mut(|client| {
        client.replies += 1;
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
