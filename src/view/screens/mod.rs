//! One file a screen.

pub mod contents;
pub mod games;
pub mod help;
pub mod hint;
pub mod lesson;
pub mod menu;
pub mod pause;
pub mod play;
pub mod practice;
pub mod too_small;
pub mod won;
