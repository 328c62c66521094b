//! The things that have a colour.

/// What a colour is for. `config.toml` describes each.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "`config.toml` describes each")]
pub enum Role {
    Starter,
    Correct,
    Incorrect,
    Note,
    StarterLit,
    CorrectLit,
    NoteLit,
    Cursor,
    NotesCursor,
    House,
    Equal,
    IncorrectCell,
    HintHouse,
    HintCell,
    Pattern,
    Contrast,
    Removal,
    Marked,
    Grid,
    Frame,
    Text,
    Muted,
    Accent,
    Success,
    Warning,
}

impl Role {
    /// The role that stands in for this one on a strongly coloured background.
    pub fn lit(self) -> Self {
        match self {
            Self::Starter => Self::StarterLit,
            Self::Correct => Self::CorrectLit,
            Self::Note => Self::NoteLit,
            other => other,
        }
    }
}
