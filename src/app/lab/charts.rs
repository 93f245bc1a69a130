//! The lab's results in pictures.

use sandtable::internal::lab::{Bar, Findings, Played, Rate};
use sandtable::internal::words::counted;
use yew::prelude::*;

/// A line from 0 to 100%, with the rate as a mark and its interval as a band.
pub fn rate(rate: Rate) -> Html {
    let [share, low, high] =
        [rate.share, rate.low, rate.high].map(|part| (part * 100.0).round() as u32);
    html! {
        <>
            <p class="rate"><b>{share}{"%"}</b>{format!(" 95% interval: {low} to {high}%")}</p>
            <div class="interval" aria-hidden="true">
                <span style={format!("left:{low}%;right:{}%", 100 - high)} />
                <i style={format!("left:{share}%")} />
            </div>
        </>
    }
}

/// One for each of two sets of games, to the same scale.
pub fn histograms(name: &str, findings: &[Findings; 2], of: &dyn Fn(&Played) -> u32) -> [Html; 2] {
    let highest = findings.iter().flat_map(|games| &games.0).map(of).max().unwrap_or_default();
    let bars = findings.each_ref().map(|games| games.histogram(of, highest));
    let tallest = bars.iter().flatten().map(|bar| bar.games).max().unwrap_or_default().max(1);
    [0, 1].map(|arm| {
        html! {
            <>
                <h3>{format!("{name}: median {}", findings[arm].median(of))}</h3>
                <ol class="spread" aria-label={name.to_owned()}>{for bars[arm].iter().map(|one| bar(one, tallest))}</ol>
            </>
        }
    })
}

fn bar(Bar { values, games }: &Bar, tallest: usize) -> Html {
    let range = match (values.start(), values.end()) {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first} to {last}"),
    };
    let label = format!("{range}: {}", counted(*games, "game", "games"));
    html! {
        <li aria-label={label.clone()} title={label}>
            <i style={format!("--share:{}", games * 100 / tallest)} /><span>{values.start()}</span>
        </li>
    }
}
