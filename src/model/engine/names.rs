//! Names as people type them.

/// The test of whether a name is the one that `typed` spells. Letter case, `-`, `_` and spaces, and
/// "colour" against "color" make no difference.
pub fn name_matcher(typed: &str) -> impl Fn(&str) -> bool {
    let wanted = normalize(typed);
    move |name| normalize(name) == wanted
}

fn normalize(text: &str) -> String {
    text.to_lowercase().replace(['-', '_', ' '], "").replace("colour", "color")
}
