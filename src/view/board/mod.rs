//! Drawing the board: `scene` decides what each cell shows, and the other modules draw it.

pub mod cell;
pub mod content;
pub mod geometry;
pub mod grid_lines;
pub mod note_highlight;
pub mod overlay;
pub mod scene;
