//! File names that are typed or dropped into the game.

use std::fs;

use ninefold::runtime::files::read_typed;
use tempfile::TempDir;

use crate::support::*;

#[test]
fn a_name_may_be_plain_quoted_escaped_or_a_uri() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("Bob's é (1).sdk"), PUZZLE).unwrap();
    let folder = folder.path().display();
    for typed in [
        format!("{folder}/Bob's é (1).sdk"),
        format!("\"{folder}/Bob's é (1).sdk\" "),
        format!(r"'{folder}/Bob'\''s é (1).sdk'"),
        format!(r"{folder}/Bob\'s\ é\ \(1\).sdk "),
        format!("file://{folder}/Bob's%20%C3%A9%20(1).sdk\r\n"),
        format!("file://localhost{folder}/Bob%27s%20%C3%A9%20%281%29.sdk"),
    ] {
        assert_eq!(read_typed(&typed)[0].as_ref().map(|import| import.givens), Ok(board(PUZZLE)));
    }
}

#[test]
fn the_backslashes_of_a_windows_path_are_kept() {
    for typed in [r"C:\new\a b.sdk", r#""C:\new\a b.sdk""#] {
        assert_eq!(read_typed(typed), [Err(r"C:\new\a b.sdk: there is no such file".into())]);
    }
}
