//! Digging holes in a solved grid for as long as the solution stays unique.

use super::fill;
use crate::model::board::{Board, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet};
use crate::model::engine::{Puzzle, Random, Symmetry, solver};

/// A solved grid, and the holes dug into it, in order. The solution is unique after each.
pub struct Digger {
    solution: Board,
    holes: Vec<CellSet>,
    /// The solution again, by digit.
    places: CandidateSet,
    givens: CandidateSet,
    /// The givens again, as the solver takes them.
    choices: solver::Choices,
}

impl Digger {
    /// Fills a grid at random, and digs up to `max_blanks`.
    pub fn new(symmetry: Symmetry, max_blanks: usize, random: &mut Random) -> Self {
        let solution = fill::solved_grid(random);
        let givens = solution.placements().map(|(cell, digit)| Candidate { cell, digit }).collect();
        let mut digger = Self {
            solution,
            holes: Vec::with_capacity(Cell::COUNT),
            places: givens,
            givens,
            choices: solver::choices(&solution),
        };
        let mut orbits = symmetry.orbits();
        random.shuffle(&mut orbits);
        for orbit in orbits {
            if (digger.blanks() | orbit).len() <= max_blanks && digger.try_remove(orbit) {
                digger.holes.push(orbit);
            }
        }
        digger
    }

    /// Whether the solution would stay unique without the given in `cell`.
    pub fn is_redundant(&mut self, cell: Cell) -> bool {
        let is_redundant = self.try_remove(CellSet::only(cell));
        self.restore(CellSet::only(cell));
        is_redundant
    }

    /// Fills the last hole in again.
    pub fn refill_last_hole(&mut self) {
        let hole = self.holes.pop();
        self.restore(hole.unwrap_or_default());
    }

    pub fn blanks(&self) -> CellSet {
        CellSet::ALL - self.givens.cells()
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::known(self.solution.without(self.blanks()), self.solution)
    }

    /// Takes out the givens in `cells`, if the solution stays unique, and says whether it did.
    ///
    /// A second solution would have to differ in the cell just emptied, which takes one search, not two.
    fn try_remove(&mut self, cells: CellSet) -> bool {
        let stays_unique = cells.iter().all(|cell| {
            let given = self.given_in(cell);
            self.givens.remove(given);
            self.choices[cell] = DigitSet::ALL.without(given.digit);
            let is_forced = self.is_single(given)
                || !(self.can_swap(given) || solver::is_solvable(&self.choices));
            self.choices[cell] = DigitSet::ALL;
            is_forced
        });
        if !stays_unique {
            self.restore(cells);
        }
        stays_unique
    }

    /// Whether the givens alone leave `cell` no other digit, or its digit no other place in a house.
    /// That spares the first half of all holes a search.
    fn is_single(&self, candidate: Candidate) -> bool {
        candidate.is_single(
            |other| !self.givens.cells_of(other).overlaps(candidate.cell.peers()),
            || self.blanks() - self.givens.cells_of(candidate.digit).peers(),
        )
    }

    /// Whether `digit` can change places with some other, in `cell` and wherever that leads, and move no
    /// given. That is a second solution, found with no search.
    fn can_swap(&self, Candidate { cell, digit }: Candidate) -> bool {
        Digit::all().filter(|&other| other != digit).any(|other| {
            let [both, fixed] =
                [&self.places, &self.givens].map(|set| set.cells_of(digit) | set.cells_of(other));
            let (mut swapped, mut reached) = (CellSet::only(cell), cell.peers() & both);
            while !reached.overlaps(fixed) {
                let Some(next) = (reached - swapped).first() else { return true };
                swapped.insert(next);
                reached |= next.peers() & both;
            }
            false
        })
    }

    fn restore(&mut self, cells: CellSet) {
        for cell in cells.iter() {
            let given = self.given_in(cell);
            self.givens.insert(given);
            self.choices[cell] = DigitSet::only(given.digit);
        }
    }

    fn given_in(&self, cell: Cell) -> Candidate {
        Candidate { cell, digit: self.solution[cell].expect("a solved grid is full") }
    }
}
