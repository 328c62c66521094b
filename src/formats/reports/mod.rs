//! Output that is never read back.

pub mod pdf;
pub mod statistics;
pub mod steps;
