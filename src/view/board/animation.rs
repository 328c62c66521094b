//! Which cells an animation highlights, as a function of how long it has run.

use strum::VariantArray;

use super::content::CellHighlight;
use crate::model::board::Cell;
use crate::model::game::MarkColor;
use crate::model::play::{Animation, AnimationKind};

/// How many steps a cell stays highlighted after the front of a sweep has passed it.
const TRAIL: usize = 2;

/// The most steps between two cells of a row or a column.
const LONGEST_SWEEP: usize = 8;

/// The steps between the first corner of the board and the opposite one.
const DIAGONAL: usize = 16;

/// The highlight that `animation` gives `cell` at this moment, if any.
pub fn highlight(animation: &Animation, cell: Cell) -> Option<CellHighlight> {
    match animation.kind {
        // A wave spreads from the digit that was placed, over the cells that it completed. It is blue,
        // because green would suggest that they have been checked.
        AnimationKind::Sweep { origin, cells } if cells.contains(cell) => {
            let distance =
                cell.row().abs_diff(origin.row()).max(cell.column().abs_diff(origin.column()));
            match steps_since_front(animation, distance, LONGEST_SWEEP + TRAIL)? {
                0 => Some(CellHighlight::WaveFront(MarkColor::Fourth)),
                1..=TRAIL => Some(CellHighlight::Colored(MarkColor::Fourth)),
                _ => None,
            }
        }
        AnimationKind::Sweep { .. } => None,
        // A stripe of each of the four colours crosses the board diagonally.
        AnimationKind::Win => {
            const STRIPE: usize = 2;
            let last_step = DIAGONAL + STRIPE * MarkColor::VARIANTS.len();
            let behind = steps_since_front(animation, cell.row() + cell.column(), last_step)?;
            MarkColor::VARIANTS.get(behind / STRIPE).copied().map(CellHighlight::WaveFront)
        }
    }
}

/// How many steps ago a wave reached a cell at `distance`, if it has. The wave's front moves from step
/// 0 to `last_step` in the course of the animation.
fn steps_since_front(animation: &Animation, distance: usize, last_step: usize) -> Option<usize> {
    let front = (animation.progress() * (last_step + 1) as f32) as usize;
    front.checked_sub(distance)
}
