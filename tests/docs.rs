//! The parts of the manual that must follow the code.

use std::fs;
use std::path::Path;

use ninefold::config::actions::{ActionGroup, TOPICS};
use ninefold::model::engine::{Level, TECHNIQUES};

#[test]
fn the_manual_lists_each_levels_techniques_in_order() {
    for level in Level::all() {
        let techniques = TECHNIQUES.iter().filter(|technique| technique.level == level);
        let names: Vec<String> =
            techniques.map(|technique| format!("`{}`", technique.name)).collect();
        let row = format!("| {} {level} | {} |", level.number(), names.join(", "));
        assert!(include_str!("../docs/techniques.md").contains(&row), "{row}");
    }
}

#[test]
fn the_manual_lists_every_command_with_its_default_keys() {
    for topic in &TOPICS {
        let row = |group: &ActionGroup| {
            let ranks = (0..).map(|rank| {
                let keys = group.bindings.iter().filter_map(|binding| binding.keys.get(rank));
                Vec::from_iter(keys.map(|key| format!("`{key}`"))).join(" ")
            });
            let names = group.bindings.iter().map(|binding| format!("`{}`", binding.name));
            let keys = Vec::from_iter(ranks.take_while(|keys| !keys.is_empty())).join(", ");
            format!("| {keys} | {} | {} |\n", group.description, Vec::from_iter(names).join(" "))
        };
        let table: String = topic.groups.iter().map(row).collect();
        assert!(
            include_str!("../docs/playing.md").contains(&format!("|---|\n{table}\n")),
            "{table}"
        );
    }
}

#[test]
fn every_file_that_the_manual_links_to_exists() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let manual = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = manual.filter(|path| path.is_file()).chain([root.join("README.md")]);
    for page in pages {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.is_empty() && !target.contains("://")) {
            assert!(page.with_file_name(target).exists(), "{target} in {}", page.display());
        }
    }
}
