//! A game's own questions about the table, for what sight, cover and range do not say.
//!
//! `measure` answers on screen and the player at a real table. His answer is filed under the
//! `topic` and the figures that it is `about`, and holds until one of them moves. So a question
//! that must be put afresh each turn, or whose choices can change, says so in its topic after a
//! colon: `"contact:7"`. An answer about no figure holds for the turn. With the light umpire no
//! answer outlasts its step.

use super::query::{Anchor, Query, Topic};
use super::{Manner, Seen, Start, Step, Wording};
use crate::arrange::Arrange;
use crate::board::FigureId;

/// A question with one answer for each of some figures, which is usually the same for them all.
pub struct QuestionForEach<'q> {
    pub topic: &'q str,
    /// Whoever else it concerns.
    pub also: &'q [FigureId],
    /// How many choices there are.
    pub count: usize,
    pub measure: &'q dyn Fn(FigureId) -> usize,
    /// From the names of the figures concerned.
    pub title: &'q dyn Fn(&str) -> String,
    pub choices: &'q dyn Fn() -> Vec<String>,
    /// Of the question about them all. One by one, they are asked about alone.
    pub manner: Manner,
}

impl Seen<'_> {
    pub fn whether(
        &self,
        topic: &str,
        about: &[FigureId],
        measure: impl FnOnce() -> bool,
        title: impl FnOnce() -> String,
    ) -> Step<bool> {
        self.whether_as(topic, about, measure, || Wording::yes_or_no(title()))
    }

    /// The same, for a question that is put in some other [`Manner`].
    pub fn whether_as(
        &self,
        topic: &str,
        about: &[FigureId],
        measure: impl FnOnce() -> bool,
        wording: impl FnOnce() -> Wording,
    ) -> Step<bool> {
        self.yes_or_no(self.query(Topic::One(topic.into()), about), measure, wording)
    }

    /// The position of one of some choices, which come after the title.
    pub fn which_one(
        &self,
        topic: &str,
        about: &[FigureId],
        measure: impl FnOnce() -> usize,
        words: impl FnOnce() -> (String, Vec<String>),
    ) -> Step<usize> {
        self.which_one_as(topic, about, measure, || words().into())
    }

    pub fn which_one_as(
        &self,
        topic: &str,
        about: &[FigureId],
        measure: impl FnOnce() -> usize,
        wording: impl FnOnce() -> Wording,
    ) -> Step<usize> {
        self.pick_one(self.query(Topic::One(topic.into()), about), measure, wording)
    }

    /// The positions of any number of some choices, in order.
    pub fn which_of(
        &self,
        topic: &str,
        about: &[FigureId],
        measure: impl FnOnce() -> Vec<usize>,
        words: impl FnOnce() -> (String, Vec<String>),
    ) -> Step<Vec<usize>> {
        self.which_of_as(topic, about, measure, || words().into())
    }

    pub fn which_of_as(
        &self,
        topic: &str,
        about: &[FigureId],
        measure: impl FnOnce() -> Vec<usize>,
        wording: impl FnOnce() -> Wording,
    ) -> Step<Vec<usize>> {
        let mut picks = self.ask(self.query(Topic::Some(topic.into()), about), measure, wording)?;
        picks.arrange();
        picks.dedup();
        Ok(picks)
    }

    /// For the light umpire: a switch for who makes an attack, or at whom. It starts at `likeliest`,
    /// and with nobody else `among` them there is none.
    pub fn switch_for(
        &self,
        label: &'static str,
        likeliest: FigureId,
        among: &[FigureId],
    ) -> Step<FigureId> {
        let start = among.iter().position(|&figure| figure == likeliest);
        let Some(start) = start.filter(|_| among.len() > 1) else { return Ok(likeliest) };
        let wording = || {
            Wording::new(format!("{label}?"), self.each_name(among)).switch(label, Start::At(start))
        };
        let pick = self.which_one_as(&format!("{label}:{start}"), among, || start, wording)?;
        Ok(among.get(pick).copied().unwrap_or(likeliest))
    }

    /// Those of some figures that something is true of. With none to choose from, nothing is asked.
    pub fn which_figures(
        &self,
        topic: &str,
        about: &[FigureId],
        among: &[FigureId],
        holds: &dyn Fn(FigureId) -> bool,
        title: &dyn Fn() -> String,
    ) -> Step<Vec<FigureId>> {
        self.which_figures_as(Manner::Alone, topic, about, among, holds, title)
    }

    pub fn which_figures_as(
        &self,
        manner: Manner,
        topic: &str,
        about: &[FigureId],
        among: &[FigureId],
        holds: &dyn Fn(FigureId) -> bool,
        title: &dyn Fn() -> String,
    ) -> Step<Vec<FigureId>> {
        let wording = || Wording { title: title(), choices: self.each_name(among), manner };
        self.which_figures_worded(topic, about, among, holds, &wording)
    }

    /// The same, in a `wording` that has a choice for each of them.
    pub fn which_figures_worded(
        &self,
        topic: &str,
        about: &[FigureId],
        among: &[FigureId],
        holds: &dyn Fn(FigureId) -> bool,
        wording: &dyn Fn() -> Wording,
    ) -> Step<Vec<FigureId>> {
        if among.is_empty() {
            return Ok(Vec::new());
        }
        let measure = || (0..among.len()).filter(|&at| holds(among[at])).collect();
        let picks = self.which_of_as(topic, about, measure, wording)?;
        Ok(picks.into_iter().filter_map(|at| among.get(at).copied()).collect())
    }

    /// Those of some figures who are as `being` says: "within 2 in of Hale". The answer also
    /// depends on where the figures in `also` stand. Of a single figure it is a yes or a no.
    pub fn which_are(
        &self,
        topic: &str,
        figures: (&[FigureId], &[FigureId]),
        holds: &dyn Fn(FigureId) -> bool,
        being: &dyn Fn() -> String,
    ) -> Step<Vec<FigureId>> {
        self.which_are_as(Manner::Alone, topic, figures, holds, being)
    }

    pub fn which_are_as(
        &self,
        manner: Manner,
        topic: &str,
        (among, also): (&[FigureId], &[FigureId]),
        holds: &dyn Fn(FigureId) -> bool,
        being: &dyn Fn() -> String,
    ) -> Step<Vec<FigureId>> {
        let (topic, about) = (format!("{topic}:{}", among.len()), [among, also].concat());
        let [figure] = *among else {
            let title = || format!("Who is {}?", being());
            return self.which_figures_as(manner, &topic, &about, among, holds, &title);
        };
        let title = || format!("Is {} {}?", self.name(figure), being());
        let wording = || Wording { manner, ..Wording::yes_or_no(title()) };
        let is_so = self.whether_as(&topic, &about, || holds(figure), wording)?;
        Ok(if is_so { vec![figure] } else { Vec::new() })
    }

    /// One of some figures, or nobody.
    pub fn which_figure(
        &self,
        topic: &str,
        about: &[FigureId],
        among: &[FigureId],
        measure: &dyn Fn() -> Option<FigureId>,
        title: &dyn Fn() -> String,
    ) -> Step<Option<FigureId>> {
        self.which_figure_as(Manner::Alone, topic, about, among, measure, title)
    }

    pub fn which_figure_as(
        &self,
        manner: Manner,
        topic: &str,
        about: &[FigureId],
        among: &[FigureId],
        measure: &dyn Fn() -> Option<FigureId>,
        title: &dyn Fn() -> String,
    ) -> Step<Option<FigureId>> {
        let measure = || {
            let measured = measure();
            among.iter().position(|&figure| Some(figure) == measured).unwrap_or(among.len())
        };
        let choices = || [self.each_name(among), vec!["Nobody".into()]].concat();
        let wording = || Wording { title: title(), choices: choices(), manner };
        Ok(among.get(self.which_one_as(topic, about, measure, wording)?).copied())
    }

    /// The position of each figure's choice. Asks once for them all, and one by one if they differ.
    pub fn which_for_each(
        &self,
        figures: &[FigureId],
        question: &QuestionForEach,
    ) -> Step<Vec<usize>> {
        let ask = |figures: &[FigureId], manner| {
            let measure = || {
                let mut answers = figures.iter().map(|&figure| (question.measure)(figure));
                let first = answers.next().unwrap_or_default();
                if answers.all(|answer| answer == first) { first } else { question.count }
            };
            let wording = || {
                let mut choices = (question.choices)();
                choices.extend((figures.len() > 1).then(|| "It differs from man to man".into()));
                Wording { title: (question.title)(&self.names(figures)), choices, manner }
            };
            self.which_one_as(question.topic, &[figures, question.also].concat(), measure, wording)
        };
        if !figures.is_empty() {
            let answer = ask(figures, question.manner)?;
            if answer < question.count {
                return Ok(vec![answer; figures.len()]);
            }
        }
        figures.iter().map(|&figure| ask(&[figure], Manner::Alone)).collect()
    }

    fn query(&self, topic: Topic, about: &[FigureId]) -> Query {
        let anchors = about.iter().map(|&figure| self.anchor(figure));
        let this_turn = about.is_empty().then_some(Anchor::Turn(self.turn()));
        Query { topic, about: anchors.chain(this_turn).collect() }
    }
}
