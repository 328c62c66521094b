//! The exact solver: it finds and counts solutions by search, and explains nothing.

mod band;
mod state;

use std::ops::ControlFlow;

use crate::model::board::Board;
use state::State;

/// How many ways there are to complete a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// There is no way.
    None,
    /// There is exactly this way.
    One(Board),
    /// There are at least two ways.
    Many,
}

/// Solves `board`, searching on until the solution is known to be the only one.
pub fn solve(board: &Board) -> Solutions {
    let mut found = Solutions::None;
    let _ = search(State::new(board), &mut |solved| {
        if found == Solutions::None {
            found = Solutions::One(solved.board());
            return ControlFlow::Continue(());
        }
        found = Solutions::Many;
        ControlFlow::Break(())
    });
    found
}

/// The number of solutions of `board`, stopping at `limit`, which is at least 1.
pub fn count(board: &Board, limit: u64) -> u64 {
    let mut found = 0;
    let _ = search(State::new(board), &mut |_| {
        found += 1;
        if found < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    found
}

/// Shows `visit` each solution that `state` can reach.
fn search(mut state: State, visit: &mut impl FnMut(&State) -> ControlFlow<()>) -> ControlFlow<()> {
    while state.propagate().is_ok() {
        let Some(guess) = state.guess() else { return visit(&state) };
        let mut assumed = state.clone();
        assumed.place(guess);
        search(assumed, visit)?;
        state.remove(guess);
    }
    ControlFlow::Continue(())
}
