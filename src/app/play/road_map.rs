//! A campaign as a road from village to village.

use sandtable::internal::art;
use sandtable::internal::rulebook::Track;
use yew::prelude::*;

use super::dashboard::side_class;
use crate::widgets::raw;

/// The country is a picture, and the names lie over it as text.
pub fn road_map(track: &Track) -> Html {
    let (count, (width, height)) = (track.steps.len(), art::MAP_SIZE);
    let stops = track.steps.iter().enumerate().map(|(place, step)| {
        let (x, y) = art::stop_on_the_map(place, count);
        let style = format!("left:{:.1}%;top:{:.1}%", x * 100.0 / width, y * 100.0 / height);
        let outcome = step.side.map(side_class);
        let edge = (x < width * 0.2).then_some("west").or((x > width * 0.8).then_some("east"));
        html! {
            <li class={classes!(outcome, edge)} {style} aria-current={(place == track.at).then_some("step")}>
                <b>{&step.mark}</b>
                if !step.name.is_empty() {
                    <span>{" "}{&step.name}</span>
                }
            </li>
        }
    });
    let country = art::road_map(count, track.at);
    html! {
        <div class="road-map">
            {raw(format!(r#"<svg viewBox="0 0 {width} {height}" preserveAspectRatio="none" aria-hidden="true">{country}</svg>"#))}
            <ol aria-label="The road">{for stops}</ol>
        </div>
    }
}
