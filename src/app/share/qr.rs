//! A link as a QR code, for moving a game from one screen to another.

use fast_qr::{ECL, QRBuilder};
use yew::prelude::*;

/// Beyond this the squares are too fine to be scanned from a phone's screen.
const MOST_CHARACTERS: usize = 2000;
/// The blank squares that a scanner needs all round.
const MARGIN: usize = 4;

pub fn qr_code(link: &str) -> Option<Html> {
    if link.len() > MOST_CHARACTERS {
        return None;
    }
    // A screen is never torn or smudged, so the least error correction will do.
    let code = QRBuilder::new(link).ecl(ECL::L).build().ok()?;
    let squares = code.data[..code.size * code.size].iter().enumerate();
    let dark = squares.filter(|(_, square)| square.value()).map(|(index, _)| {
        format!("M{} {}h1v1h-1z", index % code.size + MARGIN, index / code.size + MARGIN)
    });
    let side = code.size + 2 * MARGIN;
    Some(html! {
        <svg class="qr" viewBox={format!("0 0 {side} {side}")} role="img" aria-label="QR code of the link">
            <path d={dark.collect::<String>()} />
        </svg>
    })
}
