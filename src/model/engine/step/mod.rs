//! A solving step: the technique, the evidence for it, and its conclusion.

mod conclusion;
mod evidence;
mod link;
pub(super) mod phrase;
pub(super) mod wording;

pub use conclusion::Conclusion;
pub use evidence::{Evidence, Sentence};
pub use link::{Claim, Link, LinkReason};

use super::techniques::Pattern;
use super::{Position, Technique};

/// One application of a technique to a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The technique that found it.
    pub technique: &'static Technique,
    /// The pattern and the argument.
    pub evidence: Evidence,
    /// The placement or the eliminations.
    pub conclusion: Conclusion,
}

impl Step {
    pub(super) fn new(
        technique: &'static Technique,
        pattern: &dyn Pattern,
        position: &Position,
    ) -> Self {
        Self { technique, evidence: pattern.explain(position), conclusion: pattern.conclusion() }
    }

    /// The whole reason, as one paragraph.
    pub fn text(&self) -> String {
        let sentences = self.evidence.reason.iter().map(|sentence| sentence.text.as_str());
        sentences.collect::<Vec<_>>().join(" ")
    }
}
