//! The turns of phrase that reasons share. They use no jargon that they do not spell out.

use std::fmt::Display;

use super::Conclusion;
use crate::model::board::{Cell, CellSet, Digit, House, HouseSet, Shape};
use crate::model::engine::Position;

/// "a, b and c"
pub fn and(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, " and ")
}

/// "a, b or c"
pub fn or(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, " or ")
}

fn list(items: impl IntoIterator<Item = impl Display>, last_separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{}{last_separator}{last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// "rows 3 and 7", or after an "in", "box 1, in column 2, in rows 3 and 7".
pub fn houses(houses: HouseSet) -> String {
    let of_shape = |shape: Shape| {
        let numbers: Vec<usize> =
            shape.houses().filter(|&house| houses.contains(house)).map(House::number).collect();
        let ending = if numbers.len() == 1 {
            ""
        } else if shape == Shape::Box {
            "es"
        } else {
            "s"
        };
        (!numbers.is_empty()).then(|| format!("{shape}{ending} {}", and(numbers)))
    };
    let parts: Vec<String> =
        [Shape::Box, Shape::Column, Shape::Row].into_iter().filter_map(of_shape).collect();
    parts.join(", in ")
}

/// A small number, in letters.
pub fn number_word(number: usize) -> &'static str {
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"][number]
}

/// `one` of a single cell, `several` of more.
pub fn pluralize<'a>(cells: CellSet, one: &'a str, several: &'a str) -> &'a str {
    if cells.has_several() { several } else { one }
}

/// "In row 2, the 5 can only go in r2c3 or r2c7."
pub fn only_places(house: House, digit: Digit, places: CellSet) -> String {
    format!("In {house}, the {digit} can only go in {}.", or(places.iter()))
}

/// "r2c3 can only be 5 or 8."
pub fn only_digits(cell: Cell, position: &Position) -> String {
    format!("{cell} can only be {}.", or(position.candidates(cell).iter()))
}

/// "r2c3 and r2c7 share row 2", of cells that do share a house.
pub fn sharing(cells: CellSet) -> String {
    format!("{} share {}", and(cells.iter()), and(cells.shared_houses().last()))
}

/// "So r4c7 is 5."
pub fn so(conclusion: Conclusion) -> String {
    format!("So {conclusion}.")
}

/// "r1c5 shares a row, column or box with `whom`"
pub fn seeing(eliminations: CellSet, whom: &str) -> String {
    let share = pluralize(eliminations, "shares", "each share");
    format!("{} {share} a row, column or box with {whom}", and(eliminations.iter()))
}

/// The same, and "so it cannot be 5."
pub fn ruled_out_by(eliminations: CellSet, whom: &str, digit: Digit) -> String {
    format!(
        "{}, so {} cannot be {digit}.",
        seeing(eliminations, whom),
        pluralize(eliminations, "it", "they")
    )
}

/// The two sentences that end most arguments: one of `cells` holds `digit`, and `eliminations` see them all.
pub fn one_of_rules_out(cells: CellSet, digit: Digit, eliminations: CellSet) -> String {
    let whom = ["it", "both", "all of them"][cells.len().min(3) - 1];
    let holder = format!("{}{}", pluralize(cells, "", "at least one of "), and(cells.iter()));
    format!("So {holder} is {digit}. {}", ruled_out_by(eliminations, whom, digit))
}
