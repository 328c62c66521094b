use ninefold::model::board::validator::{
    Nine, columns, holds_each_digit_once, is_solved, regions, rows,
};
use ninefold::model::board::{Cell, Digit};

use crate::support::*;

fn nine(text: &str) -> Nine {
    text.chars().map(Digit::from_symbol).collect::<Vec<_>>().try_into().unwrap()
}

#[test]
fn nine_cells_must_hold_each_digit_once() {
    assert!(holds_each_digit_once(&nine("123456789")));
    assert!(holds_each_digit_once(&nine("918273645")));
    assert!(!holds_each_digit_once(&nine("123456788")));
    assert!(!holds_each_digit_once(&nine("12345678.")));
    assert!(!holds_each_digit_once(&nine("555555555")), "the right sum is not enough");
}

#[test]
fn rows_run_left_to_right() {
    let rows = rows(&board(SOLUTION));
    assert_eq!([rows[0], rows[8]], [nine("517849326"), nine("358124769")]);
}

#[test]
fn columns_run_top_to_bottom() {
    let columns = columns(&board(SOLUTION));
    assert_eq!([columns[0], columns[8]], [nine("582179463"), nine("657238149")]);
}

#[test]
fn regions_run_row_by_row() {
    let expected =
        "517834269 849762351 326195847 185726943 436985217 972413658 492671358 673598124 581234769";
    assert_eq!(
        regions(&board(SOLUTION)).to_vec(),
        expected.split(' ').map(nine).collect::<Vec<_>>()
    );
}

#[test]
fn a_solution_is_solved_and_a_puzzle_is_not() {
    assert!(is_solved(&board(SOLUTION)));
    assert!(!is_solved(&board(PUZZLE)));
}

#[test]
fn a_fault_in_only_one_kind_of_house_is_caught() {
    let swapped = |first: Cell, second: Cell| {
        let mut board = board(SOLUTION);
        (board[first], board[second]) = (board[second], board[first]);
        board
    };
    assert!(!is_solved(&swapped(cell("r1c1"), cell("r2c1"))), "rows");
    assert!(!is_solved(&swapped(cell("r1c1"), cell("r1c2"))), "columns");
    let shifted_rows: String = (0..9).map(|row| &"123456789123456789"[row..row + 9]).collect();
    assert!(!is_solved(&board(&shifted_rows)), "regions");
}
