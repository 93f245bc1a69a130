//! Does jobs in a worker that runs this same build, one at a time and in order.

mod job;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use gloo::events::{EventListener, EventListenerOptions};
use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
pub use job::{Job, Position};
use js_sys::Array;
use sandtable::internal::rulebook::Title;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

use crate::browser::linked_file;

/// Long enough for the page to be painted between two jobs that it does itself.
const BREATH_MS: u32 = 10;

/// Dropping it stops it.
pub struct Background {
    queue: Rc<Queue>,
    worker: Option<(Worker, [EventListener; 2])>,
    _script: Option<ObjectUrl>,
}

#[derive(Default)]
struct Queue {
    /// The jobs that have yet to be answered.
    jobs: RefCell<VecDeque<(String, Callback<String>)>>,
    /// A tab that has outlived an update has this build only in its own memory, and so no worker.
    is_on_the_page: Cell<bool>,
}

impl Background {
    pub fn start(title: &Title) -> Self {
        let (queue, script) = (Rc::<Queue>::default(), script_in_the_page());
        let worker = start_worker(script.as_ref(), title).map(|worker| {
            let answered = queue.clone();
            let replies = EventListener::new(&worker, "message", move |event| {
                answered.answer(
                    event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default(),
                );
            });
            let (failed, options) = (queue.clone(), EventListenerOptions::enable_prevent_default());
            let failures =
                EventListener::new_with_options(&worker, "error", options, move |error| {
                    error.prevent_default();
                    if !failed.is_on_the_page.replace(true) {
                        (0..failed.jobs.borrow().len()).for_each(|_| work_on_the_page(&failed));
                    }
                });
            (worker, [replies, failures])
        });
        queue.is_on_the_page.set(worker.is_none());
        Self { queue, worker, _script: script }
    }

    /// `T` is what the job says that it gives.
    pub fn run<T: DeserializeOwned + 'static>(
        &self,
        job: &Job,
        on_done: Callback<Result<T, String>>,
    ) {
        let read =
            on_done.reform(|reply: String| serde_json::from_str(&reply).unwrap_or(Err(reply)));
        let job = serde_json::to_string(job).unwrap_or_default();
        self.queue.jobs.borrow_mut().push_back((job.clone(), read));
        match self.worker.as_ref().filter(|_| !self.queue.is_on_the_page.get()) {
            Some((worker, _)) => drop(worker.post_message(&job.into())),
            None => work_on_the_page(&self.queue),
        }
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.worker.iter().for_each(|(worker, _)| worker.terminate());
    }
}

impl Queue {
    fn answer(&self, reply: String) {
        let first = self.jobs.borrow_mut().pop_front();
        first.into_iter().for_each(|(_, on_done)| on_done.emit(reply.clone()));
    }
}

/// Does the first job in a moment, unless the queue has been dropped by then.
fn work_on_the_page(queue: &Rc<Queue>) {
    let queue: Weak<Queue> = Rc::downgrade(queue);
    let work = move || {
        let Some(queue) = queue.upgrade() else { return };
        let first = queue.jobs.borrow().front().map(|(job, _)| job::do_job(job));
        first.into_iter().for_each(|reply| queue.answer(reply));
    };
    Timeout::new(BREATH_MS, work).forget();
}

/// The single file's one script is its worker's too.
fn script_in_the_page() -> Option<ObjectUrl> {
    let script = document().get_element_by_id("script")?.text_content()?;
    Some(Blob::new_with_options(script.as_str(), Some("text/javascript")).into())
}

/// Its first message is the wasm, which the page has compiled already, and the game to fetch.
fn start_worker(script: Option<&ObjectUrl>, title: &Title) -> Option<Worker> {
    let worker = match script {
        Some(script) => Worker::new(script).ok()?,
        None => {
            // The app's folder has a hashed name, which the page knows.
            let (bindings, options) = (linked_file("[rel=modulepreload]")?, WorkerOptions::new());
            let (folder, _) = bindings.rsplit_once('/')?;
            options.set_type(WorkerType::Module);
            Worker::new_with_options(&format!("{folder}/worker.js"), &options).ok()?
        }
    };
    let first = Array::of2(&wasm_bindgen::module(), &title.id.into());
    worker.post_message(&first).ok().map(|()| worker)
}
