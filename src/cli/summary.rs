//! What `simulate` prints: words, JSON or CSV. `key` is what a sweep varied.

use sandtable::internal::board::Side;
use sandtable::internal::lab::{Findings, Played, Trial};
use sandtable::internal::words::counted;
use serde_json::{Value, json};

/// The games played with one set-up.
pub struct Run {
    /// What the sweep set for them.
    pub value: Option<String>,
    pub trial: Trial,
    pub findings: Findings,
}

fn points(game: &Played) -> u32 {
    game.points.unwrap_or_default().into()
}

pub fn in_words(key: Option<&str>, runs: &[Run]) -> String {
    let paragraphs = runs.iter().map(|run| paragraph(key, run));
    let note = "These are bots’ results. Each range is a 95% interval.".into();
    paragraphs.chain([note]).collect::<Vec<_>>().join("\n\n")
}

fn paragraph(key: Option<&str>, Run { value, trial, findings }: &Run) -> String {
    let title = trial.setup.title;
    let swept =
        key.zip(value.as_ref()).map(|(key, value)| format!(", {key}={value}")).unwrap_or_default();
    let mut lines = vec![format!(
        "{}{swept}: {}, {} finished",
        title.name,
        counted(findings.0.len(), "game", "games"),
        findings.finished()
    )];
    for side in Side::BOTH {
        let (name, wins, rate) =
            (title.side(side).name, findings.wins(side), findings.win_rate(side));
        let losses = findings.median(&|game| game.losses[side as usize]);
        lines.push(format!("  {name} won {wins}: {rate}; median losses {losses}"));
    }
    let (turns, orders) =
        (findings.median(&|game| game.turns), findings.median(&|game| game.orders));
    lines.push(format!("  Median length: {}, {orders} orders", title.words.turns(turns as usize)));
    lines.extend(
        findings.has_points().then(|| format!("  Median score: {}", findings.median(&points))),
    );
    lines.join("\n")
}

pub fn as_json(key: Option<&str>, runs: &[Run]) -> String {
    let summaries: Vec<Value> = runs.iter().map(summary).collect();
    match (key, summaries.as_slice()) {
        (None, [only]) => only.to_string(),
        _ => json!({ "sweep": key, "results": summaries }).to_string(),
    }
}

fn summary(Run { value, trial, findings }: &Run) -> Value {
    let title = trial.setup.title;
    let by_side = |figure: &dyn Fn(Side) -> Value| -> Value {
        Side::BOTH.into_iter().map(|side| (title.side(side).id, figure(side))).collect()
    };
    let interval = |side| {
        let rate = findings.win_rate(side);
        json!([rate.low, rate.high].map(|share| (share * 10_000.0).round() / 10_000.0))
    };
    let mut summary = json!({
        "games": findings.0.len(),
        "finished": findings.finished(),
        "player": title.side(trial.player()).id,
        "wins": by_side(&|side| findings.wins(side).into()),
        "win_intervals": by_side(&interval),
        "median_turns": findings.median(&|game| game.turns),
        "median_orders": findings.median(&|game| game.orders),
    });
    if findings.has_points() {
        summary["median_score"] = findings.median(&points).into();
    }
    if let Some(value) = value {
        summary["value"] = value.as_str().into();
    }
    summary
}

pub fn csv_header(key: Option<&str>, trial: &Trial) -> String {
    let [blue, red] = Side::BOTH.map(|side| format!("{}_losses", trial.setup.title.side(side).id));
    csv_line(key.into_iter().chain(["seed", "winner", "turns", "orders", &blue, &red, "score"]))
}

pub fn csv_row(value: Option<&str>, trial: &Trial, game: &Played) -> String {
    let winner = game.winner.map(|side| trial.setup.title.side(side).id);
    let mut row = Vec::from_iter(value.map(as_text));
    row.extend([game.seed.to_string(), winner.unwrap_or_default().into()]);
    row.extend([game.turns, game.orders, game.losses[0], game.losses[1]].map(|n| n.to_string()));
    row.push(game.points.map(|points| points.to_string()).unwrap_or_default());
    csv_line(row)
}

/// Writing one record to memory cannot fail.
fn csv_line(fields: impl IntoIterator<Item: AsRef<[u8]>>) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(fields).ok();
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// A swept name must not be taken by a spreadsheet for a formula.
fn as_text(value: &str) -> String {
    let is_formula = value.starts_with(['=', '+', '-', '@']) && value.parse::<f64>().is_err();
    format!("{}{value}", if is_formula { "'" } else { "" })
}
