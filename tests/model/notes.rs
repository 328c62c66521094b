use ninefold::model::{Assists, Model, Msg, Notice};

use crate::support::*;

fn notes(model: &Model, name: &str) -> String {
    model.game().marks(cell(name)).notes.iter().map(|digit| digit.symbol()).collect()
}

fn notes_after(messages: impl IntoIterator<Item = Msg>, name: &str) -> String {
    notes(&after(messages), name)
}

#[test]
fn in_notes_mode_a_digit_toggles_a_note_even_an_impossible_one() {
    assert_eq!(notes_after([NOTES, write(6), write(5), write(1), write(6)], "r1c2"), "15");
}

#[test]
fn filling_in_gives_each_cell_its_legal_digits_as_one_move() {
    let end = after([FILL_NOTES]);
    assert_eq!(["r1c2", "r1c5", "r1c9"].map(|name| notes(&end, name)), ["146", "134", "6"]);
    assert_eq!(notes_after([NOTES, write(9), FILL_NOTES, UNDO], "r1c2"), "9");
}

#[test]
fn a_placed_digit_leaves_the_notes_of_its_peers_and_no_others() {
    let end = after([FILL_NOTES, write(4)]);
    assert_eq!(["r1c5", "r2c3", "r5c3"].map(|name| notes(&end, name)), ["13", "19", "12468"]);
}

#[test]
fn undoing_erasing_or_overwriting_it_brings_those_notes_back() {
    for taking_back in [UNDO, ERASE, write(6)] {
        assert_eq!(notes_after([FILL_NOTES, write(4), taking_back], "r1c5"), "134");
    }
}

#[test]
fn a_note_that_the_player_struck_out_does_not_come_back() {
    let strike_4_from_r1c5 = [NEXT_EMPTY, NOTES, write(4), NOTES, PREVIOUS_EMPTY];
    let messages = [FILL_NOTES].into_iter().chain(strike_4_from_r1c5).chain([write(4), ERASE]);
    assert_eq!(notes_after(messages, "r1c5"), "13");
}

#[test]
fn a_note_stays_away_until_the_last_entry_that_rules_it_out_has_gone() {
    let mut model = after([FILL_NOTES, write(1), NEXT_EMPTY, NEXT_EMPTY, write(1), ERASE]);
    assert_eq!(notes(&model, "r1c5"), "34");
    send(&mut model, [write(1), LEFT, LEFT, LEFT, LEFT, LEFT, ERASE]);
    assert_eq!(notes(&model, "r1c5"), "34");
    send(&mut model, [RIGHT, RIGHT, RIGHT, RIGHT, RIGHT, ERASE]);
    assert_eq!(notes(&model, "r1c5"), "134");
}

#[test]
fn notes_filled_in_around_a_wrong_digit_are_whole_once_it_is_erased() {
    let end = after([write(4), FILL_NOTES, ERASE]);
    assert_eq!(["r1c2", "r1c5"].map(|name| notes(&end, name)), ["146", "134"]);
}

#[test]
fn erasing_takes_the_digit_first_and_then_the_notes_under_it() {
    assert_eq!(notes_after([FILL_NOTES, write(4), ERASE], "r1c2"), "146");
    assert_eq!(notes_after([FILL_NOTES, write(4), ERASE, ERASE], "r1c2"), "");
}

#[test]
fn a_note_is_not_written_under_a_digit() {
    let end = after([write(4), NOTES, write(1)]);
    assert_eq!((notes(&end, "r1c2").as_str(), end.notice()), ("", Some(&Notice::CellIsOccupied)));
}

#[test]
fn clearing_can_be_turned_off() {
    let start = with_assists(Assists { clears_notes: false, ..ASSISTS });
    assert_eq!(notes(&after_from(start, [FILL_NOTES, write(4)]), "r1c5"), "134");
}
