//! Each finder is held against its definition, written out again in the plainest way.

use std::collections::BTreeSet;

use ninefold::model::board::{Cell, CellSet, Digit, DigitSet, House};
use ninefold::model::engine::ladder::{TECHNIQUES, easiest_step};
use ninefold::model::engine::{Conclusion, Level, Position};

use crate::support::*;

/// Candidates that are placed or removed.
type Findings = BTreeSet<(Cell, Digit)>;

fn findings(conclusion: &Conclusion) -> Findings {
    match conclusion {
        Conclusion::Place(cell, digit) => [(*cell, *digit)].into(),
        Conclusion::Remove(candidates) => candidates.iter().collect(),
    }
}

fn by_definition(name: &str, position: &Position) -> Findings {
    let places = |house: House, digit| position.places(digit) & house.cells();
    let candidates = position
        .empty_cells()
        .iter()
        .flat_map(|cell| position.candidates(cell).iter().map(move |digit| (cell, digit)));
    let follows = |&(cell, digit): &(Cell, Digit)| {
        let [own_box, row, column] = cell.houses();
        let is_locked_out = |base: House, cover: House| {
            let cells = places(base, digit);
            cells.len() > 1 && !cells.contains(cell) && (cells - cover.cells()).is_empty()
        };
        match name {
            "full-house" => cell
                .houses()
                .iter()
                .any(|house| (house.cells() & position.empty_cells()).len() == 1),
            "hidden-single-box" => places(own_box, digit).len() == 1,
            "hidden-single-line" => {
                places(row, digit).len() == 1 || places(column, digit).len() == 1
            }
            "naked-single" => position.candidates(cell).len() == 1,
            "pointing" => {
                House::boxes().any(|base| is_locked_out(base, row) || is_locked_out(base, column))
            }
            "claiming" => House::lines().any(|base| is_locked_out(base, own_box)),
            "naked-pair" => sees_naked(position, cell, digit, 2),
            "naked-triple" => sees_naked(position, cell, digit, 3),
            "hidden-pair" => is_in_hidden(position, cell, digit, 2),
            "hidden-triple" => is_in_hidden(position, cell, digit, 3),
            _ => panic!("{name} has no definition here"),
        }
    };
    candidates.filter(follows).collect()
}

fn choices<T: Copy>(items: &[T], size: usize) -> Vec<Vec<T>> {
    match (items, size) {
        (_, 0) => vec![Vec::new()],
        ([], _) => Vec::new(),
        ([first, rest @ ..], _) => {
            let with_first =
                choices(rest, size - 1).into_iter().map(|others| [&[*first][..], &others].concat());
            with_first.chain(choices(rest, size)).collect()
        }
    }
}

fn sees_naked(position: &Position, cell: Cell, digit: Digit, size: usize) -> bool {
    cell.houses().iter().any(|house| {
        let others = house
            .cells()
            .iter()
            .filter(|&other| other != cell && position.candidates(other).len() > 1);
        choices(&others.collect::<Vec<_>>(), size).iter().any(|cells| {
            let digits: DigitSet =
                cells.iter().flat_map(|&cell| position.candidates(cell).iter()).collect();
            digits.len() == size && digits.contains(digit)
        })
    })
}

fn is_in_hidden(position: &Position, cell: Cell, digit: Digit, size: usize) -> bool {
    cell.houses().iter().any(|house| {
        let places = |digit| position.places(digit) & house.cells();
        let others = Digit::all().filter(|&other| other != digit && places(other).len() > 1);
        choices(&others.collect::<Vec<_>>(), size).iter().any(|digits| {
            let cells: CellSet = digits.iter().flat_map(|&digit| places(digit).iter()).collect();
            cells.len() == size && cells.contains(cell)
        })
    })
}

#[test]
fn each_finder_finds_all_that_its_definition_gives_and_nothing_false() {
    let mut used = BTreeSet::new();
    for entry in &library().entries(Level::Tricky)[..2] {
        let mut position = Position::new(&entry.givens);
        while let Some(next) = easiest_step(&position, Level::Tricky) {
            for technique in TECHNIQUES {
                let mut found = Findings::new();
                for step in technique.steps(&position) {
                    let is_placement = matches!(step.deduction.conclusion, Conclusion::Place(..));
                    let changes = findings(&step.deduction.conclusion);
                    assert!(changes.iter().all(|&(cell, digit)| (entry.solution[cell]
                        == Some(digit))
                        == is_placement));
                    found.extend(changes);
                    used.insert(technique.name);
                }
                assert_eq!(found, by_definition(technique.name, &position), "{}", technique.name);
            }
            position.apply(&next.deduction.conclusion);
        }
        assert!(position.empty_cells().is_empty());
    }
    assert_eq!(used.len(), TECHNIQUES.len(), "these puzzles exercise only {used:?}");
}

#[test]
fn a_step_carries_its_evidence() {
    // Box 1 is full but for row 1, so that is where its 7 is.
    let position = Position::new(&board(".........123......456"));
    let pointing = TECHNIQUES.iter().find(|technique| technique.name == "pointing").unwrap();
    let step = pointing.steps(&position).next().unwrap().deduction;
    assert_eq!(
        format!("{:?} {:?} {:?}", step.houses, step.cells, step.digits),
        "[box 1, row 1] {r1c1, r1c2, r1c3} {7}"
    );
    assert_eq!(
        findings(&step.conclusion),
        (3..9).map(|column| (Cell::at(0, column), digit(7))).collect()
    );
}
