//! The engine's own reasons for refusing an order, an answer or an undo.

use crate::rulebook::Impossible;

crate::refusals! {
    pub enum Refused {
        NothingToDecide = "there is nothing to decide";
        QuestionOpen = "answer the question first";
        NotAnAnswer = "that does not answer the question";
        GameOver = "the game is over";
        OpponentsMove = "wait for your opponent’s move", ", or undo yours";
        NoSuchReply = "this game has no such standing reply";
        Endless = "the game never comes to a decision";
        NothingToUndo = "there is nothing to undo";
        EarlierTurnByLink = "a game by link cannot be taken up from an earlier turn";
        NoSuchTurn = "the game cannot be taken up from there";
        NoSequel = "this game leads to no campaign";
        Damaged(fault: Impossible) = "the earlier position is damaged", ": {fault}";
    }
}
