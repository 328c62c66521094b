//! From terminal events to messages.

use std::convert::Infallible;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ninefold::config::Keymap;
use ninefold::input::background::{FilteredEvent, ReplyFilter};
use ninefold::input::{paste, split_sequence, translate};
use ninefold::model::engine::Level;
use ninefold::model::library::Import;
use ninefold::model::screens::Screen;
use ninefold::model::{Action, Msg};
use ninefold::view::Background;

use crate::support::*;

fn key(code: KeyCode, modifiers: KeyModifiers) -> Event {
    Event::Key(KeyEvent::new(code, modifiers))
}

fn typed(text: &str) -> Vec<Event> {
    text.chars().map(|symbol| key(KeyCode::Char(symbol), KeyModifiers::NONE)).collect()
}

/// What `event` asks for on the board, leaving out how its key is described.
fn on_board(event: &Event) -> Option<Msg> {
    match translate(event, &Keymap::default(), &Screen::Play)? {
        Msg::Pressed(key) => key.action.map(Msg::Act),
        other => Some(other),
    }
}

fn filter_replies(events: &[&[Event]]) -> Vec<FilteredEvent> {
    let mut filter = ReplyFilter::default();
    events
        .concat()
        .into_iter()
        .map(|event| filter.classify(event))
        .filter(|sorted| *sorted != FilteredEvent::Fragment)
        .collect()
}

#[test]
fn the_default_keys() {
    let expected = [
        LEFT,
        DOWN,
        UP,
        RIGHT,
        write(7),
        ERASE,
        ERASE,
        NOTES,
        FILL_NOTES,
        UNDO,
        REDO,
        PAUSE,
        NEW_GAME,
        HELP,
    ];
    assert_eq!(typed("hjkl70x aurpn?").iter().filter_map(on_board).collect::<Vec<_>>(), expected);
}

#[test]
fn keys_mean_the_same_however_the_terminal_spells_them() {
    assert_eq!(on_board(&key(KeyCode::Char('7'), KeyModifiers::SHIFT)), Some(write(7)));
    assert_eq!(on_board(&key(KeyCode::Char('?'), KeyModifiers::SHIFT)), Some(HELP));
    assert_eq!(on_board(&key(KeyCode::Char('h'), KeyModifiers::CONTROL)), Some(ERASE));
    assert_eq!(on_board(&key(KeyCode::BackTab, KeyModifiers::SHIFT)), Some(PREVIOUS_EMPTY));
    assert_eq!(
        on_board(&key(KeyCode::Char('c'), KeyModifiers::CONTROL)),
        Some(Msg::Act(Action::Quit))
    );
}

#[test]
fn releases_and_pastes_make_no_move() {
    let release =
        KeyEvent::new_with_kind(KeyCode::Char('7'), KeyModifiers::NONE, KeyEventKind::Release);
    assert_eq!(on_board(&Event::Key(release)), None);
    assert_eq!(
        on_board(&Event::Paste(PUZZLE.into())),
        Some(Msg::Imported(vec![Ok(Import::from_givens(board(PUZZLE)))]))
    );
}

/// The events that are left of `text`, when it arrives after an Esc.
fn after_escape(text: &str) -> Vec<Event> {
    let mut events = typed(text).into_iter();
    let first = events.next().unwrap();
    let Ok(kept) = split_sequence::drop_rest(first, |_| Ok::<_, Infallible>(events.next()));
    kept.into_iter().chain(events).collect()
}

#[test]
fn the_rest_of_a_split_escape_sequence_is_dropped_and_nothing_else() {
    for rest in ["[A", "[1;5D", "[3~", "[<0;12;7M", "OB"] {
        assert_eq!(after_escape(&format!("{rest}5")), typed("5"), "{rest}");
    }
    for keys in ["A", "O", "Oj", "O5A", "[", "[5u"] {
        assert_eq!(after_escape(keys), typed(keys));
    }
}

#[test]
fn in_the_menu_a_number_is_a_level() {
    let menu = after([NEW_GAME]);
    let messages: Vec<_> = typed("04")
        .iter()
        .filter_map(|event| translate(event, &Keymap::default(), menu.screen()))
        .collect();
    assert_eq!(messages, [Level::WarmUp, Level::Tricky].map(Msg::ChoseLevel));
}

#[test]
fn the_terminals_answer_is_picked_out_from_among_the_keys() {
    let [start, end] = [']', '\\'].map(|symbol| [key(KeyCode::Char(symbol), KeyModifiers::ALT)]);
    let bell = [key(KeyCode::Char('g'), KeyModifiers::CONTROL)];
    let five = || FilteredEvent::Input(typed("5").remove(0));
    let among_keys =
        filter_replies(&[&typed("5"), &start, &typed("11;rgb:ffff/ffff/dddd"), &end, &typed("5")]);
    assert_eq!(among_keys, [five(), FilteredEvent::Answer(Background::Light), five()]);
    assert_eq!(
        filter_replies(&[&start, &typed("11;rgb:2828/2c2c/3434"), &bell]),
        [FilteredEvent::Answer(Background::Slate)]
    );
    assert_eq!(filter_replies(&[&start, &typed("5")]), [five()], "Alt+] is not always an answer");
}

#[test]
fn an_answer_that_arrives_in_pieces_is_still_not_played() {
    let escape = [key(KeyCode::Esc, KeyModifiers::NONE)];
    let sorted =
        filter_replies(&[&escape, &typed("]11;rgb:0000/0000/0000"), &escape, &typed("\\")]);
    let [escape, bracket] = [escape[0].clone(), typed("]").remove(0)].map(FilteredEvent::Input);
    assert_eq!(sorted, [escape, bracket, FilteredEvent::Answer(Background::Black)]);
}

#[test]
fn a_bracket_typed_after_escape_is_the_players() {
    let keys = [&[key(KeyCode::Esc, KeyModifiers::NONE)][..], &typed("]")].concat();
    assert_eq!(filter_replies(&[&keys, &keys]).len(), 4);
}

#[test]
fn a_burst_of_keys_is_a_paste_unless_it_is_short_enough_to_have_been_typed() {
    let release = Event::Key(KeyEvent::new_with_kind(
        KeyCode::Char('3'),
        KeyModifiers::NONE,
        KeyEventKind::Release,
    ));
    let rest = vec![release, key(KeyCode::Enter, KeyModifiers::NONE), Event::Resize(9, 9)];
    assert_eq!(
        paste::merge_into_paste([typed("1.3"), rest].concat()),
        [Event::Paste("1.3\n".into()), Event::Resize(9, 9)]
    );
    assert_eq!(paste::merge_into_paste(typed("l5")), typed("l5"));
}
