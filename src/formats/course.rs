//! The course: `assets/lessons.toml`, and the positions in `assets/drills.txt`.
//!
//! Both are built in and proved by tests, so a fault in either is a bug.

use std::sync::LazyLock;

use serde::Deserialize;

use super::hodoku;
use crate::model::engine::{Level, Progress, Puzzle, Technique, ladder};
use crate::model::tutor::{Course, Exercise, Lesson};

const LESSONS: &str = include_str!("../../assets/lessons.toml");
const DRILLS: &str = include_str!("../../assets/drills.txt");

/// Between a drill's position and its technique. To the commands, the rest is then a remark.
const BEFORE_TECHNIQUE: &str = " # ";

/// The project's course.
pub static BUILT_IN: LazyLock<Course> = LazyLock::new(|| {
    let file: File = toml::from_str(LESSONS).expect("the lessons are well formed");
    Course(file.lesson.into_iter().map(read_lesson).collect())
});

#[derive(Deserialize)]
struct File {
    lesson: Vec<Entry>,
}

/// `assets/lessons.toml` describes each field.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Entry {
    name: String,
    title: Option<String>,
    level: Option<usize>,
    shows_notes: Option<bool>,
    what: String,
    why: String,
    how: String,
    example: String,
}

/// Writes the position at which `puzzle` first needs `technique`, or its start if it never does.
pub fn write_drill(technique: &Technique, puzzle: &Puzzle) -> String {
    let need = ladder::first_position_needing(puzzle, technique);
    let progress = need.as_ref().map_or_else(|| Progress::none(puzzle.givens()), Progress::to);
    hodoku::write(puzzle.givens(), &progress) + BEFORE_TECHNIQUE + technique.name
}

fn read_lesson(entry: Entry) -> Lesson {
    let technique = Technique::named(&entry.name).ok();
    let level =
        technique.map(|technique| technique.level).or(entry.level.and_then(Level::from_number));
    let drills = DRILLS.lines().filter_map(|line| line.split_once(BEFORE_TECHNIQUE));
    let [what, why, how] = [entry.what, entry.why, entry.how]
        .map(|text| text.split_whitespace().collect::<Vec<_>>().join(" "));
    Lesson {
        title: entry
            .title
            .or(technique.map(|technique| technique.title.into()))
            .unwrap_or_default(),
        shows_notes: entry.shows_notes.unwrap_or(level >= Some(Level::Medium)),
        drills: drills
            .filter(|&(_, name)| name == entry.name)
            .map(|(line, _)| read_study(line))
            .collect(),
        example: read_study(&entry.example),
        name: entry.name,
        technique,
        level,
        what,
        why,
        how,
    }
}

fn read_study(line: &str) -> Exercise {
    let (givens, progress) = hodoku::parse(line).expect("the positions are well formed");
    Exercise { givens, progress }
}
