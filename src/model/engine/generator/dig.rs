//! Filling a grid, and digging holes in it for as long as the solution stays unique.

use crate::model::board::{Board, Candidate, CellSet, Digit};
use crate::model::engine::{Position, Puzzle, Random, Symmetry, solver};

/// A solved grid, and the holes dug into it, in order. The solution is unique after each.
pub struct Dig {
    solution: Board,
    holes: Vec<CellSet>,
}

impl Dig {
    /// Fills a grid at random, and digs up to `max_blanks`.
    pub fn new(symmetry: Symmetry, max_blanks: usize, random: &mut Random) -> Self {
        let solution =
            fill(&Position::new(&Board::default()), random).expect("an empty grid has solutions");
        let mut dig = Self { solution, holes: Vec::new() };
        let mut orbits = symmetry.orbits();
        random.shuffle(&mut orbits);
        for orbit in orbits {
            dig.holes.push(orbit);
            if dig.blanks().len() > max_blanks || solver::count(&dig.givens(), 2) > 1 {
                dig.holes.pop();
            }
        }
        dig
    }

    /// Fills the last hole in again.
    pub fn put_back(&mut self) {
        self.holes.pop();
    }

    pub fn blanks(&self) -> CellSet {
        self.holes.iter().copied().collect()
    }

    pub fn givens(&self) -> Board {
        self.solution.without(self.blanks())
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::prove(self.givens()).expect("every hole keeps the solution unique")
    }
}

/// A random completion of `position`, if it has any.
///
/// The solver is not used here, so that tuning its search cannot change what a seed gives.
fn fill(position: &Position, random: &mut Random) -> Option<Board> {
    let tightest =
        position.empty_cells().iter().min_by_key(|&cell| position.candidates(cell).len());
    let Some(cell) = tightest else { return Some(*position.board()) };
    let mut digits: Vec<Digit> = position.candidates(cell).iter().collect();
    random.shuffle(&mut digits);
    digits.into_iter().find_map(|digit| {
        let mut next = position.clone();
        next.place(Candidate { cell, digit });
        fill(&next, random)
    })
}
