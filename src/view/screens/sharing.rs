//! What has been copied. Some terminals ignore the request, so it is shown too, with no frame to select.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use crate::config::Role;
use crate::formats::Format;
use crate::model::Model;
use crate::model::library::CopyFormat;
use crate::model::screens::SelectList;
use crate::view::canvas::Canvas;
use crate::view::layout::Layout;
use crate::view::{Appearance, words};

const ADVICE: &str = "If your terminal does not pass it to the clipboard, select it here.";

pub fn draw(
    shares: &SelectList<CopyFormat>,
    model: &Model,
    appearance: &Appearance,
    layout: &Layout,
    canvas: &mut Canvas,
) {
    let tab = |share: &CopyFormat| {
        let name = match share {
            CopyFormat::Line => " Puzzle ",
            CopyFormat::Grid => " Grid ",
            CopyFormat::Position => " Position ",
        };
        Span::styled(
            name,
            if share == shares.selected() {
                appearance.theme.chip(Role::Cursor).bold()
            } else {
                appearance.theme.ink(Role::Muted)
            },
        )
    };
    let tabs = [Span::styled("Copied: ", appearance.theme.ink(Role::Accent).bold())]
        .into_iter()
        .chain(shares.items().iter().map(tab));
    let area = layout.page.union(Rect { y: layout.footer.y - 1, ..layout.footer });
    let text = Format::share(*shares.selected(), &model.game().export());
    let rows = rows_within(&text, area.width.into());
    let is_whole =
        rows.iter().all(|row| row.len() <= area.width.into()) && rows.len() < area.height.into();
    let say = |text, role| words::wrap(text, area.width, appearance.theme.ink(role));

    let mut lines = vec![Line::from_iter(tabs)];
    if !is_whole {
        lines.extend(say("A larger window shows it whole.", Role::Warning));
    }
    lines.extend((rows.len() + 4 < area.height.into()).then(Line::default));
    lines.extend(rows.into_iter().map(|row| Line::styled(row, appearance.theme.ink(Role::Text))));
    if is_whole {
        lines.push(Line::default());
        lines.extend(say(ADVICE, Role::Muted));
    }
    Text::from(lines).render(area, canvas);
}

/// The lines of `text`. A puzzle's one line is cut into its nine rows if it is wider than `width`,
/// as those can be read back and other pieces could not.
fn rows_within(text: &str, width: usize) -> Vec<&str> {
    if text.contains('\n') || text.len() <= width {
        return text.lines().collect();
    }
    (0..9).filter_map(|row| text.get(9 * row..9 * row + 9)).collect()
}
