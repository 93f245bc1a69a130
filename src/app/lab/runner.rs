//! Plays one game at a time, away from the page where it can be.
//!
//! `static/lab.js` loads this same build in a worker and calls [`play_in_the_lab`].

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use sandtable::internal::games::TITLES;
use sandtable::internal::lab::{Played, Trial};
use sandtable::internal::rulebook::Bot;
use sandtable::internal::storage::Shared as Linked;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

use crate::browser::linked_file;

type Outcome = Result<Played, String>;

pub struct Job {
    /// The set-up, as its challenge link.
    pub challenge: String,
    pub number: u32,
}

fn play(job: &Job) -> Outcome {
    let Linked::Challenge(setup) =
        Linked::read(&job.challenge, TITLES).map_err(|bad| bad.to_string())?
    else {
        return Err("that is not a set-up".into());
    };
    Ok(Played::of(&Trial { setup, bots: [Bot::Default; 2] }.game(job.number)?))
}

#[wasm_bindgen]
pub fn play_in_the_lab(challenge: String, number: u32) -> String {
    serde_json::to_string(&play(&Job { challenge, number })).unwrap_or_default()
}

pub struct Runner {
    /// The single-file package has none.
    worker: Option<(Worker, [EventListener; 2])>,
    page: Rc<OnThePage>,
}

/// Plays between other events, where there is no worker or it cannot load. A tab that has outlived
/// an update has this build only in its own memory.
struct OnThePage {
    on_played: Callback<Outcome>,
    has_taken_over: Cell<bool>,
    job: Cell<Option<Job>>,
    turn: Cell<Option<Timeout>>,
}

impl OnThePage {
    fn play(&self) {
        let Some(job) = self.job.take() else { return };
        let on_played = self.on_played.clone();
        self.turn.set(Some(Timeout::new(10, move || on_played.emit(play(&job)))));
    }
}

impl Runner {
    pub fn new(on_played: Callback<Outcome>) -> Self {
        let worker = start_worker();
        let page = Rc::new(OnThePage {
            on_played: on_played.clone(),
            has_taken_over: worker.is_none().into(),
            job: Cell::default(),
            turn: Cell::default(),
        });
        let worker = worker.map(|worker| {
            let replies = EventListener::new(&worker, "message", move |event| {
                let reply =
                    event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
                on_played.emit(serde_json::from_str(&reply).unwrap_or(Err(reply)));
            });
            let (page, options) = (page.clone(), EventListenerOptions::enable_prevent_default());
            let failures =
                EventListener::new_with_options(&worker, "error", options, move |error| {
                    error.prevent_default();
                    page.has_taken_over.set(true);
                    page.play();
                });
            (worker, [replies, failures])
        });
        Self { worker, page }
    }

    pub fn play(&mut self, job: Job) {
        let message = js_sys::Array::of2(&job.challenge.as_str().into(), &job.number.into());
        self.page.job.set(Some(job));
        match &self.worker {
            Some((worker, _)) if !self.page.has_taken_over.get() => {
                worker.post_message(&message).ok();
            }
            _ => self.page.play(),
        }
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        if let Some((worker, _)) = &self.worker {
            worker.terminate();
        }
    }
}

/// The build's files have hashed names, which the page knows and the worker is told.
fn start_worker() -> Option<Worker> {
    let (script, wasm) = (linked_file("[rel=modulepreload]")?, linked_file("[href$='.wasm']")?);
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    Worker::new_with_options(&format!("lab.js?script={script}&wasm={wasm}"), &options).ok()
}
