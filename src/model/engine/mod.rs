//! Solving, grading and making puzzles.

pub mod generator;
pub mod ladder;
mod level;
mod position;
mod puzzle;
mod random;
pub mod solver;
mod step;
mod symmetry;
mod techniques;

pub use level::Level;
pub use position::Position;
pub use puzzle::{Flaw, Puzzle};
pub use random::Random;
pub use step::{Candidates, Conclusion, Deduction};
pub use symmetry::Symmetry;
