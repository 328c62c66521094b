//! What forums, mail, editors and source code put round a line of a puzzle.

const CODE_TAGS: [&str; 4] = ["[code]", "[/code]", "[CODE]", "[/CODE]"];

/// No line of a puzzle is longer, even with all its candidates. A longer one is a document.
const LONGEST: usize = 1000;

/// `text` without its markup, if it has any.
pub fn strip(text: &str) -> Option<String> {
    if text.len() > LONGEST || !text.contains(['>', '<', '[', '=', '…']) {
        return None;
    }
    let unquoted = text.trim_start_matches(['>', ' ']);
    let unremarked = unquoted.split_once(" <-").map_or(unquoted, |(cells, _remark)| cells);
    let untagged =
        CODE_TAGS.iter().fold(unassigned(unremarked).to_owned(), |text, tag| text.replace(tag, ""));
    // Word processors make one symbol of three blanks.
    Some(untagged.replace('…', "...")).filter(|bare| bare != text)
}

/// `board = [[5, 3, 0, …` from its first cell.
fn unassigned(text: &str) -> &str {
    let array = text.split_once(" = ").filter(|(name, value)| {
        name.starts_with(char::is_alphabetic) && value.starts_with(['[', '{'])
    });
    array.map_or(text, |(_, value)| value.trim_start_matches(['[', '{']))
}
