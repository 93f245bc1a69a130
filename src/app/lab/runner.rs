//! Plays one game at a time, away from the page where it can be.
//!
//! `static/lab.js` loads this same build in a worker and calls [`play_in_the_lab`].

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use sandtable::internal::lab::{Played, Trial};
use sandtable::internal::record::{Bot, Shared as Linked};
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
    let Linked::Challenge(setup) = Linked::read(&job.challenge).map_err(|bad| bad.to_string())?
    else {
        return Err("that is not a set-up".into());
    };
    Ok(Played::of(&Trial { setup, bots: [Bot::Default; 2] }.game(job.number)?))
}

#[wasm_bindgen]
pub fn play_in_the_lab(challenge: String, number: u32) -> String {
    serde_json::to_string(&play(&Job { challenge, number })).unwrap_or_default()
}

pub enum Runner {
    Worker {
        worker: Worker,
        _listeners: [EventListener; 2],
    },
    /// The single-file package has no worker, so it plays between other events.
    Page {
        on_played: Callback<Outcome>,
        turn: Option<Timeout>,
    },
}

impl Runner {
    pub fn new(on_played: Callback<Outcome>) -> Self {
        let Some(worker) = start_worker() else { return Self::Page { on_played, turn: None } };
        let on_failure = on_played.clone();
        let replies = EventListener::new(&worker, "message", move |event| {
            let reply =
                event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
            on_played.emit(serde_json::from_str(&reply).unwrap_or(Err(reply)));
        });
        let failures = EventListener::new(&worker, "error", move |_| {
            on_failure.emit(Err("the browser could not run the bots in the background".into()));
        });
        Self::Worker { worker, _listeners: [replies, failures] }
    }

    pub fn play(&mut self, job: Job) {
        match self {
            Self::Worker { worker, .. } => {
                let message = js_sys::Array::of2(&job.challenge.into(), &job.number.into());
                worker.post_message(&message).ok();
            }
            Self::Page { on_played, turn } => {
                let on_played = on_played.clone();
                *turn = Some(Timeout::new(10, move || on_played.emit(play(&job))));
            }
        }
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        if let Self::Worker { worker, .. } = self {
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
