//! Which lessons the player has opened, and how many drills they have solved.

use std::collections::HashMap;

use super::Lesson;

/// Something that a player does in a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum LessonEvent {
    /// They opened it.
    Seen,
    /// They solved a drill with no hint and no false move.
    #[strum(serialize = "found")]
    SolvedDrill,
}

/// An event, and the name of the lesson that it happened in.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LessonLogEntry(pub LessonEvent, pub String);

/// How often each event has happened in each lesson.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LessonProgress(HashMap<LessonLogEntry, usize>);

impl LessonProgress {
    /// How often `event` has happened in `lesson`.
    pub fn count(&self, event: LessonEvent, lesson: &Lesson) -> usize {
        self.0.get(&LessonLogEntry(event, lesson.name.clone())).copied().unwrap_or(0)
    }

    /// Counts `entry` once more.
    pub fn add(&mut self, entry: LessonLogEntry) {
        *self.0.entry(entry).or_default() += 1;
    }
}

impl FromIterator<LessonLogEntry> for LessonProgress {
    fn from_iter<I: IntoIterator<Item = LessonLogEntry>>(entries: I) -> Self {
        let mut record = Self::default();
        entries.into_iter().for_each(|entry| record.add(entry));
        record
    }
}
