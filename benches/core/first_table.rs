//! The core's share of start-up: laying a table, starting, saving, and the first offers.

use sandtable::internal::chance::Seed;
use sandtable::internal::games::TITLES;
use sandtable::internal::storage::read_address;

use crate::sitting::Sitting;
use crate::timing::side_by_side;

pub fn measure() {
    println!("\nThe core from an address to the first table, and laying the table alone");
    for title in TITLES {
        // A campaign opens at a briefing, and a single battle at its table.
        let battle = if title.id == "kokoda" { "&mission=2" } else { "" };
        let address = format!("{}?seed=1{battle}", title.id);
        let setup = read_address(&address, Seed(1), TITLES).unwrap();
        let open = || drop(Sitting::open(&format!("#/new/{address}")));
        let [all, laying] = side_by_side([&open, &|| drop(setup.generated_table())]);
        println!("  {:22}{:8.2} ms {:8.2} ms", title.id, all * 1e3, laying * 1e3);
    }
}
