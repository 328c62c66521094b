//! Matching a typed name against the names of levels, techniques and settings.

/// Returns a test of whether a name matches `typed`. It ignores letter case, `-`, `_` and spaces,
/// and treats "colour" as "color".
pub fn name_matcher(typed: &str) -> impl Fn(&str) -> bool {
    let wanted = normalize(typed);
    move |name| normalize(name) == wanted
}

fn normalize(text: &str) -> String {
    text.to_lowercase().replace(['-', '_', ' '], "").replace("colour", "color")
}
