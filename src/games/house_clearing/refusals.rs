//! Every reason for refusing an order, in the words that the player reads.

use crate::rulebook::prelude::*;

refusals! {
    pub enum Refused {
        NotNow = "the squad cannot be given orders just now";
        Nonsense = "that is not an order in this game";
        Nobody = "choose a man of your own first";
        OutOfAction(man: String) = "{man} is out of action";
        Neutralized(man: String) = "{man} is neutralized", ", and can neither move nor fire";
        Acted(man: String) = "{man} has already acted this turn";
        Fighting(man: String) = "{man} is locked in a hand-to-hand fight";
        Guarding(man: String) = "{man} is guarding prisoners";
        AllNeeded = "these men are needed to guard the prisoners";
        OffTable = "that is off the table";
        NoRoom(piece: String) = "there is no room to stand in {piece}";
        NoWay(man: String) = "{man} has no way to get there";
        TooFar(man: String, length: String, limit: String, because: String)
            = "too far", ": that is {length}, and {man} can go {limit}{because}";
        AlreadyThere(man: String, building: String) = "{man} is already in {building}";
        Blocked(piece: String) = "{piece} blocks sight";
        OutOfSight(man: String) = "{man} cannot see him";
        OutOfRange(man: String, range: String)
            = "out of range", ": {man}’s weapon reaches {range}";
        Prisoner(enemy: String) = "{enemy} is a prisoner", ", and may not be harmed";
        Hiding(enemy: String)
            = "{enemy} is hiding", ": wait for him to show himself, or go in and search";
        Loading(enemy: String) = "{enemy} is down out of sight", ", reloading until the turn ends";
        FriendsInside(building: String) = "nobody fires into {building} while your men are in it";
        ComradeInside(building: String) = "one of his own side is in {building}";
        OutOfReach(man: String) = "{man} is not close enough to fight him";
        NotInside(man: String, building: String) = "{man} is not in {building}";
        SearchedThisTurn(building: String) = "{building} has already been searched this turn";
        SearchedOut(building: String) = "{building} has had all its searches";
        Held(building: String) = "no roll", ": your men are in {building}";
        NobodyInside(building: String) = "nobody inside", " {building}";
        AllInside(building: String) = "all inside", " {building} already";
        LastSearchNextTurn = "end the turn first", ": the last search ends the game";
        NotAtAWindow(enemy: String) = "not at a window", ": {enemy} cannot look out just now";
        AllRolledFor(enemy: String) = "no more rolls", ": {enemy} has rolled for each man this turn";
        NoRefuge(building: String) = "not his refuge", ": he would not run to {building}";
        ClockRuns = "the clock still runs", ": report each building as a man goes in";
        NotKnownEmpty = "there may still be an enemy in the village";
        NoPrisoner(man: String) = "{man} has no prisoner at hand";
        NotInUse = "that order is not in use in this game";
        NotOnTheTable(man: String) = "{man} has yet to come on";
        NothingThere(building: String) = "nobody there", ": {building} has no cards left";
        Inside(man: String, building: String) = "{man} is inside {building}";
        CannotSee(man: String, building: String) = "{man} cannot see {building}";
        NotNear(man: String, range: String) = "too far", ": {man} must be within {range}";
        Watched(building: String) = "{building} has been watched already";
        AlreadyCovering(man: String) = "{man} is covering it already";
        OnTheWay(building: String) = "the wave has yet to reach {building}";
        NoSmoke = "there is no smoke left";
        InSmoke(building: String) = "{building} is full of smoke";
        Called(enemy: String) = "{enemy} has had his chance to give up";
        TooStrong(enemy: String) = "{enemy} has too many behind him to give up";
        InTheOpen(enemy: String) = "{enemy} is running, and will not stop to listen";
    }
}
