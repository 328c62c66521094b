//! Pencil-mark grids, as forums use them.

use super::grid;
use crate::model::board::{Digit, Grid};
use crate::model::library::Import;

/// Every cell's digit or candidates, in a frame.
///
/// A lone digit is read back as a given. So where there is a placed digit or a last candidate,
/// givens are written `<3>` and placed digits `*3*`.
pub fn write(import: &Import) -> String {
    let position = import.progress().unproved();
    let is_plain = *import.board() == import.givens && position.cells_with(1).is_empty();
    grid::frame(&Grid::from_fn(|cell| match (import.givens[cell], import.board()[cell]) {
        (Some(given), _) if is_plain => given.to_string(),
        (Some(given), _) => format!("<{given}>"),
        (None, Some(placed)) => format!("*{placed}*"),
        (None, None) if position.candidates(cell).is_empty() => "_".to_owned(),
        (None, None) => position.candidates(cell).iter().map(Digit::symbol).collect(),
    }))
}
