//! Grids of nine rows: `row` splits a line into cells, `collector` groups the rows into grids, and
//! `tokens` says what the cells of a grid mean.

mod collector;
mod row;
mod tokens;

pub use collector::GridCollector;
pub use row::{GridLine, is_spaced_row};
pub use tokens::{FEWEST_GIVENS, TokenGrid};
