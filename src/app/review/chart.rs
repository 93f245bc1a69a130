//! The chart of a side's chances. A choice is a straight drop, and all else is luck.

use sandtable::internal::account::{Chances, Review};
use yew::prelude::*;

pub fn chart(review: &Review, shown: usize) -> Html {
    let (course, (judged, decisions)) = (review.course(), review.progress());
    let steps = (course.len() + decisions - judged).saturating_sub(1).max(1);
    let (x, y) =
        (|place: usize| place as f64 * 100.0 / steps as f64, |chance: f64| 100.0 - chance * 100.0);
    let (mut luck, mut choices) = (String::new(), String::new());
    for (place, &Chances { before, after }) in course.iter().enumerate() {
        let (x, before, after) = (x(place), y(before), y(after));
        luck += &format!("{}{x:.1} {before:.1}V{after:.1}", if place == 0 { 'M' } else { 'L' });
        if after > before {
            choices += &format!("M{x:.1} {before:.1}V{after:.1}");
        }
    }
    let lapses = review.lapses().into_iter().filter(|_| judged == decisions).enumerate().map(|(rank, lapse)| {
        let (Chances { before, after }, is_below) = (lapse.chances, lapse.chances.before > 0.75);
let style = format!("left:{:.1}%;top:{:.1}%", x(lapse.place), y(if is_below { after } else { before }));
        html! { <b class={classes!("rank", is_below.then_some("below"), (rank == shown).then_some("shown"))} {style}>{rank + 1}</b> }
    });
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
                <span class="by-luck">{"The dice and the enemy"}</span><span class="by-choice">{"Choices"}</span>
            </figcaption>
        </figure>
    }
}
