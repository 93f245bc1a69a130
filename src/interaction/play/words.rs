//! What the player is told as he plays.

use super::{Aim, Interaction, Mode, Sign, signs};
use crate::board::FigureId;
use crate::engine::Game;
use crate::geometry::Terrain;
use crate::referee::QuestionKind;
use crate::rulebook::{Preview, Prompt, Target, Title, Tone};
use crate::words::capitalised;

/// What the player has in hand: a figure, an order being aimed, or the tape.
#[derive(Debug, Default)]
pub struct Status {
    pub figure: Option<FigureId>,
    pub title: String,
    pub details: Vec<String>,
    pub signs: Vec<Sign>,
    pub is_refused: bool,
}

/// The game's own prompt, unless something is half done.
pub fn prompt(ui: &Interaction) -> Prompt {
    let own = ui.scene().prompt.clone();
    if ui.is_watching() {
        Prompt { text: "The bots are playing…".into(), ..own }
    } else if ui.playback.is_running() {
        Prompt::new(ui.title().turn_name(&ui.tabletop().board), "Playing it out…", own.tone)
    } else if ui.game.awaits_the_veteran() {
        Prompt::new(
            ui.title().turn_name(&ui.tabletop().board),
            "The veteran is thinking…",
            own.tone,
        )
    } else {
        Prompt { text: instruction(ui).unwrap_or(own.text), ..own }
    }
}

fn instruction(ui: &Interaction) -> Option<String> {
    if let Some(question) = ui.game.question() {
        let stop = match question.kind {
            QuestionKind::Roll(die) if !die.is_a_count() => ".",
            _ => "",
        };
        return Some(format!("{}. {}{stop}", question.detail, question.title));
    }
    sending_advice(&ui.game).map(Into::into).or_else(|| match &ui.mode {
        Mode::Placing { figure, .. } => {
            Some(format!("Tap where {} is to stand.", ui.tabletop().board[*figure].name))
        }
        Mode::Unlocked { .. } => Some(
            "Unlocked: drag any figure who is in action, or tap him to change his state.".into(),
        ),
        Mode::Pointing(pointing) if pointing.grip.is_some() => {
            Some("Let go to put it there.".into())
        }
        Mode::Pointing(pointing) => Some(format!("Tap where {}.", pointing.purpose)),
        Mode::Dragging { aim: Some(aim), .. } if aim.outcome.is_ok() => {
            Some("Let go to give the order.".into())
        }
        Mode::Dragging { .. } => Some("Letting go here gives no order.".into()),
        _ => ui.pinned().map(|proposal| format!("{}?", proposal.preview.button)),
    })
}

/// What to do while the other player has the move.
fn sending_advice(game: &Game) -> Option<&'static str> {
    if !game.has_a_move_to_send() {
        let wait = "Your opponent has yet to move. Wait for his link.";
        return game.awaits_the_other_player().then_some(wait);
    }
    Some(match (game.has_opponent_joined(), game.verdict()) {
        (_, Some(_)) => "Send your opponent the last move, so that he sees how it ended.",
        (true, None) => "Send your opponent the link, and open his reply.",
        (false, None) => "Send your opponent the invitation, and open his reply.",
    })
}

/// Nothing while the only figure in hand is the one whose card is up. The prompt then says more.
pub fn status(ui: &Interaction) -> Option<Status> {
    match (&ui.mode, ui.aim()) {
        _ if ui.playback.is_running() || ui.game.question().is_some() => None,
        (Mode::Placing { .. } | Mode::Unlocked { .. } | Mode::Pointing(_) | Mode::Watching, _) => {
            None
        }
        (Mode::Measuring(tape), _) => {
            let (title, detail) = tape.reading(&ui.tabletop().board, &ui.scene().ruler);
            Some(Status { title, details: vec![detail], ..Status::default() })
        }
        (_, Some(aim)) => Some(aimed(ui, aim)),
        (_, None) => in_hand(ui),
    }
}

/// It is about the figure who was pointed at, if there was one, and otherwise about the order.
fn aimed(ui: &Interaction, aim: &Aim) -> Status {
    let (title, details) = match &aim.outcome {
        Ok(_) if !aim.cards().is_empty() => (aim.preview().map(|it| it.title.clone()), Vec::new()),
        Ok(proposal) => {
            let danger = danger(ui, &proposal.preview).map(|(_, words)| words);
            (
                Some(proposal.preview.title.clone()),
                proposal.preview.details.iter().cloned().chain(danger).collect(),
            )
        }
        Err(reason) => (None, vec![reason.to_string()]),
    };
    let (is_refused, tapped) =
        (title.is_none(), ui.inspected.filter(|it| !ui.chosen().contains(it)));
    match (aim.target, tapped) {
        (Target::Figure(figure), _) if tapped.is_none_or(|it| it == figure) => {
            Status { details, is_refused, ..about(ui, figure) }
        }
        (_, Some(figure)) if is_refused => Status { details, is_refused, ..about(ui, figure) },
        (_, Some(figure)) => Status { details: Vec::from_iter(title), ..about(ui, figure) },
        (_, None) => Status {
            figure: ui.chosen().first().copied(),
            title: title.unwrap_or("Not possible".into()),
            details,
            signs: Vec::new(),
            is_refused,
        },
    }
}

