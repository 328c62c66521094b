//! A puzzle being typed in, and what it is so far.

use ratatui::text::Span;

use crate::config::Role;
use crate::model::Model;
use crate::model::engine::Diagnosis;
use crate::view::board::Scene;
use crate::view::canvas::Canvas;
use crate::view::layout::Layout;
use crate::view::overlay::HintOverlay;
use crate::view::passage::PagedText;
use crate::view::{Appearance, words};

const HOW: &str =
    "Type it row by row: a digit, or 0, a dot or Space for a blank. Backspace goes back.";

pub fn draw(model: &Model, appearance: &Appearance, layout: &Layout, canvas: &mut Canvas) {
    let draft = model.draft();
    let count = draft.board.placements().count();
    let aside = Span::styled(format!("{count} typed"), appearance.theme.ink(Role::Muted));
    let passage = PagedText::new("Type in", aside, appearance);
    let (passage, cells) = match draft.diagnosis {
        _ if count == 0 => (passage, None),
        None => (passage.title(Role::Muted, "Checking..."), None),
        Some(Diagnosis::Valid(_)) if draft.board.is_full() => {
            (passage.title(Role::Warning, "No empty cell"), None)
        }
        Some(Diagnosis::Valid(level)) => {
            let detail = format!("Its level is {}. {{confirm}} plays it.", words::level(level));
            (passage.title(Role::Success, "One solution").go_on(Role::Text, detail), None)
        }
        Some(Diagnosis::Invalid(flaw, cells)) => {
            let (headline, detail) = words::flaw(flaw, cells, "the lit cells");
            (passage.title(Role::Warning, headline).go_on(Role::Text, detail), Some(cells))
        }
    };
    passage.say(Role::Muted, HOW).draw_start(model, layout.panel, canvas);
    let overlay = cells.filter(|cells| !cells.is_empty()).map(HintOverlay::of_cells);
    Scene::of_draft(draft, model.assists()).showing(overlay).draw(appearance, layout, canvas);
}
