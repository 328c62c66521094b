//! Lists of puzzles, and saves.

use ninefold::formats::list::{MAX_LINE_BYTES, Reader};
use ninefold::formats::{line, milestones, save};
use ninefold::model::board::Cell;
use ninefold::model::game::{Game, GameId};
use ninefold::model::tutor::{Feat, Milestone, Record};
use proptest::prelude::*;

use crate::support::*;

/// Each puzzle of `text`, or the error in its place.
fn read(text: &str) -> Vec<String> {
    let items = Reader::new(text.as_bytes());
    items
        .map(|item| item.map_or_else(|error| error.to_string(), |item| line::write(&item.givens)))
        .collect()
}

/// The game that `fixtures/save-1.json` holds.
fn fixture_game() -> Game {
    let messages = [
        wait(2),
        NOTES,
        write(4),
        write(6),
        NOTES,
        NEXT_EMPTY,
        wait(60),
        write(4),
        write(3),
        ERASE,
        UNDO,
    ];
    after(messages).game().clone()
}

#[test]
fn a_hodoku_line_gives_the_givens_the_placed_digits_and_the_deleted_candidates() {
    let grid = PUZZLE.replacen('.', "+1", 1);
    for line in [
        format!(":0000:x:{grid}:415 613::"),
        format!("  :0708-1:45:{grid}: 415  613 :312::7 # a remark"),
    ] {
        let item = Reader::new(line.as_bytes()).next().unwrap().unwrap();
        assert_eq!(
            (item.givens, *item.board()),
            (board(PUZZLE), board(&PUZZLE.replacen('.', "1", 1)))
        );
        assert_eq!(format!("{:?}", item.progress().removed), "{r1c3=6, r1c5=4}");
    }
}

#[test]
fn a_bad_hodoku_line_names_its_fault() {
    for (line, cause) in [
        (":0000:x".to_owned(), "expected a HoDoKu line, `:technique:digits:grid:deleted::`"),
        (format!(":0000:x:{}:::", &PUZZLE[1..]), "expected 81 cells, found 80"),
        (format!(":0000:x:{}:::", PUZZLE.replacen('.', "+.", 1)), "expected a digit after each +"),
        (format!(":0000:x:{PUZZLE}+:::"), "expected a digit after each +"),
        (format!(":0000:x:++{PUZZLE}:::"), "expected a digit after each +"),
        (
            format!(":0000:x:{PUZZLE}:410::"),
            "expected a deleted candidate as digit, row and column, found \"410\"",
        ),
    ] {
        assert_eq!(read(&line), [format!("1: {cause}")]);
    }
}

#[test]
fn a_save_with_no_level_is_graded_as_it_opens() {
    let saved = include_str!("fixtures/save-1.json").replace("\"level\":3", "\"level\":null");
    assert!(saved.contains("\"level\":null"));
    assert_eq!(save::parse(GameId(1), saved.as_bytes()).unwrap(), fixture_game());
}

#[test]
fn a_puzzle_reads_the_same_however_it_is_typed() {
    let blanks = ["0", "-", "_", "*", "x", "X"].map(|blank| PUZZLE.replace('.', blank));
    let settings = [
        format!("{PUZZLE}\r\n\r\n"),
        format!("My puzzles of 2026-12-31\n# a comment\n\n  {PUZZLE} \t\n"),
        format!("{PUZZLE} ED=2.6/1.2/1.2"),
        format!("{PUZZLE}#1"),
        format!("puzzle,solution\n\"{PUZZLE}\",\"{SOLUTION}\""),
        format!("3 {PUZZLE} {SOLUTION}"),
        format!("Medium\t{PUZZLE}\t{SOLUTION}"),
    ];
    for text in blanks.iter().chain(&settings) {
        assert_eq!(read(text), [PUZZLE], "{text}");
    }
}

#[test]
fn lines_end_in_any_way_and_are_counted_alike() {
    for end in ["\n", "\r\n", "\r"] {
        let text = [&format!("3 {PUZZLE} {SOLUTION}"), "", HARDER, "1"].join(end);
        assert_eq!(read(&text), [PUZZLE, HARDER, "4: expected 81 cells, found 1"]);
    }
}

