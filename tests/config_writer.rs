//! Writing one setting to a `config.toml`, and leaving the rest of the file alone.

use std::fs;

use ninefold::config::{BUILT_IN, InvalidFile, with_setting};
use ninefold::model::{Preferences, Setting, ThemeName};
use ninefold::runtime::config_writer::save_setting;
use strum::VariantArray;
use tempfile::tempdir;

use crate::support::*;

const LIGHT: Preferences = Preferences { theme: ThemeName::Light, ..PREFERENCES };

fn with_light_theme(contents: impl AsRef<[u8]>) -> Result<Vec<u8>, InvalidFile> {
    with_setting(contents.as_ref(), Setting::Theme, LIGHT)
}

fn check(cases: &[(&str, &str)]) {
    for (old, new) in cases {
        assert_eq!(String::from_utf8(with_light_theme(old).unwrap()).unwrap(), *new);
    }
}

#[test]
fn only_the_value_changes() {
    check(&[
        ("# a\ntheme  =  'dark'  # b\nclock=false", "# a\ntheme  =  \"light\"  # b\nclock=false"),
        ("\u{feff}THEME = 'dark'\r\n# é\n", "\u{feff}THEME = \"light\"\r\n# é\n"),
        ("theme = 'mono'\n'Theme' = 'dark'\n", "theme = \"light\"\n'Theme' = \"light\"\n"),
    ]);
    let edited = with_setting(b"Clear_Notes = false", Setting::ClearNotes, PREFERENCES);
    assert_eq!(edited.unwrap(), b"Clear_Notes = true");
}

#[test]
fn a_new_setting_goes_after_the_others_and_above_every_table() {
    check(&[
        ("", "theme = \"light\"\n"),
        ("# theme = 'dark'", "# theme = 'dark'\ntheme = \"light\"\n"),
        ("clock = true # a", "clock = true # a\ntheme = \"light\"\n"),
        ("clock = true\r\n\r\n[keys]\r\n", "clock = true\r\ntheme = \"light\"\r\n\r\n[keys]\r\n"),
        ("keys.undo = [\n'z',\n]\n# end\n", "keys.undo = [\n'z',\n]\ntheme = \"light\"\n# end\n"),
        ("# top\n\n# keys\n[keys]\n", "# top\n\ntheme = \"light\"\n\n# keys\n[keys]\n"),
        ("\u{feff}[keys]\nundo = 'z'", "\u{feff}theme = \"light\"\n\n[keys]\nundo = 'z'"),
    ]);
    let edited = with_setting(b"[keys]\nclock = 'z'\n", Setting::Clock, PREFERENCES);
    assert_eq!(edited.unwrap(), b"clock = true\n\n[keys]\nclock = 'z'\n");
}

#[test]
fn the_encoding_is_kept() {
    assert_eq!(with_light_theme(b"# \xe9\ntheme = 1").unwrap(), b"# \xe9\ntheme = \"light\"");
    for encode in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(encode));
        let edited = with_light_theme(utf16("\u{feff}theme = 'dark' # é"));
        assert_eq!(edited.unwrap(), utf16("\u{feff}theme = \"light\" # é"));
    }
}

#[test]
fn every_value_of_every_setting_reads_back() {
    for &setting in Setting::VARIANTS {
        for choice in PREFERENCES.choices(setting) {
            let edited = with_setting(b"", setting, choice.result).unwrap();
            let mut settings = settings();
            settings.overlay(str::from_utf8(&edited).unwrap()).unwrap();
            assert_eq!(settings.preferences, choice.result);
        }
    }
}

#[test]
fn a_missing_file_is_created_with_its_folder_and_a_later_edit_is_kept() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("ninefold/config.toml");
    save_setting(&path, Setting::Theme, LIGHT).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "theme = \"light\"\n");

    fs::write(&path, BUILT_IN).unwrap();
    save_setting(&path, Setting::Theme, LIGHT).unwrap();
    let changed = fs::read_to_string(&path).unwrap();
    let new_lines = changed.lines().zip(BUILT_IN.lines()).filter(|(new, old)| new != old);
    assert_eq!(Vec::from_iter(new_lines.map(|(new, _)| new)), ["theme = \"light\""]);
}

#[test]
fn a_file_that_is_invalid_or_read_only_is_left_alone() {
    for (text, is_read_only) in [("clock = ", false), ("[theme]", false), ("# mine", true)] {
        let folder = tempdir().unwrap();
        let path = folder.path().join("config.toml");
        fs::write(&path, text).unwrap();
        let mut permissions = path.metadata().unwrap().permissions();
        permissions.set_readonly(is_read_only);
        fs::set_permissions(&path, permissions).unwrap();
        assert!(save_setting(&path, Setting::Theme, LIGHT).is_err(), "{text}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_and_the_files_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempdir().unwrap();
    let [link, target] = ["config.toml", "dotfiles/sudoku.toml"].map(|it| folder.path().join(it));
    symlink("dotfiles/sudoku.toml", &link).unwrap();
    save_setting(&link, Setting::Theme, LIGHT).unwrap();
    fs::set_permissions(&target, fs::Permissions::from_mode(0o600)).unwrap();
    save_setting(&link, Setting::Clock, LIGHT).unwrap();

    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&target).unwrap(), "theme = \"light\"\nclock = true\n");
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}
