//! Starting and resuming games.

use ninefold::model::engine::Level;
use ninefold::model::game::GameId;
use ninefold::model::library::{GradedPuzzle, Origin};
use ninefold::model::screens::Screen;
use ninefold::model::{Effect, Model, Msg, Notice, OpenError, Task};

use crate::support::*;

fn after_with_library(messages: impl IntoIterator<Item = Msg>) -> Model {
    after_from(with_library(), messages)
}

/// What the runtime would answer to the one effect in `effects`.
fn generated(effects: &[Effect]) -> Msg {
    let [Effect::StartTask(Task::Generate(request))] = *effects else { panic!("{effects:?}") };
    Msg::Generated(request, GradedPuzzle::generate(request, &keep_going).map(Box::new))
}

#[test]
fn each_level_can_be_chosen_and_played_to_a_win_with_arrows_and_digits() {
    for level in Level::all() {
        let mut model = after_with_library([NEW_GAME, Msg::ChoseLevel(level)]);
        let graded = model.game().graded_puzzle().clone();
        assert_eq!((graded.level, graded.origin), (level, Origin::Library(level)));
        send(&mut model, filling(graded.puzzle.givens(), graded.puzzle.solution()));
        assert_eq!(model.screen(), &Screen::Won);
    }
}

#[test]
fn the_menu_opens_on_the_default_level_and_then_on_the_last_one_chosen() {
    let level_after = |messages: &[Msg]| after_with_library(messages.to_vec()).game().level();
    assert_eq!(level_after(&[NEW_GAME, CONFIRM]), Level::Easy);
    assert_eq!(level_after(&[NEW_GAME, UP, CONFIRM, NEW_GAME, CONFIRM]), Level::Beginner);
}

#[test]
fn a_new_game_saves_the_old_one_before_letting_go_of_it() {
    let mut model = after_with_library([write(4)]);
    let old = model.game().clone();
    let effects = send(&mut model, [NEW_GAME, CONFIRM]);
    let new = model.game().clone();
    assert_ne!(new.id(), old.id());
    assert_eq!(
        effects,
        [Effect::Save(Box::new(old)), Effect::SaveCurrent, Effect::Release(GameId(1))]
    );
}

#[test]
fn restart_is_a_new_game_of_the_same_puzzle() {
    let end = after([write(4), wait(9), NEW_GAME, UP, UP, UP, UP, CONFIRM]);
    let game = end.game();
    assert_eq!(
        (game.board(), game.history().moves(), game.stats().clock.as_secs()),
        (board(PUZZLE), &[][..], 0)
    );
    assert_ne!(game.id(), GameId(1));
}

#[test]
fn after_a_win_the_next_puzzle_has_the_same_level() {
    let end = after_with_library(winning().into_iter().chain([CONFIRM]));
    assert_eq!(
        (end.screen(), end.game().origin()),
        (&Screen::Play, Origin::Library(Level::Medium))
    );
    assert_ne!(
        end.game().board(),
        board(PUZZLE),
        "the library has it, but the player has played it"
    );
}

#[test]
fn with_none_in_the_library_a_puzzle_is_generated() {
    let mut model = after([]);
    let answer = generated(&send(&mut model, [NEW_GAME, CONFIRM]));
    send(&mut model, [answer]);
    let graded = model.game().graded_puzzle();
    assert_eq!(
        (model.screen(), graded.origin, graded.level),
        (&Screen::Play, Origin::Generated, Level::Easy)
    );
}

#[test]
fn a_puzzle_that_is_no_longer_awaited_is_dropped() {
    let mut model = after([]);
    let answer = generated(&send(&mut model, [NEW_GAME, CONFIRM]));
    send(&mut model, [CANCEL, answer]);
    assert_eq!(model.game(), &setup().game);
}

#[test]
fn the_latest_other_game_is_two_keys_away() {
    let other = game_of(2, HARDER);
    let mut model = after([]);

    assert_eq!(
        send(&mut model, [GAMES, listed(), CONFIRM]),
        [Effect::ListGames, Effect::LoadGame(GameId(2))]
    );
    send(&mut model, [opened(other.clone())]);
    assert_eq!((model.screen(), model.game()), (&Screen::Play, &other));
}

#[test]
fn confirming_before_the_list_has_come_opens_the_same_game_once() {
    let effects = send(&mut after([]), [GAMES, CONFIRM, listed(), CONFIRM]);
    assert_eq!(effects, [Effect::ListGames, Effect::LoadGame(GameId(2))]);
}

#[test]
fn a_game_that_cannot_be_opened_says_why_and_can_be_tried_again() {
    let mut model =
        after([GAMES, listed(), CONFIRM, Msg::GameLoaded(GameId(2), Err(OpenError::InUse))]);
    assert_eq!(model.notice(), Some(&Notice::NotOpened(OpenError::InUse)));
    assert_eq!(send(&mut model, [CONFIRM]), [Effect::LoadGame(GameId(2))]);
}

#[test]
fn a_game_that_is_no_longer_awaited_is_let_go() {
    let mut model = after([GAMES, listed(), CONFIRM, CANCEL, GAMES]);
    assert_eq!(send(&mut model, [opened(game_of(2, HARDER))]), [Effect::Release(GameId(2))]);
    assert_eq!(model.game(), &setup().game);
}
