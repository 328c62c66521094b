//! What the player has learnt, as lines of `seen LESSON` and `found LESSON`.

use crate::model::tutor::{LessonLogEntry, LessonProgress};

/// Reads the log. Unknown lines, which a later version or a power cut may leave, are skipped.
pub fn parse(text: &str) -> LessonProgress {
    let parse_entry = |line: &str| {
        let (event, lesson) = line.trim().split_once(' ')?;
        Some(LessonLogEntry(event.parse().ok()?, lesson.to_owned()))
    };
    text.lines().filter_map(parse_entry).collect()
}

/// Writes lines to append to the log. Each starts with a line break, so that a truncated line does
/// not corrupt the next.
pub fn write(lesson_log: &[LessonLogEntry]) -> String {
    lesson_log.iter().map(|LessonLogEntry(event, lesson)| format!("\n{event} {lesson}")).collect()
}
