//! The daily puzzle, the statistics and the mouse.

use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::tempdir;
use vt100::MouseProtocolMode;

use super::saved;
use super::session::{BINARY, Session};
use crate::support::*;

fn stats(home: &Path) -> Value {
    let output = Command::new(BINARY)
        .args(["stats", "--json"])
        .env_clear()
        .env("HOME", home)
        .output()
        .unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn a_daily_is_resumed_and_once_solved_is_counted_once() {
    let home = tempdir().unwrap();
    let play = || Session::play(&home, &["daily", "-d", "1"]);
    assert!(play().press("Iq").wait_for_exit());
    assert!(
        play()
            .wait_for("Back where")
            .press("S")
            .wait_for("SE rating 1.2")
            .press("q")
            .wait_for_exit()
    );
    assert!(play().wait_for("Solved").press("q").wait_for_exit());
    let stats = stats(home.path());
    let level = &stats["levels"][1];
    assert_eq!(
        [&level["played"], &level["solved"], &level["solved_with_help"], &stats["daily_streak"]],
        [1, 0, 1, 1]
    );
}

#[test]
fn a_deleted_game_leaves_the_statistics() {
    let home = tempdir().unwrap();
    let mut session = Session::play(&home, &[PUZZLE]);
    session.press("1n7Ig").wait_for("on the board").press("x").wait_for("for good");
    assert!(session.press("\r").wait_for("is deleted").press("q").wait_for_exit());
    let stats = stats(home.path());
    assert_eq!([3, 7].map(|level| &stats["levels"][level]["played"]), [0, 1]);
}

#[test]
fn a_click_on_a_cell_and_one_on_a_digit_make_a_move() {
    let home = tempdir().unwrap();
    let click = |column, row| format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m");
    let mut session = Session::play(&home, &[PUZZLE]);
    assert_ne!(session.screen().mouse_protocol_mode(), MouseProtocolMode::None);
    assert!(session.press(&click(29, 3)).press(&click(60, 11)).press("q").wait_for_exit());
    assert!(session.is_restored());
    assert_eq!(saved(&home)[0].digit(cell("r1c5")), Some(digit(4)));
}

#[test]
fn the_mouse_can_be_left_to_the_terminal() {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("own.toml"), "mouse = false").unwrap();
    let session = Session::play(&home, &["--config", "own.toml"]);
    assert_eq!(session.screen().mouse_protocol_mode(), MouseProtocolMode::None);
}

#[test]
fn opening_a_puzzle_again_points_to_its_first_game_and_does_not_cost_that_its_time() {
    let home = tempdir().unwrap();
    assert!(Session::play(&home, &[PUZZLE]).press("1q").wait_for_exit());
    let mut session = Session::play(&home, &[PUZZLE]);
    session.wait_for("Your earlier game").press("g").wait_for("on the board");
    session.press("\r").wait_for("Back where");
    let blanks = PUZZLE.chars().zip(SOLUTION.chars()).filter(|&(given, _)| given == '.');
    let rest: String = blanks.skip(1).flat_map(|(_, digit)| ['\t', digit]).collect();
    assert!(session.press(&rest).wait_for("Solved").press("q").wait_for_exit());
    assert!(stats(home.path())["levels"][3]["best_seconds"].is_number());
}
