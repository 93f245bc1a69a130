//! The chart of a side's chances. A clear mistake is a straight drop.

use sandtable::internal::account::{Chances, Lapse, Review};
use yew::prelude::*;

pub fn chart(review: &Review, lapses: &[Lapse], shown: usize) -> Html {
    let (course, (judged, decisions)) = (review.course(), review.progress());
    let steps = (course.len() + decisions - judged).saturating_sub(1).max(1);
    let x = |place: usize| place as f64 * 100.0 / steps as f64;
    let (mut luck, mut choices) = (String::new(), String::new());
    for (place, &Chances { before, after }) in course.iter().enumerate() {
        let (x, before, after) = (x(place), y(before), y(after));
        luck += &format!("{}{x:.1} {before:.1}V{after:.1}", if place == 0 { 'M' } else { 'L' });
        if after > before {
            choices += &format!("M{x:.1} {before:.1}V{after:.1}");
        }
    }

    let lapses = lapses
        .iter()
        .enumerate()
        .map(|(rank, lapse)| pin(lapse, rank, rank == shown, x(lapse.place)));
    html! {
        <figure class="chances-chart">
            <div class="plot" aria-hidden="true">
                <span>{"100%"}</span><span>{"50%"}</span><span>{"0%"}</span>
                <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                    <path class="even" d="M0 50H100" /><path class="by-luck" d={luck} /><path class="by-choice" d={choices} />
                </svg>
                {for lapses}
            </div>
            <figcaption>
                <span class="by-luck">{"Dice, enemy, small slips"}</span><span class="by-choice">{"Clear mistakes"}</span>
            </figcaption>
        </figure>
    }
}

/// In hundredths of the chart's height, from its top.
fn y(chance: f64) -> f64 {
    100.0 - chance * 100.0
}

fn pin(lapse: &Lapse, rank: usize, is_shown: bool, x: f64) -> Html {
    let Chances { before, after } = lapse.chances;
    // The second goes on the other side where it can, since lapses often come together.
    let is_below = before > 0.75 || rank == 1 && after > 0.25;
    let style = format!("left:{x:.1}%;top:{:.1}%", y(if is_below { after } else { before }));
    let class = classes!("rank", is_below.then_some("below"), is_shown.then_some("shown"));
    html! { <b {class} {style}>{rank + 1}</b> }
}
