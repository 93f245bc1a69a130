//! The reasons for refusing an order or a ruling that any game may meet.

use std::sync::Arc;

crate::refusals! {
    pub enum Refused {
        NoSuchOrder = "there is no such order";
        NoOrderPossible = "no order is possible";
        NoSuchFigure = "there is no such figure";
        InAction(figure: Arc<str>) = "{figure} is in action already";
        OutOfAction(figure: Arc<str>) = "{figure} is out of action";
        NotHisState(state: &'static str, figure: Arc<str>)
            = "“{state}” cannot be set or cleared on {figure}";
        NotOnTheDial = "that number cannot be set so";
        BadField(label: &'static str, why: String) = "{label}: {why}";
    }
}
