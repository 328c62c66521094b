//! Splits a line of a grid into its cells: at delimiters, by position, at spaces, or into characters.

const BARS: [char; 6] = ['|', '!', '│', '┃', '║', '¦'];

pub fn split_cells(text: &str) -> Vec<&str> {
    let text = without_row_word(text);
    split_fields(text).or_else(|| split_by_position(text)).unwrap_or_else(|| {
        let words: Vec<&str> = words(text).collect();
        let symbols = || words.iter().flat_map(|word| word.matches(|_| true));
        let is_packed = words.len() != 9 && (words.len() <= 4 || symbols().count() <= 12);
        if is_packed { symbols().collect() } else { words }
    })
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |symbol: char| {
        symbol.is_whitespace()
            || BARS.contains(&symbol)
            || matches!(symbol, ',' | ';' | ':' | '"' | '\'' | '[' | ']' | '{' | '}' | '(' | ')')
    };
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// A row of a spreadsheet or a table, with a delimiter between all cells. An empty field is a blank.
fn split_fields(text: &str) -> Option<Vec<&str>> {
    let has_nine_fields = |delimiters: &&[char]| text.matches(*delimiters).nth(7).is_some();
    let delimiters = [&[','][..], &[';'], &['\t'], &BARS].into_iter().find(has_nine_fields)?;
    let is_table = delimiters == BARS;
    let mut text = text.trim_matches(' ');
    if is_table && text.matches(BARS).count() > 8 {
        text = text.strip_prefix(BARS).unwrap_or(text);
        text = text.strip_suffix(BARS).unwrap_or(text);
    }
    let fields: Vec<&str> = text
        .split(delimiters)
        .map(|field| field.trim().trim_matches(['"', '\'', '[', ']', '{', '}', '(', ')', ';', ' ']))
        .collect();
    let has_doubled_bars = is_table && fields.len() > 10;
    let has_grouped_cells = fields.iter().any(|field| field.contains(' '));
    (!has_doubled_bars && !has_grouped_cells).then_some(fields)
}

/// A row whose blanks are spaces, so that only its position says which cell a digit is in.
fn split_by_position(text: &str) -> Option<Vec<&str>> {
    let parts: Vec<&str> = text.split(BARS).collect();
    let (label, segments, width) = match parts[..] {
        [whole] if matches!(whole.len(), 9 | 17) => ("", &parts[..], whole.len()),
        [_, middle, _] => ("", &parts[..], middle.len()),
        [label, first, middle, last, end] if first.len() == last.len() && end.trim().is_empty() => {
            (label.trim(), &parts[1..4], middle.len())
        }
        _ => return None,
    };
    let (mut cells, per_segment) = (vec![""; 9], 9 / segments.len());
    for (index, text) in segments.iter().enumerate() {
        for (offset, digit) in text.match_indices(|symbol| symbol != ' ') {
            // With no outer frame, the first box may be indented, so it is measured from its right.
            let offset =
                if index == 0 { (offset + width).checked_sub(text.len())? } else { offset };
            let cell = &mut cells[per_segment * index..][..per_segment];
            let cell = cell.get_mut((per_segment * offset).checked_div(width)?)?;
            *cell =
                (cell.is_empty() && matches!(digit.as_bytes(), [b'1'..=b'9'])).then_some(digit)?;
        }
    }
    cells.splice(..0, Some(label).filter(|label| !label.is_empty()));
    Some(cells)
}

/// Leaves only the number of a label such as `r1` or `Row 1`.
fn without_row_word(text: &str) -> &str {
    let rest =
        ["Row ", "row ", "R", "r"].iter().find_map(|word| text.trim_start().strip_prefix(word));
    rest.filter(|rest| matches!(rest.as_bytes(), [b'0'..=b'9', b' ' | b':' | b'|' | b',', ..]))
        .unwrap_or(text)
}
