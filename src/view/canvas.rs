//! What screens are drawn on. Anything clickable registers its area as it is drawn, so that the
//! mouse and the picture cannot disagree.

use std::ops::{Deref, DerefMut};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::model::Action;
use crate::model::board::Cell;

/// Something that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClickTarget {
    /// A cell of the board.
    Cell(Cell),
    /// The item at this index of the screen's list.
    Item(usize),
    /// A word or a digit that stands for a key.
    Action(Action),
}

/// A buffer, and the targets on it.
pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    targets: Vec<(Rect, ClickTarget)>,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer) -> Self {
        Self { buffer, targets: Vec::new() }
    }

    pub fn add_target(&mut self, area: Rect, target: ClickTarget) {
        self.targets.push((area, target));
    }

    /// The target that was drawn last at `position`.
    pub fn target_at(&self, position: Position) -> Option<ClickTarget> {
        self.targets.iter().rfind(|(area, _)| area.contains(position)).map(|&(_, target)| target)
    }
}

impl Deref for Canvas<'_> {
    type Target = Buffer;

    fn deref(&self) -> &Buffer {
        self.buffer
    }
}

impl DerefMut for Canvas<'_> {
    fn deref_mut(&mut self) -> &mut Buffer {
        self.buffer
    }
}
