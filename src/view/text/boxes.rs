//! Naming boxes by their position, because the board does not show their numbers.

use crate::model::board::Digit;

const POSITIONS: [&str; Digit::COUNT] = [
    "top left",
    "top middle",
    "top right",
    "middle left",
    "centre",
    "middle right",
    "bottom left",
    "bottom middle",
    "bottom right",
];

/// `text` with "box 1" as "the top left box", and "boxes 1 and 5" as "the top left and centre boxes".
///
/// The engine's sentences number the boxes, as solvers do in writing and as the commands print them.
pub fn name_by_position(text: &str) -> String {
    let (mut named, mut rest) = (String::new(), text);
    while let Some(start) = rest.find("box") {
        let noun = if rest[start..].starts_with("boxes") { "boxes" } else { "box" };
        named.push_str(&rest[..start]);
        rest = &rest[start + noun.len()..];
        let mut positions = String::new();
        let separators: &[&str] = if noun == "box" { &[] } else { &[", ", " and "] };
        while let Some((separator, position, after)) =
            next_number(rest, if positions.is_empty() { &[" "] } else { separators })
        {
            positions.extend([separator, position]);
            rest = after;
        }
        if !positions.is_empty() {
            named.extend(["the", &positions, " "]);
        }
        named.push_str(noun);
    }
    named + rest
}

/// If `text` starts with one of `separators` and a box's number: the separator, the box's position, and
/// the rest of the text.
fn next_number<'a>(
    text: &'a str,
    separators: &[&'static str],
) -> Option<(&'static str, &'static str, &'a str)> {
    separators.iter().find_map(|&separator| {
        let mut symbols = text.strip_prefix(separator)?.chars();
        let number = Digit::from_symbol(symbols.next()?)?;
        Some((separator, POSITIONS[number.index()], symbols.as_str()))
    })
}

#[cfg(test)]
mod tests {
    use super::name_by_position;

    #[test]
    fn numbered_boxes_are_named_and_other_words_are_left_alone() {
        assert_eq!(
            name_by_position("In box 1, 5 goes in boxes 2, 5 and 9, or in a box."),
            "In the top left box, 5 goes in the top middle, centre and bottom right boxes, or in a box."
        );
    }
}
