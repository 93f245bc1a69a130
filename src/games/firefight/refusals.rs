//! Every reason for refusing an order, in the words that the player reads.

use crate::rulebook::prelude::*;

refusals! {
    pub enum Refused {
        NotYourPhase = "it is not your phase";
        NotNow = "that cannot be done now";
        NothingToDecide = "there is nothing to decide";
        Nobody = "choose a man first";
        NotYourMan = "that is not one of your men on the table";
        NoSuchMan = "there is no such man there";
        NoSuchBuilding = "there is no such building";
        NotGrouped
            = "form a group first", ": men act one at a time unless a leader has grouped them";
        TooDear(what: &'static str, cost: u8, points: u8)
            = "{what} costs {cost} AP", ": you have {points}";
        NothingToWaitFor = "the enemy has no points left to wait for";

        Dead(man: String) = "{man} is dead", ": he can only fire or throw as he falls";
        Routing(man: String) = "{man} is routing";
        Fighting(man: String) = "{man} is in close combat";
        Suppressed(man: String) = "{man} is suppressed";
        Carrying(man: String) = "{man} is carrying a casualty";

        NotOwnGround = "point to your own ground", ", or to a building on it";
        TooFarForward(depth: String)
            = "too far forward", ": deploy within {depth} of your own edge";
        NoRoom(man: String) = "there is no room for {man} there";
        NotAPlace = "point to the ground", ", or to a building";
        Contested(building: String) = "the enemy is at {building}", ": it takes an assault";
        AlreadyIn(building: String) = "already in {building}";
        NoWay(man: String) = "{man} can find no way there";
        CanOnlyDive(men: String, reach: String)
            = "suppressed", ": {men} can only dive into cover within {reach}";
        NoSuchMove(men: String) = "{men} cannot make that move now";
        TooLateToAdvance = "the time for a general advance has passed";

        NeedsOneLeader = "that takes one NCO or officer";
        NotForHimself = "a leader cannot do that for himself";
        NotRouting(man: String) = "{man} is not routing";
        NeedsRallying(man: String) = "{man} is routing", ", and must be rallied";
        NotSuppressed(man: String) = "{man} is not suppressed";
        Motivated(man: String) = "{man} is motivated already";
        OutOfCommand(man: String, leader: String) = "{man} is out of {leader}’s command";
        GroupNeedsLeader = "a group needs an NCO or an officer", ": choose one as well";
        NobodyToGroup(leader: String) = "{leader} has nobody more to take into a group";
        NoLeaderNear(men: String) = "no leader is near enough to give {men} orders";

        Aiming(man: String) = "{man} has taken aim already";
        TooRattled = "too rattled to aim", ": out of command, and under fire or near the enemy";
        NotCharging(enemy: String) = "{enemy} is not charging";
        OutOfSight(enemy: String) = "{enemy} is out of sight";
        OutOfRange(enemy: String) = "{enemy} is out of range";
        NotSpotted(enemy: String, range: String)
            = "{enemy} is not spotted", ": he is lying in cover over {range} away";
        BetterTarget(enemy: String) = "{enemy} comes first", ": he is nearer, and no harder to hit";

        FiredEnough(man: String) = "{man} has fired all he can this turn";
        NothingToDivide
            = "there is no spray to divide", ": it takes automatic fire at three or more bunched men";
        SprayDivided = "every die of the spray is placed";
        NotInTheSpray(enemy: String) = "the spray cannot reach {enemy}";
        NoSuchShelter = "point to a building or a trench";
        EnemySeenIn(place: String) = "the enemy can be seen in {place}", ": fire at one of them";
        FriendsIn(place: String) = "your own men are in {place}";
        NoAssaultToSupport(place: String)
            = "no assault to support", ": first give another man orders to clear {place}";

        NoGrenades(man: String) = "{man} has no grenades";
        Primed(man: String) = "{man} has grenades primed already";
        DugIn = "no need", ": a man who is dug in has his grenades ready";
        NotPrimed = "grenades must be primed first";
        TooFarToThrow(reach: String) = "too far", ": grenades would reach {reach}";
        Wounded(man: String) = "{man} is wounded", ", and cannot assault";
        TooFarToAssault(reach: String) = "too far", ": an assault reaches {reach}";
        NoObjective = "these men have no objective to reach";
        NothingToSight = "there is nothing left to sight";
        NoCasualty = "there is no casualty of yours there";
        TooFarToLift(reach: String, casualty: String)
            = "too far", ": it takes a man within {reach} of {casualty}";
    }
}
