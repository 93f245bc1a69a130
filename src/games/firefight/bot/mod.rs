//! The bots, for either side. Each is given that side's view and nothing else.
//!
//! On screen a bot lists ideas, prices each in men gained for a point spent, and gives the best that
//! the rules allow. At a real table, where every measurement is a question, it follows a drill.

pub mod attacks;
pub mod closing;
pub mod deployment;
pub mod doctrine;
pub mod drill;
pub mod exposure;
pub mod firer;
pub mod ground;
pub mod idea;
pub mod leadership;
pub mod moves;
pub mod recruit;
pub mod regular;
pub mod replies;
pub mod spray;
pub mod support;
pub mod veteran;
