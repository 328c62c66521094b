//! Names as people type them.

/// Whether `typed` spells `name`. Letter case, `-`, `_` and spaces, and "colour" against "color" make
/// no difference.
pub fn spells(typed: &str, name: &str) -> bool {
    let plain =
        |text: &str| text.to_lowercase().replace(['-', '_', ' '], "").replace("colour", "color");
    plain(typed) == plain(name)
}
