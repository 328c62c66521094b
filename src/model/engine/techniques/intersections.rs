//! Intersections: a digit whose places in one house all lie in a second house, which can
//! therefore have it nowhere else.

use crate::model::board::{Digit, DigitSet, House};
use crate::model::engine::{Conclusion, Deduction, Position};

/// A box locks a digit into a line.
pub fn pointing(position: &Position) -> impl Iterator<Item = Deduction> {
    let into_columns = locked(position, House::boxes(), House::columns());
    into_columns.chain(locked(position, House::boxes(), House::rows()))
}

/// A line locks a digit into a box.
pub fn claiming(position: &Position) -> impl Iterator<Item = Deduction> {
    locked(position, House::lines(), House::boxes())
}

fn locked(
    position: &Position,
    bases: impl Iterator<Item = House>,
    covers: impl Iterator<Item = House> + Clone,
) -> impl Iterator<Item = Deduction> {
    bases
        .flat_map(move |base| covers.clone().map(move |cover| (base, cover)))
        .filter(|(base, cover)| (base.cells() & cover.cells() & position.empty_cells()).len() >= 2)
        .flat_map(move |(base, cover)| {
            Digit::all().filter_map(move |digit| locked_digit(position, base, cover, digit))
        })
}

fn locked_digit(position: &Position, base: House, cover: House, digit: Digit) -> Option<Deduction> {
    let cells = position.places(digit) & base.cells();
    if !(cells - cover.cells()).is_empty() || cells.len() < 2 {
        return None;
    }
    let digits = DigitSet::only(digit);
    let conclusion =
        Conclusion::removing(position.candidates_among(cover.cells() - cells, digits))?;
    Some(Deduction { houses: vec![base, cover], cells, digits, conclusion })
}