#[test]
fn a_bad_line_is_named_and_the_rest_go_on() {
    for (bad, cause) in [
        (PUZZLE[1..].to_owned(), "expected 81 cells, found 80"),
        (PUZZLE.replace('.', "o"), "cell 2 is 'o'; expected 1 to 9, or . for a blank"),
        (format!("{} from Sunday", &PUZZLE[..27]), "expected 81 cells, found 27"),
        (format!("{PUZZLE}1"), "expected 81 cells, found 82"),
        (PUZZLE.replacen('.', "o", 1), "cell 2 is 'o'; expected 1 to 9, or . for a blank"),
        (format!("{PUZZLE} {HARDER}"), "expected one puzzle a line, found a second"),
        (format!("3 {PUZZLE} {SOLUTION} 5 {HARDER}"), "expected one puzzle a line, found a second"),
        (format!("10 {PUZZLE} {SOLUTION}"), "expected a difficulty from 0 to 9"),
        (format!("3 {PUZZLE}"), "expected `difficulty puzzle solution`"),
        (format!("3 {HARDER} {SOLUTION}"), "the solution does not complete the puzzle"),
    ] {
        assert_eq!(read(&format!("\n{bad}\n{PUZZLE}")), [format!("2: {cause}"), PUZZLE.to_owned()]);
    }
}

#[test]
fn a_file_that_is_no_list_is_refused_at_once() {
    assert_eq!(read("just words\n"), ["1: no puzzle was found; expected lines of 81 cells"]);
    assert_eq!(read(&"1".repeat(3 * MAX_LINE_BYTES)), ["1: the line is longer than 65536 bytes"]);
    assert_eq!(read("5\0.\0\n\0"), ["1: the text is not UTF-8, nor UTF-16 with a byte order mark"]);
}

#[test]
fn a_save_of_format_1_opens_whole() {
    assert_eq!(
        save::parse(GameId(1), include_bytes!("fixtures/save-1.json")).unwrap(),
        fixture_game()
    );
}

#[test]
fn format_2_opens_whole() {
    let game = save::parse(GameId(1), include_bytes!("fixtures/save-2.json")).unwrap();
    let ruled_out: Vec<_> = Cell::all()
        .flat_map(|cell| game.marks(cell).ruled_out.iter().map(move |digit| (cell, digit)))
        .collect();
    assert_eq!(format!("{ruled_out:?}"), "[(r4c6, 1)]");
    assert_eq!((game.history().moves().len(), game.tally().help), (17, 16));
    assert_eq!(save::write(&game), include_str!("fixtures/save-2.json"));
}

#[test]
fn a_line_of_the_record_that_was_cut_short_spoils_no_other() {
    let found = Milestone(Feat::Found, "x-wing".into());
    let line = milestones::write(std::slice::from_ref(&found));
    let text = format!("{line}{}{line}\nmastered x-wing", &line[..4]);
    assert_eq!(milestones::parse(&text), Record::from_iter([found.clone(), found]));
}

#[test]
fn a_save_is_held_to_the_rules() {
    let sound = save::write(&fixture_game());
    for (from, to, cause) in [
        (r#""version":2"#, r#""version":3"#, "it has save format 3"),
        (r#""r1c2":"/4/""#, r#""r1c2":"/4//1""#, "a move does not do what it says"),
        (r#"{"r1c2""#, r#"{"r1c1""#, "a move changes the starter in r1c1"),
        (r#"{"r1c2""#, r#"{"r1c0""#, r#""r1c0" is not a cell"#),
        ("place r1c5 4", "place r1c1 4", "a move does not do what it says"),
        ("place r1c5 4", "place r1c5 1", "a move does not do what it says"),
        (r#""version":2"#, r#""version":0"#, "invalid value"),
        ("/46/", "/40/", r#""/40/" is not a cell's marks"#),
        (r#""undone":1"#, r#""undone":9"#, "more moves are undone than were made"),
        (r#""finished":null"#, r#""finished":5"#, "the board does not agree"),
        (r#""level":3"#, r#""level":10"#, r#""10" is not a level"#),
        ("5.78.9.2.83", "...........", "the givens are not a puzzle"),
    ] {
        let error = save::parse(GameId(1), sound.replace(from, to).as_bytes()).unwrap_err();
        assert!(error.to_string().starts_with(cause), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_save_with_a_byte_changed_is_refused_or_is_a_sound_game(place: prop::sample::Index, byte in 32..127u8) {
        let mut bytes = save::write(&fixture_game()).into_bytes();
        *place.get_mut(&mut bytes) = byte;
        if let Ok(game) = save::parse(GameId(1), &bytes) {
            prop_assert!(game.deal().puzzle.givens().is_part_of(&game.board()));
            prop_assert_eq!(save::parse(GameId(1), save::write(&game).as_bytes()).unwrap(), game);
        }
    }
}
