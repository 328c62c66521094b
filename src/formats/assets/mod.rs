//! Loads the files in `assets/`, which are built into the program.

pub mod course;
pub mod dailies;
pub mod library;
