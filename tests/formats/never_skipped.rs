//! Any number of puzzles, some damaged, among any titles, give as many puzzles or errors.

use ninefold::formats::{Reader, line};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::*;

#[derive(Clone, Copy, Debug)]
enum Layout {
    List,
    NumberedList,
    Csv,
    QuotedCsv,
    PackedGrid,
    FramedGrid,
    CsvGrid,
}

#[derive(Clone, Debug)]
enum Damage {
    Replace(Index, char),
    Insert(Index, char),
    Delete(Index),
    /// Keeps this many rows.
    Truncate(usize),
}

impl Damage {
    fn apply(&self, rows: &mut Vec<Vec<char>>) {
        let place = |index: &Index| (index.index(81) / 9, index.index(81) % 9);
        match self {
            Self::Replace(index, symbol) => rows[place(index).0][place(index).1] = *symbol,
            Self::Insert(index, symbol) => rows[place(index).0].insert(place(index).1, *symbol),
            Self::Delete(index) => _ = rows[place(index).0].remove(place(index).1),
            Self::Truncate(count) => rows.truncate(*count),
        }
    }
}

impl Layout {
    fn write(self, number: usize, rows: &[Vec<char>]) -> String {
        let cells = String::from_iter(rows.concat());
        let grid = |separator: &str, [left, right]: [&str; 2]| -> String {
            let join =
                |row: &Vec<char>| Vec::from_iter(row.iter().map(char::to_string)).join(separator);
            rows.iter().map(|row| format!("{left}{}{right}\n", join(row))).collect()
        };
        match self {
            Self::List => cells,
            Self::NumberedList => format!("Puzzle #{number}: {cells} ED=7.2"),
            Self::Csv => format!("Puzzle #{number},{cells},2.5"),
            Self::QuotedCsv => format!("\"#{number}\",\"{cells}\",\"a \"\"good\"\",\none\""),
            Self::PackedGrid => grid("", ["", ""]),
            Self::FramedGrid => format!("+-----+\n{}+-----+", grid(" ", ["| ", " |"])),
            Self::CsvGrid => grid(",", ["", ""]),
        }
    }
}

fn any_layout() -> impl Strategy<Value = Layout> {
    use Layout::*;
    select(vec![List, NumberedList, Csv, QuotedCsv, PackedGrid, FramedGrid, CsvGrid])
}

fn any_damage() -> impl Strategy<Value = Damage> {
    prop_oneof![
        (any::<Index>(), select(vec!['o', 'l', '?', 'é']))
            .prop_map(|(at, bad)| Damage::Replace(at, bad)),
        (any::<Index>(), select(vec!['.', '7', 'o'])).prop_map(|(at, bad)| Damage::Insert(at, bad)),
        any::<Index>().prop_map(Damage::Delete),
        (3..9usize).prop_map(Damage::Truncate),
    ]
}

fn any_title() -> impl Strategy<Value = String> {
    prop_oneof![
        "[A-Z][a-w]{2,9}(,? [a-w]{2,9}){0,9}[.:!?]?( #?[0-9]{1,4})?",
        "(Grid |Puzzle #|No\\. |Cage |#|)[0-9]{1,6}[.:)]?",
        "20[0-9]{2}-[01][0-9]-[0-3][0-9]( [01][0-9]:[0-5][0-9])?",
        "(---|-{9,30}|={3,30}|\\*\\*\\*) (Easy|[1-9]{1,2}) (---|===|\\*\\*\\*)",
        "(Time: 2\\.1 ms|Is r5c5=3\\?|\\[Hard\\]|SE 7\\.2|https://example\\.org/12|数独 3)",
    ]
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn every_puzzle_is_read_or_reported_in_its_place(
        layout in any_layout(),
        puzzles in prop::collection::vec(
            (prop::option::of(any_title()), select(vec![PUZZLE, HARDER, HARDEST]), prop::option::of(any_damage())),
            1..6,
        ),
    ) {
        let is_table = matches!(layout, Layout::Csv | Layout::QuotedCsv);
        let mut text = String::from(if is_table { "id,puzzle,note\n" } else { "" });
        for (number, (title, cells, damage)) in (1..).zip(&puzzles) {
            let mut rows = Vec::from_iter((0..9).map(|row| cells[9 * row..][..9].chars().collect()));
            damage.iter().for_each(|damage| damage.apply(&mut rows));
            // With only a gap between them, two truncated grids could add up to one whole grid.
            let is_truncated = matches!(damage, Some(Damage::Truncate(_)));
            text.extend(title.iter().map(|title| format!("{title}\n")));
            text += &(layout.write(number, &rows) + if is_truncated { "\nThe end\n" } else { "\n" });
        }
        let found = Reader::new(text.as_bytes()).map(|result| Some(line::write(&result.ok()?.givens)));
        let expected = puzzles.iter().map(|(_, cells, damage)| damage.is_none().then(|| cells.to_string()));
        prop_assert_eq!(Vec::from_iter(found), Vec::from_iter(expected), "{}", text);
    }
}
