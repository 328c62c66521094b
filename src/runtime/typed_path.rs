//! A file name that was typed or dropped into the game, so that no shell has expanded it.

use std::path::PathBuf;

use percent_encoding::percent_decode_str;

/// The file that `typed` names: plainly, in quotes, with a shell's escapes, or as a `file://` URI.
///
/// A backslash is an escape in a shell but a separator on Windows. So the name is unescaped only if
/// that gives a file which exists, and the name as typed does not.
pub fn resolve(typed: &str) -> PathBuf {
    let typed = typed.trim();
    let unquoted = expand(typed.trim_matches(['\'', '"']));
    let unescaped = shlex::split(typed).map(|words| expand(&words.join(" ")));
    let mut readings = [expand(typed), unquoted.clone()].into_iter().chain(unescaped);
    readings.find(|path| path.exists()).unwrap_or(unquoted)
}

/// Expands a `file://` URI or a leading `~/`.
fn expand(name: &str) -> PathBuf {
    if let Some(path) = name.strip_prefix("file://localhost").or(name.strip_prefix("file://")) {
        // A URI has a slash before a Windows drive letter.
        let path = path.strip_prefix('/').filter(|_| cfg!(windows)).unwrap_or(path);
        return percent_decode_str(path).decode_utf8_lossy().as_ref().into();
    }
    let in_home =
        name.strip_prefix("~/").and_then(|rest| Some(etcetera::home_dir().ok()?.join(rest)));
    in_home.unwrap_or_else(|| name.into())
}
