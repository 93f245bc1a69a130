//! Orders given to a list of names. Each game's tests have their own `At` for what is aimed at.

use sandtable::internal::rulebook::{Order, Preview, Verb};

use crate::playing::{At, Playing};

impl Playing {
    pub fn order(&self, names: &[&str], verb: &'static str, at: At) -> Order {
        let actors: Vec<_> = names.iter().map(|name| self.id(name)).collect();
        Order::new(Verb(verb.into()), &actors, self.target(at))
    }

    #[track_caller]
    pub fn give(mut self, names: &[&str], verb: &'static str, at: At) -> Self {
        self.0.play(self.order(names, verb, at)).unwrap();
        self
    }

    #[track_caller]
    pub fn preview(&self, names: &[&str], verb: &'static str, at: At) -> Preview {
        self.0.preview(&self.order(names, verb, at)).unwrap()
    }
}
