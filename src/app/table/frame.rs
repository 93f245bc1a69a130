//! The frame that a stage gives its children, and layers of SVG in it.

use sandtable::internal::art::RIM;
use sandtable::internal::interaction::Frame;
use yew::prelude::*;

/// For the children of a stage.
#[hook]
pub fn use_frame() -> Frame {
    use_context().unwrap_or(Frame { table: (1.0, 1.0), scale: 1.0, is_turned: false })
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Drawn in table millimetres, and cut off at the table's edge.
    #[prop_or_default]
    pub children: Html,
    /// The same, but free to reach over the rim.
    #[prop_or_default]
    pub unclipped: Html,
}

#[component]
pub fn Layer(props: &Props) -> Html {
    let frame = use_frame();
    let ((width, depth), (across, down)) = (frame.table, frame.extent());
    let turn = if frame.is_turned {
        format!("translate(0 {width}) rotate(-90)")
    } else {
        "scale(1)".into()
    };
    html! {
        <svg class="layer" viewBox={format!("-{RIM} -{RIM} {across} {down}")} aria-hidden="true">
            <g transform={turn}>
                <svg width={width.to_string()} height={depth.to_string()}>{props.children.clone()}</svg>
                {props.unclipped.clone()}
            </g>
        </svg>
    }
}
