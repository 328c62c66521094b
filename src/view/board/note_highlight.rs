//! A note that is picked out: written on a colour of its own.

use ratatui::style::{Color, Style};

use super::overlay::CandidateRole;
use crate::config::Role;
use crate::model::game::MarkColor;
use crate::view::Appearance;

/// Why a note is picked out, the most important first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NoteHighlight {
    /// It has this part in an argument.
    CandidateRole(CandidateRole),
    /// The player has coloured it.
    MarkColor(MarkColor),
    /// It is of the digit in focus.
    Focus,
    /// A hint has ruled it out, and the player's notes do not show that.
    RuledOut,
}

impl NoteHighlight {
    /// With no colour, small digits are what tells the focus from the last of the player's colours.
    pub fn is_small(self, appearance: &Appearance) -> bool {
        self == Self::Focus && appearance.theme.is_mono()
    }

    /// With no colour, those that can meet each have an effect of their own.
    pub fn style(self, appearance: &Appearance) -> Style {
        let plain = Style::new().not_dim();
        let (role, plain) = match self {
            Self::CandidateRole(CandidateRole::Removal) => (Role::Removal, plain.reversed()),
            Self::CandidateRole(CandidateRole::Pattern) => {
                (Role::Pattern, plain.bold().underlined())
            }
            Self::CandidateRole(CandidateRole::Contrast) => (Role::Contrast, plain.bold().italic()),
            Self::RuledOut => {
                let background = appearance.theme.color(Role::IncorrectCell);
                return appearance.theme.text_style(Role::Incorrect).bg(background).crossed_out();
            }
            Self::MarkColor(color) => {
                let effects = [
                    plain.bold().underlined(),
                    plain.bold().italic(),
                    plain.crossed_out(),
                    plain.reversed(),
                ];
                (Role::of_mark_color(color)[0], effects[color as usize])
            }
            Self::Focus => (Role::Focus, plain.reversed()),
        };
        let text_style = if self == Self::Focus { Role::NoteLit } else { Role::Marked };
        if !appearance.theme.has_color() || appearance.theme.color(role) == Color::Reset {
            plain
        } else {
            appearance.theme.text_style(text_style).bg(appearance.theme.color(role)).bold()
        }
    }
}
