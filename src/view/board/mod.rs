//! Drawing the board, in two stages.
//!
//! A [`Scene`] says what each cell shows and why it is highlighted, in terms of roles. It knows nothing
//! of sizes, colours or characters. [`characters`] then draws a scene in the terminal.

mod animation;
pub mod characters;
pub mod content;
pub mod overlay;
mod scene;

pub use scene::Scene;
