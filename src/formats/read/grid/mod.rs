//! Grids of nine rows. A line is `split` into cells and judged to be a `row`. The `collector` groups
//! rows into a `block`, which becomes grids of `tokens`.

mod block;
mod collector;
mod row;
mod split;
mod tokens;

pub use collector::GridCollector;
pub use row::{GridLine, is_spaced_row};
pub use tokens::{FEWEST_GIVENS, TokenGrid};
