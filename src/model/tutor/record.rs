//! What the player has learnt.

use std::collections::HashMap;

use super::Lesson;

/// Something that a player does in a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Feat {
    /// They opened it.
    Seen,
    /// They solved a drill with no hint and no false move.
    Found,
}

/// A feat, and the name of its lesson.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Milestone(pub Feat, pub String);

/// How often each milestone has been passed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record(HashMap<Milestone, usize>);

impl Record {
    /// How often `feat` was done in `lesson`.
    pub fn count(&self, feat: Feat, lesson: &Lesson) -> usize {
        self.0.get(&Milestone(feat, lesson.name.clone())).copied().unwrap_or(0)
    }

    /// Counts `milestone` once more.
    pub fn add(&mut self, milestone: Milestone) {
        *self.0.entry(milestone).or_default() += 1;
    }
}

impl FromIterator<Milestone> for Record {
    fn from_iter<I: IntoIterator<Item = Milestone>>(milestones: I) -> Self {
        let mut record = Self::default();
        milestones.into_iter().for_each(|milestone| record.add(milestone));
        record
    }
}
