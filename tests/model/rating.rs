use std::cell::RefCell;
use std::ops::ControlFlow::{Break, Continue};

use ninefold::model::engine::rating::{self, Rating};
use ninefold::model::engine::{Position, Puzzle, ladder};

use crate::support::*;

fn start_of(givens: &str) -> Position {
    Position::start_of(&Puzzle::prove(board(givens)).unwrap())
}

fn er_ep_ed(givens: &str) -> String {
    let Rating { hardest, pearl, diamond } =
        rating::rate(start_of(givens), &|_, _| Continue(())).unwrap();
    format!("{hardest} {pearl} {diamond}")
}

#[test]
fn ratings_from_all_along_the_scale_stay_as_they_are() {
    let lines = include_str!("../fixtures/ratings.txt").lines().skip(1);
    for (givens, expected) in lines.map(|line| line.split_once(' ').unwrap()) {
        assert_eq!(er_ep_ed(givens), expected, "{givens}");
    }
}

#[test]
fn the_scale_starts_at_the_last_cell_of_a_house() {
    assert_eq!(er_ep_ed(&SOLUTION.replacen('5', ".", 1)), "1.0 1.0 1.0");
    assert_eq!(er_ep_ed(SOLUTION), "0.0 0.0 0.0");
}

#[test]
fn a_long_rating_asks_whether_to_go_on_within_a_step_and_stops_when_told() {
    let reports = RefCell::new(Vec::new());
    let keep_going = |reached: &Position, _| {
        reports.borrow_mut().push(*reached.all_candidates());
        if reports.borrow().len() < 200 { Continue(()) } else { Break(()) }
    };
    assert_eq!(rating::rate(start_of(HARDEST), &keep_going), None);
    let reports = reports.into_inner();
    assert_eq!((reports.len(), reports[190]), (200, reports[199]));
}

#[test]
fn a_long_explanation_can_be_cancelled() {
    let mut position = start_of(HARDEST);
    ladder::explain(position.clone(), &|| Break(()))
        .for_each(|step| position.apply(&step.conclusion));
    assert!(!position.empty_cells().is_empty());
}
