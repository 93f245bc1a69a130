//! A soldier's face, for a roster.

use super::svg::{Colour, Svg};

const SKINS: [u32; 5] = [0xf1c9a5, 0xe3b088, 0xc98f62, 0xa86f48, 0x7c4f33];
const HAIR: [u32; 4] = [0x2b2119, 0x5e3b1e, 0xa8642a, 0xb9a27a];
const JAWS: [&str; 3] = [
    "M-10-6V4Q-9 15 0 15Q9 15 10 4V-6Z",
    "M-11-6V7Q-10 14-4 14H4Q10 14 11 7V-6Z",
    "M-9-6V2Q-7 16 0 16Q7 16 9 2V-6Z",
];
const HATS: [(&str, u32); 4] = [
    ("M-18-4Q-13-7-12-9Q-9-19 0-19Q9-19 12-9Q13-7 18-4Q0-7-18-4Z", 0x5d6140),
    ("M-13-2Q-15-20 0-20Q15-20 13-2L10-6H-10Z", 0x4c5a3a),
    ("M-11-5Q-13-16 0-17Q16-17 16-7Q12-4 10-7Q0-9-11-5Z", 0x6e3a2c),
    ("M-11-5Q-12-19 0-19Q12-19 11-5Q0-8-11-5Z", 0x7b6b45),
];
const WHISKERS: [&str; 4] = [
    "",
    "M-6 8Q-3 4.5 0 6Q3 4.5 6 8Q0 7.5-6 8Z",
    "",
    "M-9 4Q-8 17 0 17Q8 17 9 4Q7 9 4 6.5H-4Q-7 9-9 4Z",
];
const MOUTHS: [&str; 3] = ["M-3 10H3", "M-3.5 9.5Q0 12 3.5 9.5", "M-3 10.5L3 9.3"];
const SPECTACLES: &str = "M-1 0a3.2 3.2 0 1 0 0 .1H1a3.2 3.2 0 1 0 0-.1";
const INK: Colour = Colour(0x25221a);

/// Within 24 of the origin. Neighbouring numbers differ in hat, skin and jaw.
pub fn face(number: u16) -> String {
    let number = usize::from(number);
    let (skin, hair) = (SKINS[number % 5], HAIR[number / 3 % 4]);
    let (hat, felt) = HATS[number % 4];
    Svg::drawing(|svg| {
        svg.fill("M-20 23Q-19 14-6 13H6Q19 14 20 23Z", Colour(0x7a7048)).edged(INK, 1.0);
        svg.fill(JAWS[number % 3], Colour(skin)).edged(INK, 1.0);
        svg.fill(WHISKERS[number / 2 % 4], Colour(hair));
        svg.stroke("M-6.5-2.8h4M2.5-2.8h4", Colour(hair), 1.3);
        svg.stroke("M-4.2 0v.6M4.2 0v.6", INK, 1.9);
        svg.stroke("M0 1l1 3.4H-.6", INK, 0.7);
        svg.stroke(MOUTHS[number / 5 % 3], INK, 1.0);
        if number % 7 == 3 {
            svg.stroke(SPECTACLES, INK, 0.8);
        }
        svg.fill(hat, Colour(felt)).edged(INK, 1.0);
    })
}
