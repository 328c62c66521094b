//! Removes what forums, mail, word processors and source code put around a puzzle.

use std::borrow::Cow;

const CODE_TAGS: [&str; 9] =
    ["[code]", "[/code]", "[CODE]", "[/CODE]", "<pre>", "</pre>", "<code>", "</code>", "<br>"];

/// Word processors join three dots into an ellipsis, and source code has words for a blank.
const BLANKS: [(&str, &str); 3] = [("…", "..."), ("null", "."), ("None", ".")];

/// `text` without quoting, code tags, an arrow to a remark, or an assignment such as `board = [[`.
pub fn strip(text: &str) -> Cow<'_, str> {
    if !text.contains(['>', '<', '[', '=', '…']) {
        return text.into();
    }
    let is_quoted = text.trim_start().starts_with('>');
    let text = if is_quoted { text.trim_start_matches(['>', ' ']) } else { text };
    let text = text.split_once(" <-").map_or(text, |(cells, _remark)| cells);
    let assignment = text.split_once(" = ").filter(|(name, value)| {
        name.trim_start().starts_with(char::is_alphabetic)
            && name.len() < 60
            && value.starts_with(['[', '{'])
    });
    let text = assignment.map_or(text, |(_name, value)| value);
    let replacements = CODE_TAGS.map(|tag| (tag, "")).into_iter().chain(BLANKS);
    replacements.fold(text.into(), |text, (from, to)| {
        if text.contains(from) { text.replace(from, to).into() } else { text }
    })
}

/// Whether the whole line is a comment. `#12` numbers a puzzle instead, unless the rest of the line
/// has the length of a library line that has been commented out.
pub fn is_comment(text: &str) -> bool {
    const LIBRARY_LINE_LENGTH: usize = 165;
    let text = text.trim();
    let Some(rest) = text.strip_prefix('#') else { return text.starts_with("//") };
    let number = rest.split([' ', '\t', ',', ';', ':', ')']).next().unwrap_or_default();
    let is_numbered =
        number.trim_end_matches('.').parse::<u32>().is_ok() && rest.len() > number.len() + 40;
    !is_numbered || rest.len() == LIBRARY_LINE_LENGTH && rest.starts_with(&format!("{number} "))
}

/// `text` up to a `#` or `//` that begins a word. `#367` marks a cell, and so is kept.
pub fn without_comment(text: &str) -> &str {
    let starts_comment = |&(start, _): &(usize, &str)| {
        let (before, rest) = text.split_at(start);
        before.ends_with([' ', '\t'])
            && matches!(rest.as_bytes(), [b'/', b'/', ..] | [b'#'] | [b'#', ..=b'0' | b':'.., ..])
    };
    text.match_indices(['#', '/'])
        .find(starts_comment)
        .map_or(text, |(start, _)| &text[..start - 1])
}
