//! The finders, one file a family.
//!
//! They scan in Sudoku Explainer's order: boxes, columns, rows; then cells and digits ascending.
//! They ask `board` for houses and peers, and do no grid arithmetic of their own.

pub mod intersections;
pub mod singles;
pub mod subsets;
