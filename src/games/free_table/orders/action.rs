//! Everything that the player can have done.

use crate::games::free_table::prelude::*;

actions! {
    Move = "move", "With his group";
    MoveAlone = "move-alone", "Alone";
    Turn = "turn";
    Face = "face";

    Add = "add";
    Copy = "copy";
    Muster = "muster";
    Template = "template";
    Resize = "resize";
    Rename = "rename";
    Remodel = "remodel";
    Rebase = "rebase";
    Repaint = "repaint";
    Photo = "photo";
    Mark = "mark";
    Count = "count";
    SetCounts = "set-counts";
    Rings = "rings";
    Group = "group";
    Ungroup = "ungroup";
    KnockOut = "knock-out";
    Leave = "leave";
    Delete = "delete";
    BringBack = "bring-back";

    AddPiece = "add-piece";
    CopyPiece = "copy-piece";
    MovePiece = "move-piece";
    TurnPiece = "turn-piece";
    EditPiece = "edit-piece";
    SwingDoor = "swing-door";
    RemovePiece = "remove-piece";

    Roll = "roll";
    DrawCards = "draw-cards";
    Shuffle = "shuffle";
    WriteList = "write-list";
    UseList = "use-list";
    ShuffleList = "shuffle-list";
    RemoveList = "remove-list";

    HideInThePile = "hide";
    Search = "search";
    LayBlinds = "lay-blinds";
    Reveal = "reveal";
    MakeDeck = "make-deck";
    PutDeckAway = "put-deck-away";
    NextCard = "next-card";

    Remark = "remark";
    EndTurn = "end-turn", "End turn";
    EndGame = "end-game";
}

impl Action {
    /// For nobody in particular.
    pub fn order(self) -> Order {
        self.on(&[])
    }

    pub fn on(self, figures: &[FigureId]) -> Order {
        self.by(figures, Target::None)
    }
}
