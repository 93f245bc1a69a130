//! Art that the browser paints as one piece.

/// The same drawing, as the marker on an invisible line.
///
/// Whenever anything on the page changes shape, Chromium goes through every turned, scaled or
/// translucent element again to share them out among layers. A marker counts as one, however much
/// it holds. `name` must be the only one of its kind on the page.
pub fn stamp(name: &str, markup: &str) -> String {
    format!(
        r#"<marker id="stamp-{name}" markerUnits="userSpaceOnUse" overflow="visible">{markup}</marker><path d="M0 0h1" marker-start="url(#stamp-{name})"/>"#
    )
}
