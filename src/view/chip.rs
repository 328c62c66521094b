//! A note that is picked out: written on a colour of its own.

use ratatui::style::Style;

use super::Appearance;
use super::overlay::Part;
use crate::config::Role;
use crate::model::game::MarkColor;

/// Why a note is picked out, the most important first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NoteHighlight {
    /// It has this part in an argument.
    Part(Part),
    /// The player has coloured it.
    MarkColor(MarkColor),
    /// It is of the digit in focus.
    Focus,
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
            Self::Part(Part::Removal) => (Role::Removal, plain.reversed()),
            Self::Part(Part::Pattern) => (Role::Pattern, plain.bold().underlined()),
            Self::Part(Part::Contrast) => (Role::Contrast, plain.bold().italic()),
            Self::MarkColor(tint) => {
                let effects = [
                    plain.bold().underlined(),
                    plain.bold().italic(),
                    plain.crossed_out(),
                    plain.reversed(),
                ];
                (Role::of_mark_color(tint)[0], effects[tint as usize])
            }
            Self::Focus => (Role::Focus, plain.reversed()),
        };
        let ink = if self == Self::Focus { Role::NoteLit } else { Role::Marked };
        if appearance.theme.is_mono() {
            plain
        } else {
            appearance.theme.ink(ink).bg(appearance.theme.color(role)).bold()
        }
    }
}