/// Of several who move it is only the first one's, and says so.
pub(super) fn danger(ui: &Interaction, preview: &Preview) -> Option<(Tone, String)> {
    let danger = preview.danger.as_ref()?;
    let words = match &preview.routes[..] {
        [(first, _), _, ..] => format!("{} · {danger}", ui.tabletop().board[*first].name),
        _ => danger.to_string(),
    };
    Some((danger.tone(), words))
}

fn about(ui: &Interaction, id: FigureId) -> Status {
    let board = &ui.tabletop().board;
    let title = format!("{} · {}", board[id].name, board[id].role);
    Status { figure: Some(id), title, signs: signs(board, id), ..Status::default() }
}

fn in_hand(ui: &Interaction) -> Option<Status> {
    let (chosen, remarks) = (ui.chosen(), &ui.orders.toolbox.remarks);
    if let Some(piece) = ui.orders.piece.and_then(|it| ui.tabletop().board.table().get(it)) {
        return Some(Status {
            title: capitalised(&piece.title()),
            details: remarks.clone(),
            ..Status::default()
        });
    }
    if let Some(enemy) = ui.inspected.filter(|figure| !chosen.contains(figure)) {
        return Some(about(ui, enemy));
    }
    let has_chosen_himself = ui.scene().active.is_some_and(|man| chosen == [man]);
    let leader = *chosen.first().filter(|_| !has_chosen_himself || ui.inspected.is_some())?;
    let mut status = about(ui, leader);
    if chosen.len() > 1 {
        status.title = ui.game.seen_by(ui.game.player()).names(chosen);
    }
    if ui.workbench.is_choosing_more {
        return Some(Status {
            details: vec!["Tap each of the others".into()],
            signs: Vec::new(),
            ..status
        });
    }
    if !remarks.is_empty() {
        return Some(Status { details: remarks.clone(), signs: Vec::new(), ..status });
    }
    // They are explained when he is tapped, and otherwise leave room for his orders.
    status.signs.retain(|_| chosen.len() == 1 && ui.inspected.is_some());
    let line = ui.scene().roster.iter().find(|line| line.figure == leader);
    status.details.extend(line.filter(|_| status.signs.is_empty()).map(
        |line| match line.meaning {
            Some(meaning) if chosen.len() == 1 => format!("{}. {meaning}", line.status),
            _ if ui.moves_freehand() => "Drag, or tap a spot".into(),
            _ if line.can_move => "Drag, or tap a spot or a target".into(),
            _ => line.status.clone(),
        },
    ));
    Some(status)
}

/// All but the first are about the table, and wait until it is in view. A choice of missions
/// needs the room.
pub(super) fn is_time_for_a_tip(ui: &Interaction) -> bool {
    ui.scene().briefing.as_ref().is_none_or(|briefing| ui.tip == 0 && briefing.choices.is_empty())
}

/// A first game's tips, one for each of its first orders.
pub fn tip(ui: &Interaction) -> Option<&'static str> {
    let is_busy = ui.orders.offers.is_empty()
        || ui.notice.is_some()
        || ui.playback.is_running()
        || !ui.playback.told.is_empty()
        || ui.is_watching()
        || ui.game.is_a_lesson()
        || status(ui).is_some();
    let is_due = ui.tastes.wants_tips && is_time_for_a_tip(ui) && !is_busy;
    ui.title().tips_for(&ui.game.setup().options).1.get(ui.tip).copied().filter(|_| is_due)
}

/// What to say as a challenge begins, or a game by link whose starter has the first move.
pub(super) fn opening_notice(game: &Game) -> Option<String> {
    let title = game.setup().title;
    if game.orders_given() > 0 || game.verdict().is_some() {
        return None;
    }
    if let Some(words) = game.setup().to_beat_in_words() {
        return Some(format!("To beat: {words}"));
    }
    let side = title.side(game.player()).name;
    (game.is_by_link() && !game.has_opponent_joined() && !game.has_a_move_to_send())
        .then(|| format!("{side} are yours. Make your move, and then invite your opponent."))
}

pub(super) fn terrain(piece: &Terrain, title: &Title) -> String {
    let size = piece.is_building().then(|| format!(", a {} building", piece.size().adjective()));
    let effects = title.rules.terrain_effects(piece.kind);
    format!("{}{}. {effects}", capitalised(&piece.title()), size.unwrap_or_default())
}
