//! Changing one setting in the contents of a config file, and no other byte.
//!
//! toml_edit finds where the value is, and the new one is spliced in. Printing the parsed document again
//! would change its line ends, and lose a byte order mark and any comment that is not UTF-8.

use std::ops::Range;

use toml_edit::Document;

use super::value::setting_to_toml;
use crate::model::engine::name_matcher;
use crate::model::{Preferences, Setting};

const BYTE_ORDER_MARK: char = '\u{feff}';

/// A file that cannot be edited safely, because it is not TOML or has a table in the setting's place.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the file has an error in it")]
pub struct InvalidFile;

/// `contents`, with `setting` given its value in `preferences`.
pub fn with_setting(
    contents: &[u8],
    setting: Setting,
    preferences: Preferences,
) -> Result<Vec<u8>, InvalidFile> {
    let (name, value) = (setting.to_string(), setting_to_toml(preferences, setting));
    let edit = |utf8: &[u8]| set_value(utf8, &name, &value);
    match contents {
        // Windows PowerShell writes UTF-16.
        [0xff, 0xfe, ..] => edit_utf16(contents, u16::from_le_bytes, u16::to_le_bytes, edit),
        [0xfe, 0xff, ..] => edit_utf16(contents, u16::from_be_bytes, u16::to_be_bytes, edit),
        _ => edit(contents),
    }
}

fn edit_utf16(
    contents: &[u8],
    decode: fn([u8; 2]) -> u16,
    encode: fn(u16) -> [u8; 2],
    edit: impl FnOnce(&[u8]) -> Result<Vec<u8>, InvalidFile>,
) -> Result<Vec<u8>, InvalidFile> {
    let (pairs, []) = contents.as_chunks() else { return Err(InvalidFile) };
    let units: Vec<u16> = pairs.iter().copied().map(decode).collect();
    let edited = edit(String::from_utf16(&units).map_err(|_| InvalidFile)?.as_bytes())?;
    Ok(String::from_utf8_lossy(&edited).encode_utf16().flat_map(encode).collect())
}

fn set_value(contents: &[u8], name: &str, value: &str) -> Result<Vec<u8>, InvalidFile> {
    let text = mask_invalid_bytes(contents);
    let document = Document::parse(text.as_str()).map_err(|_| InvalidFile)?;
    // A file may have the setting twice, in two spellings.
    let is_setting = name_matcher(name);
    let mut replacements = Vec::new();
    for (_, item) in document.iter().filter(|(key, _)| is_setting(key)) {
        let span = item.as_value().and_then(|old| old.span()).ok_or(InvalidFile)?;
        replacements.push((span, value.to_owned()));
    }
    if replacements.is_empty() {
        replacements.push(insertion(&document, &format!("{name} = {value}")));
    }
    let mut edited = contents.to_vec();
    for (span, new) in replacements.into_iter().rev() {
        edited.splice(span, new.bytes());
    }
    Ok(edited)
}

/// `contents` with a `?` for each byte that is not UTF-8, so that every other byte keeps its offset.
fn mask_invalid_bytes(contents: &[u8]) -> String {
    let chunks = contents.utf8_chunks();
    chunks.map(|chunk| chunk.valid().to_owned() + &"?".repeat(chunk.invalid().len())).collect()
}

/// Where to add `line` and what to add: after the last top-level value, or else before the first table.
fn insertion(document: &Document<&str>, line: &str) -> (Range<usize>, String) {
    let text = document.raw();
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let values = document.get_values();
    let last_value = values.iter().filter_map(|(_, value)| Some(value.span()?.end)).max();
    let offset = match last_value {
        Some(end) => text[end..].find('\n').map_or(text.len(), |rest| end + rest + 1),
        None => start_of_first_table(text),
    };
    let (before, after) = text.split_at(offset);
    let starts_line =
        before.trim_start_matches(BYTE_ORDER_MARK).is_empty() || before.ends_with('\n');
    let break_before = if starts_line { "" } else { line_end };
    let blank_line = if last_value.is_none() && !after.is_empty() { line_end } else { "" };
    (offset..offset, format!("{break_before}{line}{line_end}{blank_line}"))
}

/// The offset of the first table, counting the comments directly above it, or else the end of `text`.
fn start_of_first_table(text: &str) -> usize {
    let body = text.trim_start_matches(BYTE_ORDER_MARK);
    let mut offset = text.len() - body.len();
    let mut paragraph_start = offset;
    for line in body.split_inclusive('\n') {
        offset += line.len();
        match line.trim_start().chars().next() {
            None => paragraph_start = offset,
            Some('[') => return paragraph_start,
            Some(_) => {}
        }
    }
    text.len()
}
