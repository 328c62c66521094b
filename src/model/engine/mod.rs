//! Solving, grading and making puzzles.

mod deduction;
pub mod generator;
pub mod ladder;
mod level;
mod position;
mod puzzle;
mod random;
pub mod solver;
mod symmetry;
mod techniques;

pub use deduction::{Candidates, Conclusion, Deduction};
pub use level::Level;
pub use position::Position;
pub use puzzle::{Flaw, Puzzle};
pub use random::Random;
pub use symmetry::Symmetry;
