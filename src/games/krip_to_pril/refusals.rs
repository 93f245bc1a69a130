//! Every reason for refusing an order, in the words that the player reads.

use crate::rulebook::prelude::*;

refusals! {
    pub enum Refused {
        WrongPhase = "that cannot be done in this phase";
        NoUnit = "choose a unit";
        WrongSide(army: &'static str) = "it is for {army} to act";
        OneAtATime = "in this phase an order goes to one unit";
        Lost(unit: String) = "{unit} is lost";
        Locked(unit: String) = "{unit} is locked in close assault";
        Touching(unit: String, enemy: String) = "{unit} is in contact with {enemy} already";
        FiringInContact(unit: String) = "{unit} is in contact", ", and cannot fire";
        Obeyed(unit: String) = "{unit} has had its order", ": a unit carries out one in this phase";
        Acted(unit: String) = "{unit} has acted in this phase already";
        OnlyTanks(unit: String) = "{unit} is infantry", ", and only tanks move in this phase";
        NoEnemy = "pick an enemy unit";
        NoGoal = "pick a spot on the table", ", or a town";
        StayPut = "the advice is to stay put";
        NoFreeSide(enemy: String) = "there is no clear way to a free side of {enemy}";
        TooFar(enemy: String, reach: String)
            = "too far to assault", ": {enemy} is over {reach} away";
        InContact(enemy: String) = "{enemy} is in contact", ", and cannot be fired at";
        OutOfRange(unit: String, range: String, limit: String)
            = "out of range", ": {range}, and {unit} reaches {limit}";
        Blocked(piece: String) = "{piece} blocks sight";
        NoShot(enemy: String) = "{enemy} is out of sight or out of range";
        NoShots(enemy: String) = "none of them has {enemy} in sight and in range";
        NoTown = "pick a town";
        AlreadyReported(town: String) = "that has been said of {town} already";
        NoTargets = "nobody has a target";
        Unspotted(ours: &'static str, enemy: String) = "no {ours} unit can see {enemy}";
    }
}
