//! The sizes of board, and where each cell, line and note falls on them.

use ratatui::layout::{Position, Rect, Size};

use crate::model::board::{Cell, Digit};

/// How large the cells are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellSize {
    /// 7x3, notes in a 3x3 square, a line between all cells.
    Large,
    /// 5x3, notes in a 3x3 square.
    Tall,
    /// 5x2, notes 1 to 5 above 6 to 9.
    Standard,
    /// 3x1, with no room for notes.
    Compact,
    /// 2x1, to leave room for text on the smallest screens.
    Tight,
}

/// What runs across the board at one offset along an axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridLine {
    /// The top or left edge.
    First,
    /// The line between two boxes.
    Heavy,
    /// The line between two cells of a box.
    Thin,
    /// The bottom or right edge.
    Last,
    /// No line: the inside of a cell.
    None,
}

/// Nine cells in a row or a column, and the lines between them.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub cell: u16,
    pub has_thin_lines: bool,
}

impl Axis {
    /// Where the cell at `index` begins.
    pub fn start(self, index: usize) -> u16 {
        let index = index as u16;
        let lines_before = if self.has_thin_lines { index } else { index / 3 };
        1 + index * self.cell + lines_before
    }

    /// What lies at each offset, from edge to edge.
    pub fn lines(self) -> impl Iterator<Item = GridLine> {
        (0..9)
            .flat_map(move |index| {
                let before = match index {
                    0 => Some(GridLine::First),
                    3 | 6 => Some(GridLine::Heavy),
                    _ => self.has_thin_lines.then_some(GridLine::Thin),
                };
                before.into_iter().chain(std::iter::repeat_n(GridLine::None, self.cell.into()))
            })
            .chain([GridLine::Last])
    }
}

impl CellSize {
    pub fn across(self) -> Axis {
        match self {
            Self::Large => Axis { cell: 7, has_thin_lines: true },
            Self::Tall | Self::Standard => Axis { cell: 5, has_thin_lines: true },
            Self::Compact => Axis { cell: 3, has_thin_lines: false },
            Self::Tight => Axis { cell: 2, has_thin_lines: false },
        }
    }

    pub fn down(self) -> Axis {
        match self {
            Self::Large => Axis { cell: 3, has_thin_lines: true },
            Self::Tall => Axis { cell: 3, has_thin_lines: false },
            Self::Standard => Axis { cell: 2, has_thin_lines: false },
            Self::Compact | Self::Tight => Axis { cell: 1, has_thin_lines: false },
        }
    }

    /// The board's size, edges included. A tenth cell would begin just past it.
    pub fn size(self) -> Size {
        Size::new(self.across().start(9), self.down().start(9))
    }

    /// Whether each note has a place in its cell.
    pub fn shows_notes(self) -> bool {
        !matches!(self, Self::Compact | Self::Tight)
    }

    /// Whether rows are parted by underlining, for want of a row to spend on a line.
    pub fn underlines_rows(self) -> bool {
        matches!(self, Self::Tall | Self::Standard)
    }

    /// The inside of `cell`, on a board whose corner is at `origin`.
    pub fn cell_area(self, origin: Position, cell: Cell) -> Rect {
        let (across, down) = (self.across(), self.down());
        Rect::new(
            origin.x + across.start(cell.column()),
            origin.y + down.start(cell.row()),
            across.cell,
            down.cell,
        )
    }

    /// The same with the lines around it, so that no click on the board falls between two cells.
    pub fn click_area(self, origin: Position, cell: Cell) -> Rect {
        let Rect { x, y, .. } = self.cell_area(origin, cell);
        let right = origin.x + self.across().start(cell.column() + 1);
        Rect::new(x, y, right - x, origin.y + self.down().start(cell.row() + 1) - y)
    }

    /// A place in a cell that no digit and no note ever takes.
    pub fn spare_position(self) -> Position {
        match self {
            Self::Large => Position::new(6, 2),
            Self::Tall => Position::new(3, 2),
            Self::Standard => Position::new(4, 1),
            Self::Compact | Self::Tight => Position::ORIGIN,
        }
    }

    /// Where in a cell its digit stands.
    pub fn digit_position(self) -> Position {
        Position::new(self.across().cell / 2, (self.down().cell - 1) / 2)
    }

    /// Where in a cell the note `digit` always stands.
    pub fn note_position(self, digit: Digit) -> Option<Position> {
        let index = digit.index() as u16;
        match self {
            Self::Large => Some(Position::new(1 + index % 3 * 2, index / 3)),
            Self::Tall => Some(Position::new(index % 3 * 2, index / 3)),
            Self::Standard => Some(Position::new(index % 5, index / 5)),
            Self::Compact | Self::Tight => None,
        }
    }
}
