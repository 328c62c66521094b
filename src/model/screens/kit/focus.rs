//! Picking out one digit, or the cells with two notes, or both.

use crate::model::board::{Cell, CellSet, Digit, Direction};
use crate::model::game::Game;

/// What is picked out. It goes by the player's notes, and so gives nothing away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    /// The digit.
    pub digit: Option<Digit>,
    /// Whether it is on the cells with two notes.
    pub is_on_pairs: bool,
}

impl Focus {
    /// The empty cells that it picks out.
    pub fn matches(self, game: &Game) -> CellSet {
        let noting = self.digit.map(|digit| game.cells_noting(digit));
        let pairs = self.is_on_pairs.then(|| game.cells_with_two_notes());
        noting.into_iter().chain(pairs).reduce(|first, second| first & second).unwrap_or_default()
    }

    /// The cells that the cursor skips to: the matches, or else the digit's own, or else the empty ones.
    pub(super) fn stops(self, game: &Game) -> CellSet {
        let board = game.board();
        let placed = self.digit.map(|digit| board.cells_of(digit)).unwrap_or_default();
        [self.matches(game), placed]
            .into_iter()
            .find(|cells| !cells.is_empty())
            .unwrap_or(board.empty_cells())
    }

    /// Takes up the digit at `cursor`. In an empty cell it keeps the one that it has, if any.
    pub(super) fn begin(&mut self, game: &Game, cursor: Cell) {
        self.digit = game.digit(cursor).or(self.digit);
        if self.digit.is_none() {
            self.step(game, Direction::Right);
        }
    }

    /// Goes on, or back, to the nearest digit that is not all placed.
    pub(super) fn step(&mut self, game: &Game, direction: Direction) {
        let (stride, start) = if direction == Direction::Right {
            (1, Digit::COUNT - 1)
        } else {
            (Digit::COUNT - 1, 0)
        };
        let start = self.digit.map_or(start, Digit::index);
        let mut digits = (1..=Digit::COUNT)
            .map(|steps| Digit::from_index((start + steps * stride) % Digit::COUNT));
        let (board, nearest) = (game.board(), digits.clone().next());
        self.digit = digits.find(|&digit| board.cells_of(digit).len() < Digit::COUNT).or(nearest);
    }
}
