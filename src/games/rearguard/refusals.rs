//! Every reason for refusing an order or a ruling, in the words that the player reads.

use super::numbers::Paces;
use crate::rulebook::prelude::*;

refusals! {
    pub enum Refused {
        NotBegun = "place Evalon", ", and then begin";
        NotNow = "that cannot be done now";
        Nobody = "choose an element first";
        NotYours = "that is not one of your elements";
        NotAPursuer = "that is not a pursuer";
        OffTable = "that is not a place on the table";
        NoPips = "there are no PIPs left";
        TooFewPips(cost: String, are_left: String)
            = "that costs {cost}", ", and there {are_left} left";
        SeveralRallied = "rally one element at a time";
        NotFleeing(element: String) = "{element} is not fleeing";
        NotOnYet(element: String) = "{element} has not come on yet";
        OutOfCommand(element: String, radius: Paces) = "{element} is more than {radius} from Evalon";
        Fleeing(element: String) = "{element} is fleeing", ", and must be rallied first";
        Acted(element: String) = "{element} has had its order for this turn";
        NotFighting(element: String) = "{element} has no fight to break off from";
        NoFaster(element: String, enemy: String)
            = "{element} cannot break off", ", since {enemy} is no slower";
        Held(element: String) = "{element} cannot break off", ", with an enemy in flank or rear";
        Locked(element: String) = "{element} is locked in a fight";
        NotClear(element: String, enemy: String) = "{element} must get clear of {enemy}";
        MustFace(element: String, enemy: String) = "{element} must face {enemy}", " while they fight";
        InContact(element: String, enemy: String) = "{element} is already in contact with {enemy}";
        NeedsNoPip(element: String) = "{element} needs no PIP to stand";
        NoRoomToDeploy = "there is no room for him there";
        NoRoomToMove = "there is no room to go that way";
        NoRoomForGroup = "the group has no room to go that way";
        NoRoomToTurn = "it faces that way already", ", or has no room to turn";
        InTheAir(enemy: String) = "{enemy} is in the air", ", and cannot be attacked until it fights";
        OutOfReach(party: String, enemy: String)
            = "{party} cannot reach {enemy}", ", with room to line up";
        SeveralCrossing = "the bridge takes one element at a time";
        BridgeTooFar(element: String) = "{element} cannot reach the far end of the bridge this turn";
        NotRallied(element: String) = "{element} is not a rallied element";
        HasFought(element: String) = "{element} has had its combat for this turn";
        NobodyToFight(enemy: String) = "nobody is free to fight {enemy}";
        NobodyToShoot = "no rallied Shooters are free to shoot";
        NobodyRunning = "no fugitive has been free to run";
        NobodyToFollow = "no pursuer crosses until one of the army has";
        NoRoomToPlace = "there is no room for it there";
        IntoABuilding = "an element cannot go into a building";
    }
}
