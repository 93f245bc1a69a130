//! Two real JPEGs, each a grey square of 8 pixels.

use sandtable::internal::pictures::{Album, Picture};

fn grey(ending: &str) -> Picture {
    let address = format!(
        "data:image/jpeg;base64,/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDABALDA4MChAODQ4SERATGCgaGBYWGDEjJR0oO\
         jM9PDkzODdASFxOQERXRTc4UG1RV19iZ2hnPk1xeXBkeFxlZ2P/wAALCAAIAAgBAREA/8QAFAABAAAAAAAAAAAAAAAAAA\
         AA{ending}/Z"
    );
    Picture::from_data_address(&address).unwrap()
}

pub fn photo() -> Picture {
    grey("Bf/EABQQAQAAAAAAAAAAAAAAAAAAAAD/2gAIAQEAAD8APf")
}

pub fn token() -> Picture {
    grey("Bv/EABQQAQAAAAAAAAAAAAAAAAAAAAD/2gAIAQEAAD8ASP")
}

pub fn album() -> Album {
    [photo(), token()].into_iter().collect()
}
