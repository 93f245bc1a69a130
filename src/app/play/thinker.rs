//! Has the veteran's orders and hints worked out in the background.

use sandtable::internal::interaction::play::{Event, Interaction, Request, request};
use yew::Callback;

use crate::background::{Background, Job, Position};

/// It starts no worker until one is needed.
#[derive(Default)]
pub struct Thinker {
    background: Option<Background>,
    latest: Option<Request>,
}

impl Thinker {
    pub fn keep_up_with(&mut self, ui: &Interaction, send: &Callback<Event>) {
        let (wanted, earlier) = (request(ui), self.latest);
        self.latest = wanted;
        if let Some(request) = wanted.filter(|_| wanted != earlier) {
            let on_done =
                send.reform(move |order: Result<_, _>| Event::Thought(request, order.ok()));
            let job = Job::Think(Position::of(ui.game()));
            self.background.get_or_insert_with(|| Background::start(ui.title())).run(&job, on_done);
        }
    }
}
