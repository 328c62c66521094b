use std::time::Duration;

use ninefold::model::board::Cell;
use ninefold::model::game::{DigitStatus, Edit, MistakeCheck, Timestamp};
use ninefold::model::screens::Screen;
use ninefold::model::{Action, Effect, Model, Msg, Notice};

use crate::support::*;

fn cursor_after(messages: impl IntoIterator<Item = Msg>) -> Cell {
    after(messages).play().controls().cursor().cell
}

fn digit_statuses(model: &Model, name: &str) -> [DigitStatus; 3] {
    let checks = [MistakeCheck::Solution, MistakeCheck::Conflicts, MistakeCheck::Off];
    checks.map(|check| model.game().digit_status(cell(name), check).unwrap())
}

#[test]
fn the_cursor_starts_on_the_first_empty_cell_and_wraps_round() {
    assert_eq!(cursor_after([]), cell("r1c2"));
    assert_eq!(cursor_after([DOWN, RIGHT]), cell("r2c3"));
    assert_eq!(cursor_after([UP, LEFT, LEFT]), cell("r9c9"));
    assert_eq!(cursor_after([UP, LEFT, LEFT, DOWN, RIGHT]), cell("r1c1"));
}

#[test]
fn the_cursor_jumps_between_empty_cells() {
    assert_eq!(cursor_after([NEXT_EMPTY]), cell("r1c5"));
    assert_eq!(cursor_after([PREVIOUS_EMPTY]), cell("r9c8"));
    assert_eq!(cursor_after([write(1), NEXT_EMPTY, PREVIOUS_EMPTY]), cell("r9c8"));
}

#[test]
fn a_digit_is_placed_overwritten_and_erased() {
    let digit_after = |messages: &[Msg]| after(messages.to_vec()).game().digit(cell("r1c2"));
    assert_eq!(digit_after(&[write(4)]), Some(digit(4)));
    assert_eq!(digit_after(&[write(4), write(1)]), Some(digit(1)));
    assert_eq!(digit_after(&[write(4), ERASE]), None);
}

#[test]
fn a_starter_cannot_be_changed_and_the_player_is_told() {
    for attempt in [vec![write(1)], vec![ERASE], vec![NOTES, write(1)]] {
        let end = after([LEFT].into_iter().chain(attempt));
        assert_eq!(end.game(), &setup().game);
        assert_eq!(end.notice(), Some(&Notice::StarterIsFixed));
    }
    assert_eq!(after([LEFT, write(1), RIGHT]).notice(), None);
}

#[test]
fn what_counts_as_wrong_depends_on_the_check() {
    use DigitStatus::{Correct, Incorrect, Starter};
    assert_eq!(digit_statuses(&after([write(1)]), "r1c2"), [Correct; 3]);
    assert_eq!(digit_statuses(&after([write(4)]), "r1c2"), [Incorrect, Correct, Correct]);
    assert_eq!(digit_statuses(&after([write(5)]), "r1c2"), [Incorrect, Incorrect, Correct]);
    assert_eq!(digit_statuses(&after([write(5)]), "r1c1"), [Starter; 3]);
}

#[test]
fn digits_left_give_away_no_more_than_the_check_does() {
    let left = |check| after([write(4)]).game().left_to_place(digit(4), check);
    assert_eq!([left(MistakeCheck::Solution), left(MistakeCheck::Off)], [5, 4]);
}

#[test]
fn undo_and_redo_go_to_the_cell_and_say_what_they_did() {
    let placed = Edit::Place(cell("r1c2"), digit(4));
    let undone = after([write(4), DOWN, UNDO]);
    assert_eq!(
        (undone.game().board(), undone.play().controls().cursor().cell),
        (board(PUZZLE), cell("r1c2"))
    );
    assert_eq!(undone.notice(), Some(&Notice::Undid(placed)));

    let redone = after([write(4), UNDO, DOWN, REDO]);
    assert_eq!(redone.game(), after([write(4)]).game());
    assert_eq!(redone.notice(), Some(&Notice::Redid(placed)));
}

