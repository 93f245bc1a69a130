//! Table questions about several men at once, so that a real table is asked as few as can be.

use super::view::{View, only};
use crate::rulebook::prelude::*;

/// A question with one answer for each man, which is usually the same for them all.
pub struct Survey<'q> {
    pub topic: &'q str,
    /// Whoever else it concerns.
    pub also: &'q [FigureId],
    /// How many choices there are.
    pub count: usize,
    pub measure: &'q dyn Fn(FigureId) -> usize,
    /// From the names of the men concerned.
    pub title: &'q dyn Fn(&str) -> String,
    pub choices: &'q dyn Fn() -> Vec<String>,
}

impl View<'_> {
    /// A topic whose answer depends on more than where these men stand, and so lasts one step.
    pub fn just_now(&self, topic: &str, men: &[FigureId]) -> String {
        let numbers: Vec<String> = men.iter().map(|man| man.0.to_string()).collect();
        format!("{topic}:{}:{}", self.state.step, numbers.join(","))
    }

    /// Those of some men who are as `being` says: "within 2 in of Hale".
    pub fn those(
        &self,
        topic: &str,
        (men, also): (&[FigureId], &[FigureId]),
        is_so: &dyn Fn(FigureId) -> bool,
        being: &dyn Fn() -> String,
    ) -> Step<Vec<FigureId>> {
        let (topic, about) = (format!("{topic}:{}", men.len()), [men, also].concat());
        match *men {
            [] => Ok(Vec::new()),
            [man] => {
                let title = || format!("Is {} {}?", self.name(man), being());
                let is_so = self.whether(&topic, &about, || is_so(man), title)?;
                Ok(only(men, &|_| is_so))
            }
            _ => self.which_figures(&topic, &about, men, is_so, &|| format!("Who is {}?", being())),
        }
    }

    /// Asks once for everyone, and man by man only if they differ.
    pub fn for_each(&self, men: &[FigureId], survey: &Survey) -> Step<Vec<usize>> {
        let ask = |men: &[FigureId]| {
            let measure = || {
                let mut answers = men.iter().map(|&man| (survey.measure)(man));
                let first = answers.next().unwrap_or_default();
                if answers.all(|answer| answer == first) { first } else { survey.count }
            };
            let wording = || {
                let mut choices = (survey.choices)();
                choices.extend((men.len() > 1).then(|| "It differs from man to man".into()));
                ((survey.title)(&self.names(men)), choices)
            };
            self.which_one(survey.topic, &[men, survey.also].concat(), measure, wording)
        };
        if men.len() > 1 {
            let answer = ask(men)?;
            if answer < survey.count {
                return Ok(vec![answer; men.len()]);
            }
        }
        men.iter().map(|&man| ask(&[man])).collect()
    }
}
