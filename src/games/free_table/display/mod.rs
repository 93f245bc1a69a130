//! What is shown: the scene, what is drawn on the table, the toolbox and the story.

pub mod overlays;
pub mod scene;
pub mod story;
pub mod toolbox;
