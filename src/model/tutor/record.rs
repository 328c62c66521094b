//! What the player has learnt.

use std::collections::HashMap;

use super::Lesson;

/// Something that a player does in a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum LessonEvent {
    /// They opened it.
    Seen,
    /// They solved a drill with no hint and no false move.
    Found,
}

/// A feat, and the name of its lesson.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LessonLogEntry(pub LessonEvent, pub String);

/// How often each milestone has been passed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record(HashMap<LessonLogEntry, usize>);

impl Record {
    /// How often `event` was done in `lesson`.
    pub fn count(&self, event: LessonEvent, lesson: &Lesson) -> usize {
        self.0.get(&LessonLogEntry(event, lesson.name.clone())).copied().unwrap_or(0)
    }

    /// Counts `milestone` once more.
    pub fn add(&mut self, milestone: LessonLogEntry) {
        *self.0.entry(milestone).or_default() += 1;
    }
}

impl FromIterator<LessonLogEntry> for Record {
    fn from_iter<I: IntoIterator<Item = LessonLogEntry>>(lesson_log: I) -> Self {
        let mut record = Self::default();
        lesson_log.into_iter().for_each(|milestone| record.add(milestone));
        record
    }
}