#[test]
fn history_has_two_ends_and_a_new_move_drops_what_was_undone() {
    assert_eq!(after([UNDO]).notice(), Some(&Notice::NothingToUndo));
    assert_eq!(after([write(4), UNDO, write(6), REDO]).notice(), Some(&Notice::NothingToRedo));
}

#[test]
fn a_key_that_changes_nothing_is_no_move() {
    let end = after([ERASE, write(4), write(4), FILL_NOTES, FILL_NOTES]);
    assert_eq!(end.game().history().moves().len(), 2);
}

#[test]
fn mistakes_are_counted_and_never_end_the_game() {
    let end = after([write(4), UNDO, write(5), write(6), write(7), write(1)]);
    assert_eq!((end.game().stats().mistakes, end.screen()), (4, &Screen::Play));
}

#[test]
fn the_clock_runs_only_while_the_board_is_in_view() {
    for away in [PAUSE, HELP, NEW_GAME, GAMES] {
        let end = after([wait(5), away.clone(), wait(60), away, wait(2)]);
        assert_eq!(end.game().stats().clock, Duration::from_secs(7));
    }
}

#[test]
fn out_of_view_the_game_stands_still_but_can_be_quit() {
    let mut model = after([Msg::InView(false), write(4), wait(9), NEW_GAME]);
    assert_eq!((model.game(), model.screen()), (&setup().game, &Screen::Play));
    assert_eq!(send(&mut model, [Msg::Act(Action::Quit)]).last(), Some(&Effect::Quit));
}

#[test]
fn a_paused_board_takes_no_moves() {
    let end = after([write(4), PAUSE, write(1), ERASE, UNDO, DOWN, PAUSE]);
    assert_eq!(
        (end.game(), end.play().controls().cursor()),
        (after([write(4)]).game(), after([]).play().controls().cursor())
    );
}

#[test]
fn backing_out_of_a_menu_leaves_the_game_paused() {
    assert_eq!(after([PAUSE, NEW_GAME, CANCEL]).screen(), &Screen::Paused);
}

#[test]
fn the_last_correct_digit_wins_and_the_game_then_stays_as_it_is() {
    let mut model = after([wait(9)].into_iter().chain(winning()));
    assert_eq!((model.screen(), model.game().board()), (&Screen::Won, board(SOLUTION)));
    assert_eq!(model.game().stats().finished, Some(Timestamp(1_009)));

    let won = model.game().clone();
    send(&mut model, [UNDO, ERASE, write(1), wait(5), HELP, CANCEL]);
    assert_eq!((model.screen(), model.game()), (&Screen::Won, &won));
}

#[test]
fn a_full_board_with_a_wrong_digit_is_not_a_win() {
    let end = after(filling(&board(PUZZLE), &board(&SOLUTION.replacen('1', "4", 1))));
    assert!(end.game().is_full_but_wrong());
    assert_eq!(end.screen(), &Screen::Play);
}

#[test]
fn every_change_to_the_game_is_saved_and_nothing_else_is() {
    let mut model = after([]);
    for change in [write(4), UNDO, REDO, ERASE, FILL_NOTES, wait(3)] {
        assert_eq!(send(&mut model, [change]), [Effect::SaveCurrent]);
    }
    assert_eq!(send(&mut model, [DOWN, NOTES, NEXT_EMPTY, HELP, CANCEL]), []);
}

#[test]
fn quitting_and_suspending_save_first_on_any_screen() {
    for screen in [CANCEL, PAUSE, HELP, NEW_GAME, GAMES] {
        let mut model = after([write(4), screen]);
        let save = Effect::SaveCurrent;
        assert_eq!(send(&mut model, [Msg::Act(Action::Suspend)]), [save.clone(), Effect::Suspend]);
        assert_eq!(send(&mut model, [Msg::Act(Action::Quit)]), [save, Effect::Quit]);
    }
}
