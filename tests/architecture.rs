//! The shape of the code, as `docs/architecture.md` gives it.

use std::fs;
use std::path::Path;

/// Each may import only from those after it.
const LAYERS: [&str; 7] = ["cli", "runtime", "input", "view", "config", "formats", "model"];
const MODEL_LAYERS: [&str; 6] = ["screens", "tutor", "game", "library", "engine", "board"];

/// Fails on any line of code under `path` that has one of `forbidden`.
fn forbid(path: &Path, forbidden: &[impl AsRef<str>]) {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .for_each(|entry| forbid(&entry.unwrap().path(), forbidden));
    }
    for line in fs::read_to_string(path)
        .unwrap()
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"))
    {
        assert!(
            !forbidden.iter().any(|name| line.contains(name.as_ref())),
            "{}: {line}",
            path.display()
        );
    }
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
}

#[test]
fn the_model_is_pure() {
    let outside =
        ["crossterm", "ratatui", "std::fs", "std::io", "std::env", "std::thread", "std::process"];
    forbid(Path::new("src/model"), &outside);
    forbid(Path::new("src/model"), &["Instant", "SystemTime", "rand::rng(", "rand::random"]);
}
