//! One file a screen.

pub mod contents;
pub mod editor;
pub mod games;
pub mod help;
pub mod hint;
pub mod importing;
pub mod lesson;
pub mod menu;
pub mod pause;
pub mod play;
pub mod practice;
pub mod sharing;
pub mod too_small;
pub mod won;
