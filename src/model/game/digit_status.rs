//! Whether a digit is shown as a starter, as correct or as incorrect.

use super::Game;
use crate::model::board::{Cell, Digit};

/// What an entry is held against, to be shown as wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum MistakeCheck {
    /// The solution.
    #[default]
    Solution,
    /// The other digits in its row, column and box.
    Conflicts,
    /// Nothing.
    Off,
}

/// How a digit on the board is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DigitStatus {
    /// Part of the puzzle.
    Starter,
    /// The player's, with no fault that the check can see.
    Correct,
    /// The player's, and wrong.
    Incorrect,
}

impl Game {
    /// The standing of the digit in `cell`, if there is one.
    pub fn digit_status(&self, cell: Cell, check: MistakeCheck) -> Option<DigitStatus> {
        let digit = self.sheet.digit(cell)?;
        if self.sheet.is_starter(cell) {
            return Some(DigitStatus::Starter);
        }
        let is_wrong = match check {
            MistakeCheck::Solution => self.contradicts_solution(cell),
            MistakeCheck::Conflicts => {
                cell.peers().iter().any(|peer| self.sheet.digit(peer) == Some(digit))
            }
            MistakeCheck::Off => false,
        };
        Some(if is_wrong { DigitStatus::Incorrect } else { DigitStatus::Correct })
    }

    /// How many more times `digit` has to be placed. An entry shown as wrong does not count.
    pub fn left_to_place(&self, digit: Digit, check: MistakeCheck) -> usize {
        let placed = Cell::all()
            .filter(|&cell| self.sheet.digit(cell) == Some(digit))
            .filter(|&cell| self.digit_status(cell, check) != Some(DigitStatus::Incorrect));
        Digit::COUNT.saturating_sub(placed.count())
    }
}
