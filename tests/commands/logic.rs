//! `rate`, `explain`, `steps`, and `generate --technique`.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use super::{Home, printed, run};
use crate::support::*;

fn objects(arguments: &str) -> Vec<Value> {
    run(arguments).1.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn techniques(arguments: &str) -> Vec<String> {
    let object = objects(arguments).remove(0);
    let steps = object["steps"].as_array().unwrap().iter();
    steps.map(|step| step["technique"].as_str().unwrap().to_owned()).collect()
}

/// [`PUZZLE`] as a HoDoKu line, with `placed` in r1c2 and with `deleted` candidates.
fn position(placed: &str, deleted: &str) -> String {
    format!(":0000:x:{}:{deleted}::", PUZZLE.replacen('.', placed, 1))
}

#[test]
fn rate_gives_level_hardest_technique_and_rating() {
    let lines = [
        format!("{PUZZLE} 3 pointing 2.6"),
        format!("{HARDER} 5 xy-wing 4.2"),
        format!("{SOLUTION} 0 none 0.0"),
    ];
    assert_eq!(
        run(&format!("rate {PUZZLE} {HARDER} {SOLUTION}")),
        printed(0, &lines.each_ref().map(String::as_str))
    );
    assert_eq!(
        run(&format!("rate --se {HARDER}")),
        printed(0, &[&format!("{HARDER} 4.2 1.2 1.2")])
    );
    assert_eq!(
        objects(&format!("rate --json {HARDER}")),
        [
            json!({ "puzzle": HARDER, "level": 5, "technique": "xy-wing", "er": 4.2, "ep": 1.2, "ed": 1.2 })
        ]
    );
}

#[test]
fn explain_numbers_its_steps_and_its_json_has_the_same() {
    let almost = SOLUTION.replacen("51", "..", 1);
    let lines = [
        &almost,
        "  1. Full house. r1c1 is the last empty cell of column 1, which has every digit but 5. So r1c1 is 5.",
        "  2. Full house. r1c2 is the last empty cell of box 1, which has every digit but 1. So r1c2 is 1.",
    ];
    assert_eq!(run(&format!("explain {almost}")), printed(0, &lines));
    let step = &objects(&format!("explain --json {almost}"))[0]["steps"][1];
    assert_eq!(
        json!([step["technique"], step["place"], step["remove"], step["houses"], step["text"]]),
        json!(["full-house", [{ "cell": "r1c2", "digit": 1 }], [], ["box 1"], lines[2]["  2. Full house. ".len()..]])
    );
}

#[test]
fn steps_lists_forcing_chains_only_when_they_are_named() {
    let all = techniques(&format!("steps --json {HARDER}"));
    assert!(all.contains(&"pointing".into()) && all.contains(&"als-xz".into()));
    assert!(!all.contains(&"nishio".into()));
    let mut named = techniques(&format!("steps --json --technique Nishio,pointing {HARDER}"));
    named.dedup();
    assert_eq!(named, ["pointing", "nishio"]);
    let (status, _, errors) = run("steps --technique wing");
    assert!(status == 2 && errors.contains("expected one of full-house, "), "{errors}");
}

#[test]
fn a_position_is_taken_from_where_it_stands() {
    let from_start = techniques(&format!("explain --json {PUZZLE}"));
    assert_eq!(
        techniques(&format!("explain --json {}", position("+1", ""))).len(),
        from_start.len() - 1
    );
    let naked_singles = |deleted: &str| {
        let home = Home::new().with("position.txt", position(".", deleted));
        home.run("steps --technique naked-single position.txt").1.contains("So r1c2 is 1.")
    };
    assert_eq!([naked_singles("412"), naked_singles("412 612")], [false, true]);
}

#[test]
fn what_is_not_a_puzzle_gets_its_verdict_and_status_1() {
    let (wrong, clashing) = (PUZZLE.replacen('.', "4", 1), PUZZLE.replacen('.', "5", 1));
    for command in ["rate", "explain", "steps"] {
        for (input, verdict) in [
            (position("+4", ""), format!("{wrong} unsolvable")),
            (position(".", "112"), format!("{PUZZLE} unsolvable")),
            (clashing.clone(), format!("{clashing} conflict: 5 is repeated in box 1")),
            (".".repeat(81), format!("{} multiple", ".".repeat(81))),
        ] {
            assert_eq!(run(&format!("{command} {input}")), printed(1, &[&verdict]));
        }
    }
    assert_eq!(
        objects(&format!("explain --json {wrong}")),
        [json!({ "puzzle": wrong, "steps": [], "verdict": "unsolvable", "detail": null })]
    );
}

#[test]
fn steps_that_hold_in_every_solution_are_listed_for_a_board_with_several() {
    let (status, output, _) =
        run(&format!("steps --technique full-house 12345678{}", ".".repeat(73)));
    assert!(
        status == 1 && output.contains("multiple\n  1. Full house. r1c9 is the last"),
        "{output}"
    );
}

#[test]
fn an_answer_is_printed_while_a_slower_one_is_still_being_worked_out() {
    let mut child = Home::new().start("rate --se --threads 1");
    let list = format!("{PUZZLE}\n{}", format!("{HARDEST}\n").repeat(500));
    child.stdin.take().unwrap().write_all(list.as_bytes()).unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!((&first[..81], child.try_wait().unwrap()), (PUZZLE, None));
    // Nothing reads its output now, which calls the rest off.
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_documented_command_makes_the_drills_and_the_other_commands_read_them() {
    let drills =
        include_str!("../../assets/drills.txt").lines().filter(|line| line.ends_with("# w-wing"));
    let drills: Vec<&str> = drills.take(3).collect();
    assert_eq!(
        run("generate -n 3 --technique w-wing --symmetry none --seed 1 --to drill"),
        printed(0, &drills)
    );
    let explained = Home::new().with("drills.txt", drills.join("\n")).run("explain drills.txt").1;
    assert_eq!(explained.matches("  1. W-Wing.").count(), 3);
}

#[test]
fn generate_makes_a_puzzle_for_a_technique_at_that_techniques_level() {
    let made = objects("generate --technique skyscraper --seed 1 --json").remove(0);
    assert_eq!(made["level"], 5);
    assert!(
        techniques(&format!("explain --json {}", made["puzzle"].as_str().unwrap()))
            .contains(&"skyscraper".into())
    );
}
