//! Every reason for refusing an order. None is a rule of play.

use crate::rulebook::prelude::*;

refusals! {
    pub enum Refused {
        NoBot = "the free table has no rules for a bot to play by";
        NobodyChosen = "choose a figure who is on the table";
        NotOutOfPlay = "choose a figure who is out of play";
        TooFewToGroup = "a group needs two figures or more";
        CounterAtItsEnd(counter: &'static str, most: i16) = "{counter} can only be from 0 to {most}";
        NoCount = "type at least one number";
        NoPoint = "pick a point on the table";
        TooManyWaypoints(most: usize) = "a move has at most {most} waypoints";
        NoPiece = "choose a piece of terrain";
        BadTable(fault: BadTable) = "{fault}";
        TooManyFigures(most: usize) = "the table holds at most {most} figures";
        TooManyInAll(most: usize) = "one game can use at most {most} figures", ", counting the lost";
        TooManyCards(most: usize) = "there is room for only {most} cards";
        TooManyLists(most: usize) = "there is room for only {most} piles and tables";
        NoList = "there is no such pile or table";
        EmptyPile = "there are no cards left";
        OnlyLeft(cards: String) = "the pack has only {cards} left";
        NobodyToHide = "put some figures on the table", ", to be hidden";
        NoBlind = "choose a blind";
        BlindsOfBothSides = "each side has blinds of its own", ", so hide one side at a time";
        BlindInTheBox = "someone may be behind a blind", "; reveal it first";
        NobodyToActivate = "put some figures on the table", ", to make the deck from";
        DamagedForce = "that force cannot be read";
    }
}
