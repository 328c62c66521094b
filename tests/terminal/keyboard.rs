//! The keypad's mode, and escape sequences that arrive in pieces.

use tempfile::tempdir;

use super::saved;
use super::session::{BINARY, Session, command};
use crate::support::*;

#[test]
fn a_keypad_in_application_mode_is_made_to_type_digits() {
    let home = tempdir().unwrap();
    let script = format!("printf '\\033=ready'; read line; exec '{BINARY}' {PUZZLE}");
    let mut session = Session::start(command(&home, &["/bin/sh", "-c", &script]));
    assert!(session.wait_for("ready").screen().application_keypad());
    assert!(!session.press("\n").wait_for("quit").screen().application_keypad());
}

#[test]
fn an_arrow_that_arrives_in_pieces_is_not_played_as_a_capital() {
    let home = tempdir().unwrap();
    let mut session = Session::play(&home, &[PUZZLE]);
    session.press("p").wait_for("Game paused").press("\x1b").wait_for("place");
    assert!(session.press("[A1q").wait_for_exit());
    assert_eq!(saved(&home)[0].history().moves().len(), 1);
}
