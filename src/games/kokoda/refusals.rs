//! Every reason for refusing an order, in the words that the player reads.

use crate::rulebook::prelude::*;

refusals! {
    pub enum Refused {
        NoSuchMan = "there is no such man";
        NothingToDecide = "there is nothing to decide";
        NotDrawn = "draw the squad first";
        NotSetOut = "set out first";
        NotBegun = "begin the battle first";
        Begun = "the battle has begun";
        Undecided = "the weeks left could still change who wins";
        BattleNotOver = "the battle is not over";
        BattleOver = "the battle is over";
        NotARealTable = "only a battle on a real table can be entered";
        NotTheLightUmpire = "that is only for the light umpire";
        NothingToReach(man: String) = "{man} has nothing to reach";
        NotInTheDeck = "choose one man whose card is in the deck";
        NotResting = "choose one man who is resting";
        NoIllness = "no illness card is left";
        NotInTheSquad = "choose one man of the squad";
        ToppedUp(man: String) = "{man} came as a top-up", ", and illness takes only those drawn by the dice";
        NotHisToPlace = "choose one of your own men to place";
        OffTheEdge(edge: &'static str) = "attackers start along the {edge} edge";
        OffThePost(hexes: u8) = "defenders start within {hexes} hexes of their post";
        NotStanding = "choose men who are still standing";
        NotHisCard(man: String) = "it is {man}’s card";
        Moved(man: String) = "{man} has moved already";
        Immobilised(tank: String) = "{tank} has lost a track";
        NoDestination = "say where he is to go";
        NoHex = "say which hex he is to go to";
        OffTable = "that is off the table";
        AlreadyThere(man: String) = "{man} is there already";
        Occupied(man: String) = "{man} is in that hex";
        OffRoad = "a vehicle keeps to the track and open ground";
        NoWay = "there is no way through";
        TooFar(hexes: u8, most: String)
            = "too far", ": that counts as {hexes} hexes, and a fast move is {most}";
        RunningWithAPrisoner(man: String) = "{man} cannot run with a prisoner";
        Exhausted(man: String) = "{man} is too exhausted to run";
        Attacked(man: String) = "{man} has attacked already";
        HandsFull(man: String) = "{man} has his hands full with a prisoner";
        GunOut(tank: String) = "{tank} has had its turret hit";
        NoEnemy = "choose an enemy who is still standing";
        NoGrenade(man: String) = "{man} has no grenade";
        ClosedUp = "small arms do nothing to a tank that is closed up";
        NoShot(man: String, enemy: String) = "{man} has no shot at {enemy}";
        BehindAHut = "a hut blocks sight";
        BehindJungle = "the jungle blocks sight";
        TooNear(hexes: u8) = "too near", ": the least range is {hexes} hexes";
        OutOfRange(hexes: u8) = "out of range", ": the limit is {hexes} hexes";
        VehicleInAFight = "vehicles do not fight hand to hand";
        NotAdjacent(man: String, enemy: String) = "{man} is not next to {enemy}";
        InCamp(man: String) = "{man} is in camp", ", where only his rating can be changed";
        WonByHisCapture(man: String) = "the battle was won by taking {man} prisoner";
    }
}
