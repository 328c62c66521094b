//! The shape of the code, as `docs/architecture.md` gives it.

use std::fs;
use std::path::Path;

/// Each may import only from those after it.
const LAYERS: [&str; 7] = ["cli", "runtime", "input", "view", "config", "formats", "model"];
const MODEL_LAYERS: [&str; 9] =
    ["update", "screens", "play", "controls", "tutor", "game", "library", "engine", "board"];

/// Fails on any code under `path` that names one of the `forbidden` paths.
fn forbid(path: &Path, forbidden: &[impl AsRef<str>]) {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .for_each(|entry| forbid(&entry.unwrap().path(), forbidden));
    }
    let text = fs::read_to_string(path).unwrap();
    let code: String = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    for name in forbidden {
        assert!(!names(&code, name.as_ref()), "{} names {}", path.display(), name.as_ref());
    }
}

/// Whether `code` has `path`, either whole or as `module::{…, item, …}`.
fn names(code: &str, path: &str) -> bool {
    let (module, item) = path.rsplit_once("::").unwrap_or_default();
    let opening = format!("{module}::{{");
    let lists = code.split(&opening).skip(1).filter_map(|rest| rest.split(';').next());
    let mut words = lists.flat_map(|list| list.split([' ', ',', ':', '{', '}']));
    code.contains(path) || !module.is_empty() && words.any(|word| word == item)
}

#[test]
fn a_path_is_found_in_a_list_too() {
    assert!(names("use std::{fmt, fs::File};", "std::fs"));
    assert!(!names("use std::{fmt, ops}; let fs = 1;", "std::fs"));
}

#[test]
fn imports_point_one_way() {
    for (folder, module, layers) in
        [("src", "crate", &LAYERS[..]), ("src/model", "crate::model", &MODEL_LAYERS)]
    {
        for (depth, layer) in layers.iter().enumerate() {
            let above: Vec<String> =
                layers[..depth].iter().map(|above| format!("{module}::{above}")).collect();
            forbid(&Path::new(folder).join(layer), &above);
        }
    }
    // This would be a way round the above.
    forbid(Path::new("src"), &["super::super"]);
    forbid(Path::new("src/formats"), &["crate::model::screens"]);
}

#[test]
fn only_update_sees_the_whole_model_and_no_screen_imports_another() {
    for part in &MODEL_LAYERS[1..] {
        forbid(&Path::new("src/model").join(part), &["crate::model::Model"]);
    }
    for entry in fs::read_dir("src/model/screens").unwrap() {
        forbid(&entry.unwrap().path(), &["use super", "crate::model::screens"]);
    }
}

#[test]
fn the_model_is_pure() {
    let outside =
        ["crossterm", "ratatui", "std::fs", "std::io", "std::env", "std::thread", "std::process"];
    let clocks = ["Instant", "SystemTime", "::now(", "TimeZone::system"];
    for forbidden in [&outside[..], &clocks, &["rayon", "rand::rng(", "rand::random"]] {
        forbid(Path::new("src/model"), forbidden);
    }
}

#[test]
fn only_the_runtime_knows_the_system() {
    for layer in LAYERS.iter().filter(|&&layer| layer != "runtime") {
        forbid(&Path::new("src").join(layer), &["cfg(unix)", "std::os", "rustix", "signal_hook"]);
    }
}
