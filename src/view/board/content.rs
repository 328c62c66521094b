//! What is written in a cell.

use crate::model::board::{Digit, DigitSet};
use crate::model::game::DigitStatus;

/// What a cell shows: one digit, or any number of notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellContent {
    Digit(Digit, DigitStatus),
    Notes(DigitSet),
}
