//! The story of a game, in a few paragraphs: how it began, what turned it, and what it cost.

mod battle;
mod campaign;
mod clause;
mod narrator;

use self::narrator::Narrator;
use super::Span;
use crate::account::{Account, Moment};
use crate::board::{Entry, Side};
use crate::engine::Setup;
use crate::rulebook::{Title, Verdict};
use crate::words::{in_words, spelt, uncapitalised};

pub type Paragraph = Vec<Span>;

/// A game's own diary tells a campaign better than its facts could.
pub fn tell(
    account: &Account,
    setup: &Setup,
    diary: &[&Entry],
    verdict: Option<&Verdict>,
) -> Vec<Paragraph> {
    if !diary.is_empty() {
        let page = |page: &&Entry| {
            vec![Span::Strong(format!("{}.", page.title)), Span::Plain(format!("{}.", page.result))]
        };
        return diary.iter().map(page).collect();
    }
    let mut narrator = Narrator::new(setup.title, account);
    let mut story = vec![vec![Span::Plain(opening(account, setup))]];
    story.extend(match account.board.chapter() {
        Some(_) => campaign::tell(&mut narrator),
        None => battle::tell(&mut narrator),
    });
    story.push(vec![Span::Plain(closing(&mut narrator, verdict))]);
    story
}

fn opening(account: &Account, setup: &Setup) -> String {
    let opening = (setup.title.accounting.opening)(&setup.options, &account.board);
    let Some(begins) = &account.begins else { return opening };
    let cost = match account.earlier_losses {
        [0, 0] => "before anyone has been lost".into(),
        losses => format!("when it has already cost {}", cost(setup.title, losses)),
    };
    format!("{opening} This account begins in {}, {cost}.", begins.name(setup.title))
}

fn closing(narrator: &mut Narrator, verdict: Option<&Verdict>) -> String {
    let (title, board) = (narrator.title, &narrator.account.board);
    let now = Moment::of(board).name(title);
    let losses = Side::BOTH.map(|side| title.losses(board, side).lost);
    let mut closing = match verdict {
        Some(verdict) => match verdict.winner {
            Some(winner) => {
                format!("The end comes in {now}, and victory goes to {}.", side(title, winner))
            }
            None => format!("The end comes in {now}, and neither side has won."),
        },
        None => format!("That is how things stand in {now}."),
    };
    // A campaign can be won by the side that has just lost a battle.
    if let Some(verdict) = verdict.filter(|_| board.chapter().is_some()) {
        closing += &format!(" {}", verdict.reason);
    }
    closing += &match (losses, verdict) {
        ([0, 0], Some(_)) => {
            format!(" Neither side has lost anyone{}.", title.accounting.losses_are)
        }
        ([0, 0], None) => format!(" Nobody has been lost yet{}.", title.accounting.losses_are),
        _ => format!(" It has cost {}{}.", cost(title, losses), title.accounting.losses_are),
    };
    if let Some((figure, tally)) = narrator.best_tally(&narrator.account.incidents) {
        let (name, tally) = (narrator.name(figure), spelt(tally));
        closing += &format!(" The best tally belongs to {name}, with {tally}.");
    }
    closing
}

/// "the Allies five men, and the Germans seven".
fn cost(title: &Title, [blue, red]: [usize; 2]) -> String {
    let [one, many] = title.accounting.figure;
    let [first, second] = Side::BOTH.map(|it| side(title, it));
    match (blue, red) {
        _ if blue == red => format!("each side {}", in_words(blue, one, many)),
        (0, _) => format!("{second} {}, and {first} none", in_words(red, one, many)),
        _ => format!("{first} {}, and {second} {}", in_words(blue, one, many), spelt(red)),
    }
}

/// "the Allies".
fn side(title: &Title, side: Side) -> String {
    uncapitalised(title.side(side).name)
}
