//! Every reason for refusing an order, in the words that the player reads.

use thiserror::Error;

#[derive(Debug, Error)]
pub enum Refused {
    #[error("the squad cannot be given orders just now")]
    NotNow,
    #[error("that is not an order in this game")]
    Nonsense,
    #[error("choose a man of your own first")]
    Nobody,
    #[error("{0} is out of action")]
    OutOfAction(String),
    #[error("{0} is neutralized, and can neither move nor fire")]
    Neutralized(String),
    #[error("{0} has already acted this turn")]
    Acted(String),
    #[error("{0} is locked in a hand-to-hand fight")]
    Fighting(String),
    #[error("{0} is guarding prisoners")]
    Guarding(String),
    #[error("these men are needed to guard the prisoners")]
    AllNeeded,
    #[error("that is off the table")]
    OffTable,
    #[error("there is no room to stand in {0}")]
    NoRoom(String),
    #[error("{0} has no way to get there")]
    NoWay(String),
    #[error("too far: that is {length}, and {man} can go {limit}{because}")]
    TooFar { man: String, length: String, limit: String, because: String },
    #[error("{0} is already in {1}")]
    AlreadyThere(String, String),
    #[error("{0} blocks sight")]
    Blocked(String),
    #[error("{0} cannot see him")]
    OutOfSight(String),
    #[error("out of range: {0}’s weapon reaches {1}")]
    OutOfRange(String, String),
    #[error("{0} is a prisoner, and may not be harmed")]
    Prisoner(String),
    #[error("{0} is hiding: wait for him to show himself, or go in and search")]
    Hiding(String),
    #[error("{0} is down out of sight, reloading")]
    Loading(String),
    #[error("nobody fires into {0} while your men are in it")]
    FriendsInside(String),
    #[error("one of his own side is in {0}")]
    ComradeInside(String),
    #[error("{0} is not close enough to fight him")]
    OutOfReach(String),
    #[error("{0} is not in {1}")]
    NotInside(String, String),
    #[error("{0} has already been searched this turn")]
    SearchedThisTurn(String),
    #[error("{0} has had all its searches")]
    SearchedOut(String),
    #[error("{0} has no prisoner at hand")]
    NoPrisoner(String),
}
