//! The table's pictures, as SVG markup in millimetres.
