//! Tables in the manual that must follow the code.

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
