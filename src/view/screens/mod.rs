//! One file a screen.

pub mod games;
pub mod help;
pub mod menu;
pub mod pause;
pub mod play;
pub mod too_small;
pub mod won;
