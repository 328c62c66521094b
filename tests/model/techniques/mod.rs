//! The techniques: each by example, the basic ones by definition, and all against the solution.

mod definitions;
mod examples;
mod soundness;
