//! Deleting a game does not change which of the other games set a time.

use std::fs;
use std::path::Path;

use ninefold::model::OpenError;
use ninefold::model::game::{Edit, Game, GameId, Summary};
use tempfile::tempdir;

use super::store;
use crate::support::*;

/// A game of [`PUZZLE`] that knows of no other, as one of format 3 or in another window does not.
fn begun(id: u64, seconds: u64) -> Game {
    Game::new(GameId(id), setup().game.graded_puzzle().clone(), at(seconds))
}

fn with_move(mut game: Game, edit: Edit, seconds: u64) -> Game {
    game.play(edit, true, at(seconds)).unwrap();
    game
}

fn solved(mut game: Game, seconds: u64) -> Game {
    for cell in board(PUZZLE).empty_cells().iter() {
        game = with_move(game, Edit::Place(cell, board(SOLUTION)[cell].unwrap()), seconds);
    }
    game
}

fn counted_times(folder: impl AsRef<Path>) -> usize {
    store(folder).records().0.games().iter().filter_map(Summary::counted_time).count()
}

#[test]
fn a_time_counts_or_not_whether_the_other_game_is_kept_or_deleted() {
    let mut hinted = begun(2, 30);
    hinted.count_hint(at(35));
    for (name, other, expected) in [
        ("given up before", with_move(begun(2, 5), Edit::GiveUp, 10), 0),
        ("only looked at before", begun(2, 5), 0),
        ("given up meanwhile", with_move(begun(2, 30), Edit::GiveUp, 35), 0),
        ("played meanwhile", with_move(begun(2, 30), Edit::FillNotes, 35), 0),
        ("hinted meanwhile", hinted, 0),
        ("opened meanwhile", begun(2, 30), 1),
        ("opened meanwhile and played after", with_move(begun(2, 30), Edit::FillNotes, 50), 1),
        ("given up after", with_move(begun(2, 50), Edit::GiveUp, 55), 1),
    ] {
        let folder = tempdir().unwrap();
        store(&folder).save(&other).unwrap();
        store(&folder).save(&solved(begun(1, 20), 40)).unwrap();
        assert_eq!(counted_times(&folder), expected, "{name}");
        store(&folder).delete(other.id()).unwrap();
        assert_eq!(counted_times(&folder), expected, "{name}, and deleted");
    }
}

#[test]
fn a_game_sets_no_time_once_a_copy_of_it_was_given_up_and_deleted() {
    let folder = tempdir().unwrap();
    let stale = with_move(begun(1, 20), Edit::FillNotes, 25);
    store(&folder).save(&with_move(stale.clone(), Edit::GiveUp, 30)).unwrap();
    store(&folder).delete(stale.id()).unwrap();
    store(&folder).save(&solved(stale, 40)).unwrap();
    assert_eq!(counted_times(&folder), 0);
}

#[test]
fn a_deleted_game_that_is_copied_back_has_its_time_again() {
    let (folder, game) = (tempdir().unwrap(), solved(begun(1, 20), 40));
    store(&folder).save(&game).unwrap();
    store(&folder).delete(game.id()).unwrap();
    store(&folder).save(&game).unwrap();
    assert_eq!(counted_times(&folder), 1);
}

#[test]
fn a_game_is_kept_if_its_deletion_cannot_be_logged() {
    let folder = tempdir().unwrap();
    store(&folder).save(&begun(1, 20)).unwrap();
    fs::create_dir(folder.path().join("deleted.txt")).unwrap();
    assert_eq!(store(&folder).delete(GameId(1)), Err(OpenError::Damaged));
    assert_eq!(unfinished(&folder), [begun(1, 20)]);
}
