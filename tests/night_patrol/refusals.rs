//! Every reason for refusing an order.

use sandtable::internal::rulebook::prelude::*;

refusals! {
    pub enum Refused {
        NotReady = "choose one man", ", who has yet to act";
        NoTarget = "choose an enemy";
        NoWay(man: String) = "{man} has no way to get there";
        OutOfSight(man: String) = "{man} cannot see him";
    }
}
