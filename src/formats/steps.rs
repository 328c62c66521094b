//! Steps, for people and for programs.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::model::board::{CandidateSet, CellSet};
use crate::model::engine::{Claim, Conclusion, Link, Step};

/// Numbered paragraphs. An argument with links has a line for each sentence, to be followed down the page.
pub fn write_text(steps: &[Step]) -> String {
    let mut text = String::new();
    for (number, step) in (1..).zip(steps) {
        let _ = write!(text, "\n{number:3}. {}.", step.technique.title);
        if step.evidence.links().next().is_none() {
            let _ = write!(text, " {}", step.text());
            continue;
        }
        for sentence in &step.evidence.reason {
            let _ =
                write!(text, "\n{:indent$}{}", "", sentence.text, indent = 5 + 2 * sentence.depth);
        }
    }
    text
}

/// One step as a JSON object.
pub fn to_json(step: &Step) -> Value {
    let (evidence, changed) = (&step.evidence, candidates(&step.conclusion.candidates()));
    let (place, remove) = match step.conclusion {
        Conclusion::Place(_) => (changed, json!([])),
        Conclusion::Remove(_) => (json!([]), changed),
    };
    let link = |link: Link| json!({ "if": claim(link.from), "then": claim(link.to) });
    json!({
        "technique": step.technique.name,
        "level": step.technique.level.number(),
        "text": step.text(),
        "place": place,
        "remove": remove,
        "houses": evidence.houses.iter().map(ToString::to_string).collect::<Value>(),
        "cells": cells(evidence.cells),
        "clues": cells(evidence.clues),
        "candidates": candidates(&evidence.candidates),
        "contrast": candidates(&evidence.contrast),
        "links": evidence.links().map(link).collect::<Value>(),
    })
}

fn cells(cells: CellSet) -> Value {
    cells.iter().map(|cell| cell.to_string()).collect()
}

fn candidates(candidates: &CandidateSet) -> Value {
    let marks = candidates.iter();
    marks
        .map(|mark| json!({ "cell": mark.cell.to_string(), "digit": mark.digit.index() + 1 }))
        .collect()
}

fn claim(claim: Claim) -> Value {
    json!({ "candidates": candidates(&claim.candidates()), "true": claim.holds })
}
