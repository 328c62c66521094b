//! Solving, explaining, grading, rating and making puzzles.

mod diagnosis;
mod disguise;
pub mod generator;
pub mod ladder;
mod level;
mod position;
mod progress;
mod puzzle;
mod random;
pub mod rating;
mod refutation;
pub mod solver;
mod spelling;
mod step;
mod symmetry;
mod technique;
mod techniques;

pub use diagnosis::Diagnosis;
pub use disguise::Disguise;
pub use level::Level;
pub use position::{DeadEnd, Position};
pub use progress::Progress;
pub use puzzle::{Flaw, Puzzle};
pub use random::Random;
pub use refutation::{Attempt, Refutation};
pub use spelling::spelt;
pub use step::{Claim, Conclusion, Evidence, Ground, Link, Sentence, Step};
pub use symmetry::Symmetry;
pub use technique::{TECHNIQUES, Technique};
