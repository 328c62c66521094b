//! The exact solver: it finds and counts solutions by search, and explains nothing.

mod band;
mod state;

use std::ops::ControlFlow;

use crate::model::board::Board;
use state::State;

/// The first two solutions of `board`, as far as it has so many.
pub fn first_two(board: &Board) -> [Option<Board>; 2] {
    let mut found = [None; 2];
    let _ = search(State::new(board), &mut |solved| {
        let is_second = found[0].is_some();
        found[usize::from(is_second)] = Some(solved.board());
        if is_second { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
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
