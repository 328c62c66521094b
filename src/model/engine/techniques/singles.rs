//! Singles: a digit with one place left in a house, or a cell with one digit left.

use crate::model::board::{Cell, CellSet, Digit, DigitSet, House};
use crate::model::engine::{Conclusion, Deduction, Position};

/// The last empty cell of a house.
pub fn full_houses(position: &Position) -> impl Iterator<Item = Deduction> {
    House::all().filter_map(|house| {
        let cell = (house.cells() & position.empty_cells()).sole()?;
        Some(single(vec![house], cell, position.candidates(cell).sole()?))
    })
}

/// A digit with one place in a box.
pub fn hidden_in_boxes(position: &Position) -> impl Iterator<Item = Deduction> {
    House::boxes().flat_map(|house| hidden_in(position, house))
}

/// A digit with one place in a column or row.
pub fn hidden_in_lines(position: &Position) -> impl Iterator<Item = Deduction> {
    House::lines().flat_map(|house| hidden_in(position, house))
}

/// A cell with one candidate.
pub fn naked(position: &Position) -> impl Iterator<Item = Deduction> {
    position.empty_cells().iter().filter_map(|cell| {
        let digit = position.candidates(cell).sole()?;
        Some(single(cell.houses().to_vec(), cell, digit))
    })
}

fn hidden_in(position: &Position, house: House) -> impl Iterator<Item = Deduction> {
    Digit::all().filter_map(move |digit| {
        let cell = (position.places(digit) & house.cells()).sole()?;
        Some(single(vec![house], cell, digit))
    })
}

fn single(houses: Vec<House>, cell: Cell, digit: Digit) -> Deduction {
    Deduction {
        houses,
        cells: CellSet::only(cell),
        digits: DigitSet::only(digit),
        conclusion: Conclusion::Place(cell, digit),
    }
}
