//! The table's geometry, checked against brute force and against cases worked on paper.

mod arrange;
mod effort;
mod elements;
mod extremes;
mod oracle;
mod overlays;
mod random;
mod range;
mod route_trees;
mod routes;
mod sight;
mod stands;
mod strides;
mod tables;
