//! What the player has learnt, as lines of `seen LESSON` and `found LESSON`.

use crate::model::tutor::{LessonLogEntry, LessonProgress};

/// Reads the lines. Any other, which a later version or a power cut may leave, is passed over.
pub fn parse(text: &str) -> LessonProgress {
    let milestone = |line: &str| {
        let (event, lesson) = line.trim().split_once(' ')?;
        Some(LessonLogEntry(event.parse().ok()?, lesson.to_owned()))
    };
    text.lines().filter_map(milestone).collect()
}

/// Writes lines to add to a file. Each starts with its line break, so that one cut short spoils no other.
pub fn write(lesson_log: &[LessonLogEntry]) -> String {
    lesson_log.iter().map(|LessonLogEntry(event, lesson)| format!("\n{event} {lesson}")).collect()
}
