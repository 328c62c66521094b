//! Where the board, the panel and the footer go, on a terminal of any size.

use ratatui::layout::{Margin, Rect, Size};

use crate::view::board::geometry::CellSize;

/// The smallest terminal that has a layout.
pub const SMALLEST: Size = Size::new(40, 15);

/// How much room there is beside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelKind {
    /// Enough for row numbers, and a panel with sentences in it.
    Wide,
    /// Only for figures. Level and clock go in the board's edge, and remarks below it.
    Narrow,
    /// All that there is goes to a text. Row numbers go in the board's edge.
    Reading,
}

/// The room for a text: its columns beside the board, or its rows below.
const FEWEST_TEXT_COLUMNS: u16 = 16;
const MOST_TEXT_COLUMNS: u16 = 48;
const FEWEST_TEXT_ROWS: u16 = 6;

/// The layouts, best first.
const CHOICES: [(CellSize, PanelKind); 6] = [
    (CellSize::Large, PanelKind::Wide),
    (CellSize::Tall, PanelKind::Wide),
    (CellSize::Standard, PanelKind::Wide),
    (CellSize::Tall, PanelKind::Narrow),
    (CellSize::Standard, PanelKind::Narrow),
    (CellSize::Compact, PanelKind::Narrow),
];

/// The parts of the screen.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub cell_size: CellSize,
    pub panel_kind: PanelKind,
    pub board: Rect,
    pub panel: Rect,
    /// Where screens without a board go: everything above `status`.
    pub page: Rect,
    /// The line above the footer. With no row to spare, that is the board's bottom edge.
    pub status: Rect,
    pub footer: Rect,
}

impl Layout {
    /// The best layout that fits `area`.
    pub fn fitting(area: Rect) -> Option<Self> {
        if area.height < SMALLEST.height {
            return None;
        }
        CHOICES
            .into_iter()
            .find_map(|(cell_size, panel_kind)| Self::new(area, cell_size, panel_kind))
    }

    /// This layout of `area`, with as much room for text as can be had. A wide one keeps its board
    /// where it is. A narrow one gives up the panel and, if it must, the size of its cells.
    pub fn for_reading(self, area: Rect) -> Self {
        if self.panel_kind == PanelKind::Wide {
            let width = (area.right() - self.panel.x).min(MOST_TEXT_COLUMNS);
            return Self { panel: Rect { width, ..self.panel }, ..self };
        }
        let mut scales =
            [self.cell_size, CellSize::Standard, CellSize::Compact, CellSize::Tight].into_iter();
        scales.find_map(|cell_size| self.with_text(area, cell_size)).unwrap_or(self)
    }

    fn with_text(self, area: Rect, cell_size: CellSize) -> Option<Self> {
        let (size, footer) = (cell_size.size(), Rect { y: area.bottom() - 1, ..self.footer });
        let spare_width = area.width.checked_sub(size.width + 1)?;
        let spare_height = area.height.checked_sub(size.height + 1)?;
        let mut board = Rect::from((area.as_position(), size));
        let panel = if spare_width >= FEWEST_TEXT_COLUMNS {
            Rect::new(
                board.right() + 1,
                area.y,
                spare_width.min(MOST_TEXT_COLUMNS),
                area.height - 1,
            )
        } else {
            board.x += spare_width / 2;
            Some(Rect::new(area.x, board.bottom(), area.width, spare_height))
                .filter(|_| spare_height >= FEWEST_TEXT_ROWS)?
        };
        Some(Self { cell_size, panel_kind: PanelKind::Reading, board, panel, footer, ..self })
    }

    fn new(area: Rect, cell_size: CellSize, panel_kind: PanelKind) -> Option<Self> {
        let (labels, gap, panel_width) = match panel_kind {
            PanelKind::Wide => (2, 2, 21),
            PanelKind::Narrow | PanelKind::Reading => (0, 1, 8),
        };
        let size = cell_size.size();
        let spare_width = area.width.checked_sub(labels + size.width + gap + panel_width)?;
        let spare_height = area.height.checked_sub(size.height + 1)?;

        // The board is in the very middle, unless that would push the panel off the screen.
        let x = area.x + ((area.width - size.width) / 2).min(labels + spare_width);
        let board = Rect::new(x, area.y + spare_height / 2, size.width, size.height);
        let footer_y = board.bottom() + spare_height.min(1);
        let status_span = if spare_height == 0 { board.inner(Margin::new(1, 0)) } else { area };
        Some(Self {
            cell_size,
            panel_kind,
            board,
            panel: Rect::new(board.right() + gap, board.y, panel_width, board.height),
            page: Rect::new(area.x, board.y, area.width, footer_y - 1 - board.y),
            status: Rect { y: footer_y - 1, height: 1, ..status_span },
            footer: Rect::new(area.x, footer_y, area.width, 1),
        })
    }
}
